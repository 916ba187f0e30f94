from contextlib import contextmanager

import pytest

from reverie.refusal import Refusal
from reverie_client import Refused


@contextmanager
def refused(code, naming=""):
    """Expects a refusal with this code, from the server's own code or over a socket."""
    with pytest.raises((Refusal, Refused)) as caught:
        yield
    assert caught.value.code == code
    assert naming in caught.value.message
