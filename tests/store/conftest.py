from tests.support.postgres import postgres  # noqa: F401
from tests.support.service import anyio_backend  # noqa: F401
