import pytest

from editor import BROWSER, QUIETLY


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        pytest.skip("no browser: install chromium, or set CHROMIUM to its path")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=QUIETLY)
