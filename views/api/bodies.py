"""JSON in and out."""

from typing import TypeVar

import msgspec
from flask import Response, abort, request

from formats.typed_json import decode

T = TypeVar("T")


class Body(msgspec.Struct, forbid_unknown_fields=True):
    """A misspelt field is refused, not ignored."""


def read_body(shape: type[T]) -> T:
    sent = request.get_data()
    if sent and not request.is_json:
        abort(415)
    return decode(sent or b"{}", shape)


def answer(content: object, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status, mimetype="application/json")
