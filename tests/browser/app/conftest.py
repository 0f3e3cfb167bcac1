import pytest

from tests.support.site import StaticHost


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running
