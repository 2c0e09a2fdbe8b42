"""JSON in and out."""

import re
from typing import TypeVar

import msgspec
from flask import Response, abort, request

from crazy_eights.messages import Message, say
from crazy_eights.refusals import Refusal
from formats.typed_json import decode
from views.languages import spoken

T = TypeVar("T")


class Body(msgspec.Struct, forbid_unknown_fields=True):
    """A misspelt field is refused, not ignored."""


def read_body(shape: type[T]) -> T:
    sent = request.get_data()
    if sent and not request.is_json:
        abort(415)
    return decode(sent or b"{}", shape)


def receipt() -> str | None:
    """Return the id under which a phone sends a command, and sends it again."""
    sent = request.headers.get("Command-Id")
    if sent is not None and not re.fullmatch("[a-z0-9]{1,24}", sent):
        raise Refusal(say("A command’s id is up to 24 lower-case letters and digits."))
    return sent


def as_json(content: object) -> bytes:
    """Encode for this phone alone: any message in it is put into its language."""
    return msgspec.json.encode(content, enc_hook=_message)


def _message(value: object) -> str:
    if not isinstance(value, Message):
        raise NotImplementedError(type(value))
    return spoken(value)


def answer(content: object, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else as_json(content)
    return Response(body, status, mimetype="application/json")
