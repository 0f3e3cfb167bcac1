"""Compiles the engine with mypyc, when a wheel is built with HATCH_BUILD_HOOKS_ENABLE=1.

The compiler works on a copy of the source. A compiled module that was left beside its source
would hide every later edit.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# These are the files that gain, as patterns under src/playmat. Mind four things in them:
# - Add floats with `math.fsum`. Compiled, a float from `sum` or `prod` can raise TypeError.
# - A `cached_property` is worked out anew each time, which can make a bot a hundred times slower.
# - A class with an `__init__` of its own can't be copied. That keeps observers and dossiers out.
# - An argument of the wrong type raises TypeError. That keeps the public `Match` and `Seat` out.
COMPILED = (
    "core/playthrough.py",
    "core/state.py",
    "games/*/rules/*.py",
    "games/spion/bots/network.py",
    "games/spion/bots/odds.py",
    "games/spion/bots/situation.py",
    "games/spion/bots/threat.py",
    "games/topdog/bots/outlook.py",
    "games/topdog/bots/plan.py",
    "games/topdog/bots/prospects.py",
    "games/topdog/bots/situation.py",
)
# The compiler can't derive a class from msgspec's Struct.
LEFT_OUT = ("**/__init__.py", "games/*/rules/events.py")

# A fused multiply-add rounds otherwise than Python does, and could change a bot's decision.
FLAGS = [] if os.name == "nt" else ["-ffp-contract=off"]

SETUP = """\
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({files!r}, opt_level="2", debug_level="0", group_name="playmat.engine")
for module in modules:
    module.extra_compile_args = [*module.extra_compile_args, *{flags!r}]
setup(packages=[], ext_modules=modules)
"""


class Compile(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            self.app.display_warning("An editable install is not compiled.")
            return
        folder = Path(self._scratch.name)
        package = folder / "playmat"
        source = Path(self.root, "src", "playmat")
        shutil.copytree(source, package, ignore=shutil.ignore_patterns("web", "__pycache__"))

        chosen = _matching(package, COMPILED) - _matching(package, LEFT_OUT)
        files = sorted(file.relative_to(folder).as_posix() for file in chosen)
        (folder / "setup.py").write_text(SETUP.format(files=files, flags=FLAGS), encoding="utf-8")
        build = ["setup.py", "--quiet", "build_ext", "--inplace", f"--parallel={os.cpu_count()}"]
        subprocess.run([sys.executable, *build], cwd=folder, check=True)

        for module in package.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(module)] = module.relative_to(folder).as_posix()
        build_data["pure_python"] = False
        build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _matching(package: Path, patterns: tuple[str, ...]) -> set[Path]:
    return {file for pattern in patterns for file in package.glob(pattern)}
