import pytest

from tests.support.site import StaticHost


# Being automatic, it is made before the devices, and so outlasts whatever they are still loading.
@pytest.fixture(autouse=True)
def host(site):
    with StaticHost(site) as running:
        yield running
