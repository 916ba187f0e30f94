"""What a page asks about the server itself."""

from functools import partial
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from reverie.web.links import reach
from reverie.web.node import Node
from reverie.web.problems import StructResponse
from reverie_protocol.server import ServerStatus


async def status(node: Node, request: Request) -> Response:
    links = node.links
    url = links.base_url(request)
    tunnel: Literal["up", "down"] = "up" if links.tunnel_up else "down"
    answer = ServerStatus(url, reach(url), _hosting(node), tunnel if links.quick_tunnel else None)
    return StructResponse(answer, headers={"Cache-Control": "no-store"})


def _hosting(node: Node) -> Literal["open", "password", "private_link"]:
    if node.host_password is None:
        return "open"
    return "private_link" if node.links.has_private_link else "password"


def routes(node: Node) -> list[Route]:
    return [Route("/api/server", partial(status, node))]
