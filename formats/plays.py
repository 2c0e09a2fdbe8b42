"""A game as other people's files have it, names and numbers, into one of ours."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import lru_cache, partial
from itertools import repeat

from crazy_eights import limits
from crazy_eights.game import Game
from crazy_eights.hands import FINAL_TOTALS, Entry, Hand, Kind
from crazy_eights.messages import say, say_count
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Rules, Scoring
from crazy_eights.rules.presets import STANDARD, plain_points, preset_rules
from crazy_eights.seats import Player, PlayerId, Seat
from crazy_eights.text import name_key, tidy
from formats.contents import Contents, Incoming, Source, game_id
from formats.options import Options
from formats.vocabulary import CRAZY_EIGHTS, mentions

Scores = Sequence[int | None]  # None for a player who sat the hand out.

_EARNED = replace(STANDARD, name="Score sheet, highest wins", scoring=Scoring.EARNED, play=None)
_CRAZY_EIGHTS = re.compile(r"crazy\W?(eights?|8'?s?)\b|^(eights|8'?s)\W*$")


@dataclass(frozen=True, slots=True)
class Play:
    """One game. A file that has only its final totals gives them as a single hand."""

    names: Sequence[str]
    hands: Sequence[Scores]
    start: Sequence[int] = ()
    played_on: date | None = None
    title: str = ""
    key: bytes = b""  # What the file calls this game for good, if anything.
    winners: Collection[str] = ()
    highest_wins: bool | None = None
    target: int | None = None
    totals_only: bool = False
    finished: bool = True

    @property
    def totals(self) -> list[int]:
        return [sum(filter(None, each)) for each in zip(*self._with_start(), strict=True)]

    def leaders(self, highest: bool) -> set[str]:
        totals = self.totals
        best = max(totals) if highest else min(totals)
        return {name for name, total in zip(self.names, totals, strict=True) if total == best}

    def ways_to_win(self) -> list[bool]:
        """Return whether the highest wins, for each way that fits the winners whom it names."""
        ways = (False, True)
        return [high for high in ways if not self.winners or {*self.winners} <= self.leaders(high)]

    def _with_start(self) -> Sequence[Scores]:
        return [self.start, *self.hands] if self.start else self.hands


def check_scores(scores: Scores) -> None:
    playing = [score for score in scores if score is not None]
    if not 2 <= len(playing) <= limits.PLAYERS:
        raise Refusal(
            say(
                "a hand has 2 to {most} players, not {players}",
                most=limits.PLAYERS,
                players=len(playing),
            )
        )
    if max(map(abs, playing)) > limits.POINTS:
        raise Refusal(say("no hand is worth more than {most:,} points", most=limits.POINTS))


def shortened(text: str, longest: int = limits.NAME_LENGTH) -> str:
    line = tidy(text[: longest * 4], "name", longest * 8)
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"


def contents_of(
    source: Source, plays: Sequence[Play], options: Options, remarks: Sequence[str] = ()
) -> Contents:
    """Return these plays as games, with whatever they leave open taken from the options."""
    said = _ways_to_win(plays)
    unsaid = {
        "wins": None in said,
        "played_on": not all(play.played_on for play in plays),
        "game": source is Source.SHEET or not all(play.title for play in plays),
        "target": source is Source.SHEET,
    }
    ways = [options.wins == "highest" if way is None else way for way in said]
    if ties := sum(_has_a_broken_tie(*each) for each in zip(plays, ways, strict=True)):
        shared = say_count(
            "In {count:,} game the file names one winner of a tie. Here a tie is shared, "
            "with a note.",
            "In {count:,} games the file names one winner of a tie. Here a tie is shared, "
            "with a note.",
            ties,
        )
        remarks = [*remarks, shared]
    if options.target is not None:
        STANDARD.with_target(options.target)  # Refuses a bad one before any game is made.

    def games() -> Iterator[Incoming]:
        seen: Counter[str] = Counter()
        for play, highest in zip(plays, ways, strict=True):
            day = play.played_on or options.played_on
            seen[first := game_id(play.key or repr((day, play.names, play.hands)).encode())] += 1
            # The same game has the same id, so a file that has grown adds only what is new.
            id_ = first if seen[first] == 1 else game_id(f"{first} {seen[first]}".encode())
            title = play.title or options.game or ("" if source is Source.APP else STANDARD.name)
            rules = _rules(title, highest, options.target or play.target)
            size = len(play.names) * len(play.hands)
            yield Incoming(
                id_, play.names, size, partial(_game, id_, play, rules, day or options.today)
            )

    return Contents(source, games(), remarks=remarks, unsaid=[o for o in unsaid if unsaid[o]])


def _ways_to_win(plays: Sequence[Play]) -> list[bool | None]:
    """A play that does not say who wins follows the file's other plays of the same game."""
    said: list[bool | None] = []
    by_title: defaultdict[str, set[bool]] = defaultdict(set)
    for play in plays:
        ways = play.ways_to_win()
        said.append(way := ways[0] if len(ways) == 1 else play.highest_wins)
        if way is not None:
            by_title[play.title].add(way)
    usual = {title: ways.pop() for title, ways in by_title.items() if len(ways) == 1}
    return [usual.get(p.title) if way is None else way for p, way in zip(plays, said, strict=True)]


def _has_a_broken_tie(play: Play, highest: bool) -> bool:
    return bool(play.winners) and {*play.winners} != play.leaders(highest)


@lru_cache(maxsize=256)
def _rules(title: str, highest: bool, target: int | None) -> Rules:
    if not title:
        rules = preset_rules("points-high" if highest else "points-low")
    elif not (_CRAZY_EIGHTS.search(name_key(title)) or mentions(CRAZY_EIGHTS, title)):
        rules = plain_points(shortened(title), highest)
    else:
        rules = _EARNED if highest else STANDARD
    return rules if target is None else rules.with_target(target)


def _game(id_: str, play: Play, rules: Rules, day: date, players: Sequence[Player]) -> Game:
    start, target = play.start or [0] * len(players), rules.finish.target
    notes = [f"{play.title}."] if len(play.title) > limits.NAME_LENGTH else []
    if _has_a_broken_tie(play, rules.scoring.highest_wins):
        notes.append(f"🏆 {', '.join(sorted(play.winners))}")  # A note is in no language of ours.
    return Game(
        id=id_,
        rules=rules,
        seats=tuple(Seat(player, at, start=start[at]) for at, player in enumerate(players)),
        played_on=day,
        hands=tuple(_hands(play, [player.id for player in players], rules)),
        note=shortened(" ".join(notes), limits.NOTE_LENGTH) if notes else "",
        ended=play.finished and (target is None or max(play.totals) < target),
    )


def _hands(play: Play, players: Sequence[PlayerId], rules: Rules) -> Iterator[Hand]:
    may_go_out = rules.scoring is Scoring.HOLDERS and not play.totals_only
    now, note = datetime.now(UTC).replace(microsecond=0), FINAL_TOTALS if play.totals_only else ""
    for scores in play.hands:
        entries = map(_entry, scores, repeat(may_go_out and scores.count(0) == 1), repeat(now))
        yield Hand(dict(zip(players, entries, strict=True)), note=note)


@lru_cache(maxsize=1024)
def _entry(score: int | None, may_be_out: bool, at: datetime) -> tuple[Entry]:
    if score is None:
        return (Entry(Kind.SAT_OUT, at=at),)
    return (Entry(Kind.OUT if may_be_out and not score else Kind.POINTS, amount=score, at=at),)
