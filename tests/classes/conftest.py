import pytest

from tests.support.classes import school
from tests.support.postgres import postgres  # noqa: F401
from tests.support.service import anyio_backend  # noqa: F401


@pytest.fixture
def database(tmp_path):
    return tmp_path / "playmat.sqlite3"


@pytest.fixture
async def client(database):
    async with school(database) as running:
        yield running
