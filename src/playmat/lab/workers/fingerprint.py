"""Tells whether two machines run the same code, and so would play the same games."""

import platform
import sys
from hashlib import sha256
from pathlib import Path

from playmat import __version__
from playmat.lab.errors import SimulationFailed

INSTALL_THE_SAME = "Install the same Playmat and Python on every worker, and restart it."


def _fingerprint() -> str:
    package = Path(__file__).parents[2]
    digest = sha256()
    for name in sorted(file.relative_to(package).as_posix() for file in package.rglob("*.py")):
        # Git on Windows may have changed the line endings.
        digest.update(name.encode() + (package / name).read_bytes().replace(b"\r\n", b"\n"))
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return f"Playmat {__version__} (code {digest.hexdigest()[:12]}) on Python {python}"


# It is taken on import, to catch a worker that was not restarted after an upgrade.
FINGERPRINT = _fingerprint()


def check_fingerprint(wanted: str) -> None:
    if wanted != FINGERPRINT:
        raise SimulationFailed(
            f"A worker on {platform.node()} has other Playmat code, so its figures could differ.\n"
            f"It has {FINGERPRINT}, and this is {wanted}.\n{INSTALL_THE_SAME}"
        )
