"""What the readers have in common: a play that cannot be kept truly is left out, and said to be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from xml.etree.ElementTree import Element

from crazy_eights import limits
from crazy_eights.messages import say, say_count
from crazy_eights.refusals import Refusal
from crazy_eights.text import name_key
from formats.contents import MOST_GAMES, TOO_MANY_GAMES, Contents, Source
from formats.dates import settle_dates
from formats.figures import score_in
from formats.options import Options
from formats.plays import Play, check_scores, contents_of, shortened

NO_SCORES = say("no scores were kept")


@dataclass(frozen=True)
class Skipped:
    reason: str


def from_totals(play: Play, totals: Sequence[str]) -> Play | Skipped:
    """Return a play whose only hand is these totals, as they were typed."""
    scores = [score_in(total) for total in totals]
    if not any(total.strip() for total in totals):
        return Skipped(NO_SCORES)
    if None in scores:
        return Skipped(say("a score is missing, or is not a whole number"))
    return replace(play, hands=[scores], totals_only=True)


def distinct(names: Iterable[str]) -> list[str]:
    """Return a name for each player, where some may have none or share one."""
    seated: dict[str, str] = {}
    for seat, written in enumerate(names, 1):
        name = base = shortened(written) or f"#{seat}"
        numbers = count(2)
        while name_key(name) in seated and seat <= limits.SEATS:
            name = f"{base[: limits.NAME_LENGTH - 3]} {next(numbers)}"
        seated[name_key(name) if seat <= limits.SEATS else str(seat)] = name
    return list(seated.values())


def day_of(written: str, options: Options) -> date | None:
    return settle_dates([written.strip()], options.dates).get(written.strip())


def text_of(parent: Element, tag: str) -> str:
    return (parent.findtext(tag) or "").strip()


def read_log(app: str, log: Iterator[Play | Skipped], options: Options) -> Contents:
    plays: list[Play] = []
    skipped: Counter[str] = Counter()
    for number, logged in enumerate(log, 1):
        if number > MOST_GAMES:
            raise Refusal(TOO_MANY_GAMES)
        if isinstance(logged, Skipped):
            skipped[logged.reason] += 1
        elif reason := _fault(logged):
            skipped[reason] += 1
        else:
            plays.append(replace(logged, key=logged.key and app.encode() + logged.key))
    remarks = [
        say_count(
            "{count:,} play skipped: {why}.", "{count:,} plays skipped: {why}.", n, why=reason
        )
        for reason, n in skipped.items()
    ]
    if not plays and not remarks:
        raise Refusal(say("That {app} file has no plays in it.", app=app))
    return contents_of(Source.APP, plays, options, remarks)


def _fault(play: Play) -> str | None:
    if not any(map(any, play.hands)):
        return NO_SCORES
    if len(play.hands) > limits.HANDS:
        return say("a game has at most {most} hands", most=limits.HANDS)
    try:
        for scores in (*play.hands, *filter(None, [play.start])):
            check_scores(scores)
    except Refusal as refusal:
        why: str = refusal.args[0]
        return why
    return (
        None
        if play.ways_to_win()
        else say("the winner has neither the lowest score nor the highest")
    )
