from contextlib import ExitStack

import pytest

from phone import PHONE, SHORT, Phone, hosting


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path) as server:
        yield server


@pytest.fixture
def build(mnb, tmp_path):
    def build(folder="a/box", settings=SHORT, flags=()):
        (tmp_path / "s.toml").write_text(settings)
        status, said = mnb(
            "web", "-o", tmp_path / folder, "--settings", tmp_path / "s.toml", *flags
        )
        assert status == 0
        return said

    return build


@pytest.fixture
def visit(browser, host):
    """Each call opens a tab of one phone. A test that causes faults clears `visit.faults`."""
    contexts = []
    with ExitStack() as stack:

        def visit(folder="a/box", starts=True, script="", **options):
            if not contexts:
                contexts.append(stack.enter_context(browser.new_context(**PHONE | options)))
                contexts[0].add_init_script(script or ";")
            phone = Phone(contexts[0], f"{host.address}{folder}/", visit.faults)
            if starts:
                phone.until("home")
            return phone

        visit.faults = []
        yield visit
    assert visit.faults == []
