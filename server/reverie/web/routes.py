"""Every route that the server answers."""

import asyncio
import sys
from contextlib import suppress
from functools import partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute

from reverie.refusal import Refusal
from reverie.rooms.codes import read_code
from reverie.store.interface import StoreUnavailable
from reverie.web import deck_routes, hall_routes, past_routes, problems, room_routes, server_routes
from reverie.web.node import Node
from reverie.web.polling import serve_poll
from reverie.web.problems import StructResponse
from reverie.web.sockets import serve_socket
from reverie.web.uploads import serve_picture, upload_picture
from reverie.web.visitor import visitor_of

SUMMARY_WITHIN_S = 0.5

_ZIPPED = [Middleware(GZipMiddleware)]


async def deck_catalogue(node: Node, request: Request) -> Response:
    deck_hash = request.path_params["hash"]
    if not deck_hash.isalnum() or (catalogue := await node.catalogue(deck_hash)) is None:
        raise Refusal("unknown_deck", "There is no deck with this hash.")
    return StructResponse(catalogue, headers={"Cache-Control": "public, max-age=86400"})


async def alive(request: Request) -> Response:
    return PlainTextResponse("ok")


async def ready(node: Node, request: Request) -> Response:
    await node.store.ping()
    return PlainTextResponse("ok")


async def metrics(node: Node, request: Request) -> Response:
    return Response(generate_latest(node.metrics.registry), media_type=CONTENT_TYPE_LATEST)


async def page(node: Node, request: Request) -> Response:
    """The one page. It reads a room's code from its own address, and explains a wrong one itself."""
    name = request.path_params.get("name", "")
    if "." in name:
        return await node.pages.get_response(name, request.scope)
    summary = None
    if read_code(name):
        # It saves a slow phone a round trip. Without it the page asks, and hears the reason.
        with suppress(Refusal, StoreUnavailable, TimeoutError):
            async with asyncio.timeout(SUMMARY_WITHIN_S):
                summary = await room_routes.summary_for(
                    node, visitor_of(request, node.links)._replace(typed_code=name)
                )
    return node.pages.index(summary)


async def asset(node: Node, request: Request) -> Response:
    return await node.pages.get_response(f"assets/{request.path_params['name']}", request.scope)


async def page_with_slash(request: Request) -> Response:
    """Relative, so that it holds under a sub-path."""
    if not (name := request.path_params["name"]).isalnum():
        raise HTTPException(404)
    return RedirectResponse(f"../{name}")


def application(node: Node) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", partial(serve_socket, node)),
            Route("/api/rooms", partial(room_routes.create, node), methods=["POST"]),
            Route("/api/rooms/{code}", partial(room_routes.summary, node)),
            Route("/api/rooms/{code}/qr.svg", partial(room_routes.qr, node)),
            Route("/api/rooms/{code}/tickets", partial(room_routes.ticket, node), methods=["POST"]),
            Route("/api/rooms/{code}/book", partial(past_routes.book, node), middleware=_ZIPPED),
            Route("/api/rooms/{code}/recap", partial(past_routes.recap, node), middleware=_ZIPPED),
            Route("/api/rooms/{code}/poll", partial(serve_poll, node), methods=["POST"]),
            Route(
                "/api/rooms/{code}/pictures",
                partial(upload_picture, node),
                methods=["POST"],
                # It counts the bytes itself: Starlette's own refusal names no limit, and is not JSON.
                max_body_size=sys.maxsize,
            ),
            Route("/api/rooms/{code}/pictures/{id}", partial(serve_picture, node)),
            *deck_routes.routes(node),
            Route("/api/decks/{hash}", partial(deck_catalogue, node), middleware=_ZIPPED),
            Route("/api/halls", partial(hall_routes.create, node), methods=["POST"]),
            Route("/api/halls/{code}/results", partial(hall_routes.results_json, node)),
            Route("/api/halls/{code}/results.csv", partial(hall_routes.results_csv, node)),
            *server_routes.routes(node),
            Route("/healthz", alive),
            Route("/readyz", partial(ready, node)),
            Route("/metrics", partial(metrics, node)),
            Route("/", partial(page, node)),
            Route("/{name}", partial(page, node)),
            Route("/{name}/", page_with_slash),
            Route("/assets/{name}", partial(asset, node)),
        ],
        exception_handlers=problems.HANDLERS,
        max_body_size=int(node.guards.limits.max_frame_bytes),
    )
    app.router.redirect_slashes = False
    return app
