"""JSON into typed values, with the library's complaints put into sentences."""

import re
from typing import TypeVar

import msgspec

from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from crazy_eights.wording import quoted

T = TypeVar("T")


class NotJson(Refusal):
    """The bytes are not JSON at all."""


def decode(body: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.ValidationError as error:
        raise Refusal(_sentence(str(error))) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotJson(say("That is not valid JSON. It may be damaged or cut short.")) from None


def convert(texts: dict[str, str], shape: type[T]) -> T:
    """Read the options of a query string. An empty one was not given."""
    try:
        return msgspec.convert({k: v for k, v in texts.items() if v}, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(_sentence(str(error))) from None


def _sentence(complaint: str) -> str:
    """Reword a complaint.

    >>> _sentence("Expected `int | null`, got `str` - at `$.target`")
    '“target” must be a whole number.'
    """
    problem, _, place = complaint.partition(" - at ")
    path = place.rpartition("`$")[2].strip("`.")
    part = quoted(path) if path else say("The JSON")
    if wanted := re.match(r"Expected `(\w+)[^`]*`, got", problem):
        return _must_be(part, wanted[1])
    if field := re.match(r"Object missing required field `(\w+)`", problem):
        return say("{part} needs “{field}”.", part=part, field=field[1])
    if field := re.match(r"Object contains unknown field `(.{0,40})", problem):
        return say("{part} cannot have “{field}”.", part=part, field=field[1].rstrip("`"))
    if "RFC3339" in problem:
        return _must_be(part, "date")
    detail = problem[:1].lower() + problem[1:80].replace("`", "")
    return say("{part} is not right: {detail}.", part=part, detail=detail)


def _must_be(part: str, kind: str) -> str:
    return {
        "int": say("{part} must be a whole number.", part=part),
        "str": say("{part} must be text.", part=part),
        "bool": say("{part} must be true or false.", part=part),
        "array": say("{part} must be a list.", part=part),
        "object": say("{part} must be an object.", part=part),
        "date": say("{part} must be a date like 2026-03-14.", part=part),
    }.get(kind) or say("{part} must be {type}.", part=part, type=kind)
