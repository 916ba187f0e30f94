"""Refusals and failures as HTTP answers."""

import logging
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from reverie.refusal import Refusal
from reverie.store.interface import StoreUnavailable
from reverie_protocol.messages import Problem

logger = logging.getLogger(__name__)

_STATUS = {
    "unknown_room": 404,
    "unknown_deck": 404,
    "foreign_origin": 403,
    "unreadable_room": 500,
    "unavailable": 503,
}
_CODE = {404: "not_found", 405: "bad_method", 413: "too_large"}


class StructResponse(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return msgspec.json.encode(content)


def unavailable(error: StoreUnavailable) -> Refusal:
    """The cause names the store's address, so only the operator's log gets it."""
    logger.warning("%s", error)
    return Refusal("unavailable", "The server cannot reach its store just now. Send this again in a moment.")


def foreign_origin() -> Refusal:
    return Refusal("foreign_origin", "This Origin is another site's. Behind a proxy, set --public-url.")


def refusal_response(refusal: Refusal) -> Response:
    return StructResponse(Problem(refusal.code, refusal.message), _STATUS.get(refusal.code, 400))


async def answer(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        problem = Problem(_CODE.get(error.status_code, "bad_request"), error.detail)
        return StructResponse(problem, error.status_code, error.headers)
    refusal = unavailable(error) if isinstance(error, StoreUnavailable) else error
    assert isinstance(refusal, Refusal)
    return refusal_response(refusal)


HANDLERS = dict.fromkeys((HTTPException, Refusal, StoreUnavailable), answer)
