from typing import Any

import httpx
import msgspec

from reverie_client.errors import Refused
from reverie_protocol.messages import Problem, RoomCreated


async def create_room(url: str, game: str = "sweet-dreams", **options: Any) -> RoomCreated:
    """Make a room on the server at `url`. Gives its `code`, `audience_code`, `host_token` and `join_url`."""
    # Loading the certificate store takes longer than the request, and plain HTTP has no use for it.
    async with httpx.AsyncClient(verify=not url.startswith("http://"), follow_redirects=False) as http:
        response = await http.post(f"{url.rstrip('/')}/api/rooms", json={"game": game, "options": options})
    if response.is_error and response.headers.get("content-type") == "application/json":
        problem = msgspec.json.decode(response.content, type=Problem)
        raise Refused(problem.error, problem.message)
    return msgspec.json.decode(response.raise_for_status().content, type=RoomCreated)
