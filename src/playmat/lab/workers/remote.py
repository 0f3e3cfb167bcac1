"""A batch on its way to another machine, and what happens to it there."""

import pickle
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playmat.lab.plan import Plan
from playmat.lab.play import play_batch
from playmat.lab.tally import Tally
from playmat.lab.workers.bot_process import Job, play_in_subprocess
from playmat.lab.workers.fingerprint import FINGERPRINT, check_fingerprint


@dataclass(frozen=True)
class RemoteBatch:
    """A batch that is played by unpickling it.

    A cluster is given only `pickle.loads` and these bytes. So its scheduler needs no Playmat,
    and a worker that lacks ours fails inside the task, where we hear of it.
    """

    packed: bytes
    numbers: range

    def __reduce__(self) -> tuple[Any, ...]:
        return play_parcel, (FINGERPRINT, self.packed, self.numbers)


def pack(plan: Plan) -> bytes:
    """Pickle the plan with the source of own bots, so that no worker plays an old copy of one."""
    if not plan.has_own_bots:
        return plan.pickled()
    return pickle.dumps(Job(FINGERPRINT, plan.seed, plan.pickled(), _sources_in_current_folder()))


def play_parcel(fingerprint: str, packed: bytes, numbers: range) -> Tally:
    check_fingerprint(fingerprint)
    work: Plan | Job = pickle.loads(packed)
    return (
        play_batch(work, numbers) if isinstance(work, Plan) else play_in_subprocess(work, numbers)
    )


def _sources_in_current_folder() -> dict[str, bytes]:
    sources = {}
    for name, module in list(sys.modules.items()):
        # A lazy module would answer getattr by importing something.
        file = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        place = Path.cwd().joinpath(*name.split("."))
        is_ours = name.partition(".")[0] == "playmat"
        if file in (place.parent / f"{place.name}.py", place / "__init__.py") and not is_ours:
            sources[file.relative_to(Path.cwd()).as_posix()] = file.read_bytes()
    return sources
