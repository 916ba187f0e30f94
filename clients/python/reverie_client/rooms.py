from typing import Any

import httpx
import msgspec

from reverie_client.errors import Refused
from reverie_protocol.messages import Problem, RoomCreated


async def create_room(
    url: str, game: str = "sweet-dreams", *, password: str | None = None, **options: Any
) -> RoomCreated:
    """Make a room on the server at `url`. Gives its `code`, `audience_code`, `host_token` and `join_url`."""
    answer = await request(
        "POST", url, "/api/rooms", json={"game": game, "options": options, "password": password}
    )
    return msgspec.json.decode(answer, type=RoomCreated)


async def create_hall(
    url: str,
    game: str = "sweet-dreams",
    *,
    table_size: int | None = None,
    password: str | None = None,
    **options: Any,
) -> RoomCreated:
    """Like `create_room`, for many tables behind one code."""
    body = {"game": game, "options": options, "password": password, "table_size": table_size}
    return msgspec.json.decode(await request("POST", url, "/api/halls", json=body), type=RoomCreated)


async def request(method: str, url: str, path: str, **arguments: Any) -> bytes:
    """The body of the server's answer. Raises `Refused`."""
    # Loading the certificate store takes longer than the request, and plain HTTP has no use for it.
    async with httpx.AsyncClient(
        verify=not url.startswith("http://"), follow_redirects=False, timeout=60
    ) as http:
        response = await http.request(method, url.rstrip("/") + path, **arguments)
    if response.is_error and response.headers.get("content-type") == "application/json":
        problem = msgspec.json.decode(response.content, type=Problem)
        raise Refused(problem.error, problem.message)
    return response.raise_for_status().content
