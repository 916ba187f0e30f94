"""The HTTP routes. Each raises `Refused` if the server says no, and `Disconnected` if it is not there."""

from typing import Any

import httpx
import msgspec

from reverie_client._errors import Disconnected, Refused
from reverie_protocol.messages import Problem, RoomCreated
from reverie_protocol.room import Picture


async def create_room(
    url: str, game: str = "sweet-dreams", *, password: str | None = None, **options: Any
) -> RoomCreated:
    """Make a room on the server at `url`. Gives its `code`, `audience_code`, `host_token` and `join_url`."""
    answer = await _request(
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
    return msgspec.json.decode(await _request("POST", url, "/api/halls", json=body), type=RoomCreated)


async def upload_picture(
    url: str,
    code: str,
    token: str,
    file: bytes,
    *,
    player: str | None = None,
    crop: tuple[float, float, float, float] | None = None,
) -> Picture:
    """Make `file` the picture of the token's holder, or of a `player` who shares their device.

    `crop` is left, top, right and bottom, as fractions of the upright picture.
    """
    query = {"player": player, "crop": crop and ",".join(map(str, crop))}
    answer = await _request(
        "POST",
        url,
        f"/api/rooms/{code}/pictures",
        content=file,
        params={name: value for name, value in query.items() if value},
        headers={"Authorization": f"Bearer {token}"},
        timeout=120,
    )
    return msgspec.json.decode(answer, type=Picture)


async def fetch_picture(url: str, code: str, picture_id: str) -> bytes:
    """An uploaded picture, as a JPEG. Either of the room's codes will do."""
    return await _request("GET", url, f"/api/rooms/{code}/pictures/{picture_id}")


async def _request(method: str, url: str, path: str, **arguments: Any) -> bytes:
    try:
        # Loading the certificate store takes longer than the request, and plain HTTP has no use for it.
        async with httpx.AsyncClient(
            verify=not url.startswith("http://"), follow_redirects=False, timeout=60
        ) as http:
            response = await http.request(method, url.rstrip("/") + path, **arguments)
    except (httpx.RequestError, httpx.InvalidURL) as error:
        raise Disconnected(f"{url}: {str(error) or type(error).__name__}") from error
    if response.is_success:
        return response.content
    try:
        problem = msgspec.json.decode(response.content, type=Problem)
    except msgspec.DecodeError:
        raise Disconnected(f"{url} answered {response.status_code}, and not as Reverie does") from None
    raise Refused(problem.error, problem.message)
