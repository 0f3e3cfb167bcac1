"""Workers on a Dask cluster. Dask itself plays a batch again when its worker dies."""

import asyncio
import logging
import pickle
import re
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from time import monotonic
from typing import Any

from playmat.core.errors import BadSetup, quoted
from playmat.lab.entrants import describe_error
from playmat.lab.errors import SimulationFailed
from playmat.lab.plan import Plan
from playmat.lab.tally import Tally
from playmat.lab.workers.fingerprint import INSTALL_THE_SAME
from playmat.lab.workers.remote import RemoteBatch, pack

try:
    import distributed
except ImportError:
    raise SimulationFailed(
        'A cluster needs Dask. In Playmat\'s folder, run: pip install ".[cluster]"'
    ) from None

CONNECT_SECONDS = 8.0
FIRST_WORKER_SECONDS = 10.0
# The wait is longer in mid-run, since there is work to lose by then.
OUTAGE_SECONDS = 60.0
_SECONDS_BETWEEN_COUNTS = 0.5
_DEFAULT_PORT = 8786
_ADDRESS = re.compile(r"(?:(tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:.]+\])(?::([0-9]{1,5}))?/?")


class Cluster:
    def __init__(self, client: Any, address: str, packed: bytes) -> None:
        self._client = client
        self._address = address
        self._packed = packed
        self._executor = client.get_executor(pure=False)
        self._threads = 0
        self._next_count = monotonic()
        self._give_up_at = monotonic() + FIRST_WORKER_SECONDS

    def submit_batch(self, numbers: range) -> Future[Tally]:
        batch = pickle.dumps(RemoteBatch(self._packed, numbers))
        with self._scheduler_needed():
            future: Future[Tally] = self._executor.submit(pickle.loads, batch)
        return future

    def count(self) -> int:
        if monotonic() < self._next_count:
            return self._threads
        with self._scheduler_needed():
            self._threads = sum(self._client.nthreads(callback_timeout=OUTAGE_SECONDS).values())
        self._next_count = monotonic() + _SECONDS_BETWEEN_COUNTS
        if self._threads:
            self._give_up_at = monotonic() + OUTAGE_SECONDS
        elif monotonic() > self._give_up_at:
            raise SimulationFailed(
                f"The scheduler at {self._address} has no workers. Start some with:\n"
                f"  dask worker {self._address} --nworkers -1 --nthreads 1"
            )
        return self._threads

    @contextmanager
    def _scheduler_needed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask has many kinds, by where the connection broke.
            raise _lost(self._address) from error


@contextmanager
def cluster(plan: Plan, address: str) -> Iterator[Cluster]:
    """Provide workers for `run`. Leaving takes the batches that are left off the cluster."""
    address = _full_address(address)
    packed = pack(plan)
    with _dask_kept_quiet(), _connect(address) as client:
        try:
            yield Cluster(client, address, packed)
        except CancelledError:
            raise _lost(address) from None
        except distributed.KilledWorker:
            raise SimulationFailed(
                "One worker after another died with the same games. Their logs may say why."
            ) from None
        except (ImportError, AttributeError, SyntaxError, TypeError) as error:
            raise SimulationFailed(
                f"A worker has no Playmat, or other Playmat code: {describe_error(error)}\n"
                f"{INSTALL_THE_SAME}"
            ) from error


def _full_address(address: str) -> str:
    found = _ADDRESS.fullmatch(address.strip())
    if not found or not 0 < (port := int(found[3] or _DEFAULT_PORT)) < 2**16:
        raise BadSetup(
            f"{quoted(address)} is not a scheduler's address. Write it as tcp://HOST:PORT."
        )
    return f"{found[1] or 'tcp'}://{found[2]}:{port}"


def _connect(address: str) -> Any:
    dask: Any = distributed
    try:
        asyncio.run(_try_handshake(address))
        return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Something else on that port can cause nearly any kind.
        cause = f" ({describe_error(error)})" if address.startswith("tls:") else ""
        raise SimulationFailed(
            f"No Dask scheduler answers at {address}{cause}. "
            "Check the address, which is not the dashboard's, or start one with: dask scheduler"
        ) from error


async def _try_handshake(address: str) -> None:
    """Shake hands under a timeout. A Client has none for that, and would hang at a web server."""
    dask: Any = distributed
    options = dask.Security().get_connection_args("client")
    async with asyncio.timeout(CONNECT_SECONDS):
        connection = await dask.comm.connect(address, CONNECT_SECONDS, **options)
        await connection.close()


def _lost(address: str) -> SimulationFailed:
    return SimulationFailed(f"The connection to the scheduler at {address} was lost.")


@contextmanager
def _dask_kept_quiet() -> Iterator[None]:
    """Silence Dask, which logs a traceback for each failure that we put into one sentence."""
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        logging.disable(logging.NOTSET)
