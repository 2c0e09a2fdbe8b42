"""Our sentences, kept as a message and its values until they are shown.

`say` and its kin are what `make catalogues` looks for, so each takes its English as a literal.
"""

from collections.abc import Mapping
from typing import Self


class Message(str):
    """Reads as its English, and remembers enough to be said in another language.

    Adding to it or formatting it gives plain English, so build on one only as another's value.
    """

    text: str
    plural: str | None
    context: str | None
    values: Mapping[str, object]

    def __new__(
        cls,
        text: str,
        values: Mapping[str, object],
        plural: str | None = None,
        context: str | None = None,
    ) -> Self:
        form = plural if plural and values["count"] not in {1, -1} else text
        message = super().__new__(cls, form.format_map(values))
        message.text, message.values, message.plural, message.context = (
            text,
            values,
            plural,
            context,
        )
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.text, self.values, self.plural, self.context)


def say(text: str, /, **values: object) -> Message:
    """Mark a sentence. `{total:,}` groups a number's digits as the language does.

    >>> say("{name} has {total:,}.", name="Ann", total=1200)
    'Ann has 1,200.'
    """
    return Message(text, values)


def say_count(one: str, several: str, count: int, /, **values: object) -> Message:
    """Mark a sentence whose form depends on a number, which it knows as `{count}`.

    >>> say_count("{name} has {count} card.", "{name} has {count} cards.", 2, name="Ann")
    'Ann has 2 cards.'
    """
    return Message(one, {"count": count, **values}, plural=several)


def say_as(context: str, text: str, /, **values: object) -> Message:
    """Mark a word that English uses for two things.

    >>> say_as("the cards that one holds", "Hand")
    'Hand'
    """
    return Message(text, values, context=context)
