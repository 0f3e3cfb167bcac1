import pytest

from tests.support.postgres import postgres  # noqa: F401
from tests.support.server import Server
from tests.support.service import anyio_backend  # noqa: F401


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that only open tables of their own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
