import msgspec

from reverie_client.rooms import request
from reverie_protocol.room import Picture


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

    `crop` is left, top, right and bottom, as fractions of the upright picture. Raises `Refused`.
    """
    query = {"player": player, "crop": crop and ",".join(map(str, crop))}
    answer = await request(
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
    """An uploaded picture, as a JPEG. Either of the room's codes will do. Raises `Refused`."""
    return await request("GET", url, f"/api/rooms/{code}/pictures/{picture_id}")
