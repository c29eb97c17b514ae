"""Gets a package from npm on first use, and keeps it."""

import shutil
import subprocess
import sys
from pathlib import Path

from mnb.files import Problem


def installed(package: str, folder: Path, who: str) -> Path:
    """`package` is like name@1.2. Returns the node_modules that has it."""
    modules, npm = folder / "node_modules", shutil.which("npm")
    if not (modules / package.rpartition("@")[0] / "package.json").exists():
        require_node(who)
        print(f"Installing {package} in {folder}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        command = [str(npm), "install", "--silent", "--ignore-scripts", "--prefix", str(folder)]
        if subprocess.call([*command, package], stdout=subprocess.DEVNULL):
            raise Problem(f"error: npm could not install {package}. Check the connection.")
    return modules


def require_node(who: str) -> None:
    if not shutil.which("npm") or not shutil.which("node"):
        fix = "Install it from nodejs.org, or with your package manager."
        raise Problem(f"error: {who} needs Node.js 18 or later, with npm. {fix}")
