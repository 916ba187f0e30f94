"""Someone who asks for a room by its code."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from reverie.refusal import Refusal
from reverie.web.limits import sender
from reverie.web.links import Links


class Visitor(NamedTuple):
    typed_code: str
    base_url: str
    address: str


def visitor_of(connection: HTTPConnection, links: Links) -> Visitor:
    """Refuses another site's page."""
    if links.is_foreign(connection):
        raise Refusal("foreign_origin", "This Origin is another site's. Behind a proxy, set --public-url.")
    address = sender(connection.client.host) if connection.client else ""
    return Visitor(connection.path_params.get("code", ""), links.base_url(connection), address)
