"""JSON into typed values, with the library's complaints put into sentences."""

import re
from typing import TypeVar

import msgspec

from crazy_eights.refusals import Refusal

T = TypeVar("T")

_KINDS = {
    "int": "a whole number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "date": "a date like 2026-03-14",
}


class NotJson(Refusal):
    """The bytes are not JSON at all."""


def decode(body: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.ValidationError as error:
        raise Refusal(_sentence(str(error))) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotJson("That is not valid JSON. It may be damaged or cut short.") from None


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
    subject = f"“{path}”" if path else "The JSON"
    if wanted := re.match(r"Expected `(\w+)[^`]*`, got", problem):
        return f"{subject} must be {_KINDS.get(wanted[1], wanted[1])}."
    if field := re.match(r"Object missing required field `(\w+)`", problem):
        return f"{subject} needs “{field[1]}”."
    if field := re.match(r"Object contains unknown field `(.{0,40})", problem):
        return f"{subject} cannot have “{field[1].rstrip('`')}”."
    if "RFC3339" in problem:
        return f"{subject} must be {_KINDS['date']}."
    return f"{subject} is not right: {problem[:1].lower()}{problem[1:80].replace('`', '')}."
