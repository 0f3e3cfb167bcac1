import pytest

from tests.support.service import (
    anyio_backend,  # noqa: F401
    running_service,
)


@pytest.fixture
async def client():
    async with running_service() as running:
        yield running
