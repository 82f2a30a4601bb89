"""The checkout's virtual environment, which `play` and `check` make and keep up to date."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"handfoot needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = Path(sysconfig.get_path("scripts", "venv", {"base": str(VENV)}))
UV = "uv==0.13.15"


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command as if the environment were active, and stop if it fails."""
    path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    active = os.environ | {"PATH": path, "VIRTUAL_ENV": str(VENV)}
    if status := subprocess.call(command, cwd=cwd, env=active):
        sys.exit(status)


def install(*requirements: str) -> None:
    """Install these with the pinned versions. When nothing has changed it needs no network."""
    if not any(BIN.glob("uv*")):
        print("Setting up. The first time takes about a minute.", flush=True)
        run(sys.executable, "-m", "venv", VENV)
        run(BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV)
    run(BIN / "uv", "pip", "install", "--quiet", "--constraint", "constraints.txt", *requirements)
