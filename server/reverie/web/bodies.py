"""Reading what an HTTP request carries."""

from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from reverie.refusal import Refusal
from reverie_protocol.codec import JSON, Unreadable

T = TypeVar("T")


async def read_body(request: Request, body_type: type[T]) -> T:
    try:
        return msgspec.convert(JSON.decode(await request.body() or b"{}"), body_type)
    except (Unreadable, msgspec.ValidationError, ClientDisconnect) as error:
        raise Refusal("bad_request", f"Unreadable body: {str(error)[:200] or 'it was cut short'}.") from None


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("no_token", "Send your token in a header: `Authorization: Bearer <token>`.")
    return token.strip()
