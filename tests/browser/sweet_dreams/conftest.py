import pytest

from tests.browser.sweet_dreams.evening import Evening


@pytest.fixture
def evening(site):
    return Evening(site)
