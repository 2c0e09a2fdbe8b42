"""The dates that statistics are for, as the address gives them."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from flask import request

from crazy_eights.messages import say
from crazy_eights.wording import day, quoted


@dataclass(frozen=True)
class Period:
    """Both days are part of it. An end that is None is open."""

    key: str = ""  # "year", "dates", or nothing for all time.
    since: date | None = None
    until: date | None = None
    typed: tuple[str, str] = ("", "")
    problem: str | None = None

    @classmethod
    def asked_for(cls) -> Self:
        key = request.args.get("period", "dates")
        first, last = typed = (
            request.args.get("from", "").strip(),
            request.args.get("to", "").strip(),
        )
        if key == "year":
            return cls(key, date(date.today().year, 1, 1))
        if key != "dates" or not any(typed):
            return cls()
        since, until, problem = _read(first), _read(last), None
        if unread := (not since and first) or (not until and last):
            problem = say("{text} is not a date. Write one like 2026-03-14.", text=quoted(unread))
        elif since and until and until < since:
            problem = say(
                "The season cannot end on {last}, before it starts on {first}.",
                first=day(since),
                last=day(until),
            )
        return cls(key, since, until, typed, problem)

    @property
    def running(self) -> bool:
        return self.until is None or self.until >= date.today()

    @property
    def name(self) -> str:
        if self.key == "year":
            return say("This year")
        if self.problem:
            return say("Other dates")
        if self.since and self.until:
            return say("{first} to {last}", first=day(self.since), last=day(self.until))
        if self.since:
            return say("Since {first}", first=day(self.since))
        return say("Until {last}", last=day(self.until)) if self.until else say("All time")

    @property
    def arguments(self) -> dict[str, str]:
        """What a link needs in order to keep to it."""
        if self.key == "year":
            return {"period": self.key}
        return {name: text for name, text in zip(("from", "to"), self.typed, strict=True) if text}


def _read(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
