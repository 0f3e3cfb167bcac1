import pytest

from tests.browser.classes.school import School
from tests.support.browser import TABLET


@pytest.fixture
def school(server):
    return School(server)


@pytest.fixture
def enter(school, device):
    """Opens the class's page as the teacher, or as the pupil of that name."""

    def as_member(name=None, size=TABLET, **options):
        return device(size, **school.remembered(name), **options).open(school.url)

    return as_member
