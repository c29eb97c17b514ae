"""Gets a package from npm on first use, and keeps it."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mnb.files import Problem, move


def installed(package: str, folder: Path, who: str) -> Path:
    """`package` is like name@1.2, and `folder` is for it alone. Returns its node_modules."""
    if not _is_in(folder, package):
        require_node(who)
    return fetched(package, folder)


def fetched(package: str, folder: Path) -> Path:
    if not _is_in(folder, package):
        print(f"Installing {package} in {folder}", file=sys.stderr)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as draft:
                _install(package, Path(draft), folder)
        except OSError as error:
            fix = "Make sure that it is writable and has room."
            raise Problem(f"{folder}: error: can't write it ({error.strerror}). {fix}") from None
    return folder / "node_modules"


def require_node(who: str) -> None:
    if not shutil.which("npm") or not shutil.which("node"):
        fix = "Install it from nodejs.org, or with your package manager."
        raise Problem(f"error: {who} needs Node.js 18 or later, with npm. {fix}")


def _is_in(folder: Path, package: str) -> bool:
    return (folder / "node_modules" / package.rpartition("@")[0] / "package.json").exists()


def _install(package: str, draft: Path, folder: Path) -> None:
    """It appears all at once, so no run finds half of it: not a later one, nor one beside this."""
    npm = [str(shutil.which("npm")), "install", "--silent", "--ignore-scripts"]
    if subprocess.call([*npm, "--prefix", str(draft), package], stdout=subprocess.DEVNULL):
        raise Problem(f"error: npm could not install {package}. Check the connection.")
    with suppress(OSError):  # another run may have been quicker
        move(draft / "node_modules", folder / "node_modules")
    if not _is_in(folder, package):  # a damaged copy is in the way
        shutil.rmtree(folder / "node_modules", ignore_errors=True)
        move(draft / "node_modules", folder / "node_modules")
