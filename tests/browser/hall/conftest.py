import pytest

from tests.browser.hall.classroom import Classroom


@pytest.fixture
def classroom(site):
    return Classroom(site)
