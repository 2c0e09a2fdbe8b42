"""Proposing what each column of a table is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate, islice, pairwise

from crazy_eights.text import name_key
from formats.cells import Row, Sheet
from formats.dates import date_in
from formats.figures import score_in
from formats.headings import Meaning, meaning_of, numbering, parts_of
from formats.options import Options
from formats.sheet_tables import is_word
from formats.sheet_writer import unguarded


class ColumnRole(StrEnum):
    PLAYER = "player"  # One player's scores, under their name.
    NAME = "name"  # Players go down the sheet, and this says whose each row is.
    SCORE = "score"
    TOTAL = "total"
    HAND = "hand"
    GAME = "game"
    DATE = "date"
    WINNER = "winner"
    TARGET = "target"
    IGNORED = "ignored"


@dataclass(frozen=True, slots=True)
class Column:
    at: int  # In a row's cells.
    place: int  # In the spreadsheet.
    heading: str
    role: ColumnRole
    numeric: bool
    doubtful: bool = False  # It may be a player, or some other count.

    @property
    def key(self) -> str:
        """The same in each table under the same headings, so that one choice serves them all."""
        return f"{self.place}:{self.heading[:30]}"

    @property
    def player(self) -> str:
        meaning, rest = parts_of(self.heading)
        return rest if meaning is Meaning.SCORE and rest else unguarded(self.heading)


_ONE_OF_EACH = {
    Meaning.WINNER: ColumnRole.WINNER,
    Meaning.DATE: ColumnRole.DATE,
    Meaning.TARGET: ColumnRole.TARGET,
    Meaning.HAND: ColumnRole.HAND,
    Meaning.GAME: ColumnRole.GAME,
}
_NOT_A_HAND = {Meaning.ASIDE, Meaning.SUBTOTAL, Meaning.TOTAL, Meaning.START, Meaning.WINNER}
_PLACINGS = {"win", "rank", "place"}
_LOOKED_AT = 2000


def propose_columns(
    sheet: Sheet, heading: Row, body: Sequence[Row], options: Options
) -> Iterator[list[Column]]:
    """Yield the columns of each table under these headings: two games may be side by side."""
    scored = (row for row in body if any(score_in(cell) is not None for cell in row.cells))
    hands = [row for row in islice(scored, _LOOKED_AT) if _label_of(row) not in _NOT_A_HAND]
    cells = _Cells(heading, hands, body)
    not_players = {name_key(each.strip()) for each in (options.not_players or "").split(",")}
    for part in _side_by_side(sheet, cells):
        roles = _roles(cells, part)
        columns = []
        for at in part:
            title = heading.cells[at]
            column = Column(at, sheet.columns[at], title, roles[at], cells.numeric(at))
            if (chosen := options.roles.get(column.key, "")) in {*ColumnRole}:
                column = replace(column, role=ColumnRole(chosen))
            elif title and name_key(title) in not_players and column.role is ColumnRole.PLAYER:
                column = replace(column, role=ColumnRole.IGNORED)
            elif options.not_players is None and column.role is ColumnRole.PLAYER:
                column = replace(column, doubtful=_is_doubtful(cells, at, roles))
            columns.append(column)
        yield columns


class _Cells:
    """A table's hands, a column at a time."""

    def __init__(self, heading: Row, hands: Sequence[Row], body: Sequence[Row]) -> None:
        self.headings = heading.cells
        self.text = [[row.cells[at] for row in hands] for at in range(len(heading.cells))]
        self.scores = [list(map(score_in, column)) for column in self.text]
        self.totals = [row for row in body[-10:] if _label_of(row) is Meaning.TOTAL]
        self.used = [
            at for at, title in enumerate(heading.cells) if title or any(r.cells[at] for r in body)
        ]

    def numeric(self, at: int) -> bool:
        return any(score is not None for score in self.scores[at])

    def wordy(self, at: int) -> bool:
        """A column of "12 Punkte" holds scores, which are refused rather than left out."""
        words = [cell for cell in self.text[at] if is_word(cell)]
        figures = all(cell[0].isdigit() and not numbering(cell) for cell in words)
        return not self.numeric(at) and not figures

    def dated(self, at: int) -> bool:
        filled = [cell for cell in self.text[at] if cell][:20]
        return sum(date_in(cell) is not None for cell in filled) * 2 > len(filled)

    def counts_hands(self, at: int) -> bool:
        numbers = [found[1] for cell in self.text[at] if (found := numbering(cell))]
        steps = all(b == a + 1 or b == 1 < a for a, b in pairwise(numbers))
        return numbers[:1] == [1] and steps

    def says_hands(self, at: int) -> bool:
        return any(numbering(cell) == (Meaning.HAND, 1) for cell in self.text[at][:1])

    def keeps_a_running_total(self, at: int) -> bool:
        """Of the column beside it, or of an earlier one under the same name."""
        title = self.headings[at]
        others = [o for o in range(at) if (self.headings[o] == title if title else o == at - 1)]
        mine = [score or 0 for score in self.scores[at]]
        return len(mine) > 1 and any(
            mine == [*accumulate(score or 0 for score in self.scores[other])] for other in others
        )

    def across(self, columns: Sequence[int]) -> list[list[int]]:
        rows = zip(*(self.scores[at] for at in columns), strict=True)
        return [[score for score in row if score is not None] for row in rows]


def _label_of(row: Row) -> Meaning | None:
    first = next(cell for cell in row.cells if cell)
    return meaning_of(first) if is_word(first) else None


def _side_by_side(sheet: Sheet, cells: _Cells) -> Iterator[list[int]]:
    part: list[int] = []
    for at in cells.used:
        title = cells.headings[at]
        meaning, apart = meaning_of(title), part and sheet.columns[at] > sheet.columns[part[-1]] + 1
        again = title in (cells.headings[earlier] for earlier in part)
        labels = meaning in {Meaning.HAND, Meaning.NAME} or (not title and cells.counts_hands(at))
        begins = (apart and (labels or (title and again))) or (again and meaning is Meaning.HAND)
        more = sum(cells.numeric(later) for later in cells.used if later > at) if begins else 0
        if more and len(part) > 1 and not cells.keeps_a_running_total(at):
            yield part
            part = []
        part.append(at)
    yield part


def _roles(cells: _Cells, part: Sequence[int]) -> dict[int, ColumnRole]:
    roles = dict.fromkeys(part, ColumnRole.IGNORED)
    meanings = {at: meaning_of(cells.headings[at]) for at in part}
    across = [at for at in part if _heads_a_hand(cells.headings[at]) and not cells.wordy(at)]
    unknown = [at for at in part if not meanings[at] and cells.numeric(at)]
    for at in part:
        role = _ONE_OF_EACH.get(meanings[at] or Meaning.ASIDE)
        if role is ColumnRole.DATE and all(0 < (n or 0) < 1000 for n in cells.scores[at]):
            role = ColumnRole.GAME  # "Day" over 1, 2, 3.
        if role is ColumnRole.GAME and (cells.says_hands(at) or at in across):
            role = ColumnRole.HAND
        is_a_player = role is not ColumnRole.HAND and _goes_out(cells, at, unknown)
        spoken_for = is_a_player or (at in across and len(across) > 1)
        if role and role not in roles.values() and not spoken_for:
            roles[at] = role
    rest = [at for at in part if roles[at] is ColumnRole.IGNORED or at in across]
    if ColumnRole.DATE not in roles.values() and (dated := [*filter(cells.dated, part)]):
        roles[dated[0]] = ColumnRole.DATE
    rest = [at for at in rest if not cells.dated(at)]

    words = [at for at in rest if cells.wordy(at)]
    names = [at for at in words if parts_of(cells.headings[at])[0] is Meaning.NAME]
    corner = [at for at in part if cells.wordy(at) and meanings[at] in {None, *_ONE_OF_EACH}]
    players = [at for at in rest if at not in words and _is_a_player(cells, at, rest)]
    scores = [at for at in rest if meanings[at] is Meaning.SCORE and at not in words]
    totals = [at for at in rest if meanings[at] is Meaning.TOTAL and cells.numeric(at)]

    if len(scores) > 1 and all(at - 1 in part and cells.wordy(at - 1) for at in scores):
        names = [at - 1 for at in scores]  # Winner, score, loser, score.
    elif len(names) > 1 and len(names) == len(scores or players):  # Name, score, name, score.
        scores = scores or players
    elif (len(across) > 1 or (across and names)) and (names or corner):
        names, scores = (names or corner)[:1], across
    elif scores and (names or (len(players) < 2 and (names := [a for a in corner if a in rest]))):
        names, scores = names[:1], scores[:1]
    elif names and (len(players) < 2 or ColumnRole.HAND not in roles.values()):
        names, scores = names[:1], [at for at in players if at not in totals] or totals[:1]
    else:
        return _with_players_across(cells, roles, players, words)
    if len(names) == 1 and ColumnRole.WINNER not in roles.values():
        placings = [at for at in rest if cells.headings[at].lower().strip("?") in _PLACINGS]
        roles |= dict.fromkeys(placings[:1], ColumnRole.WINNER)
        scores = [at for at in scores if at not in placings]
    roles |= dict.fromkeys(totals[:1] if len(scores) > len(names) else (), ColumnRole.TOTAL)
    return roles | dict.fromkeys(names, ColumnRole.NAME) | dict.fromkeys(scores, ColumnRole.SCORE)


def _with_players_across(
    cells: _Cells, roles: dict[int, ColumnRole], players: list[int], words: list[int]
) -> dict[int, ColumnRole]:
    """A column with no telling heading may still be the one that numbers the hands."""
    roles = roles | dict.fromkeys(players, ColumnRole.PLAYER)
    if ColumnRole.HAND in roles.values() or not players:
        return roles
    first = min(players[:1] + words[:1])
    for at in [*players, *words]:
        title, counts = cells.headings[at], cells.counts_hands(at)
        first_of_several = at == first and (at in words or len(players) > 2)
        if (counts and (not title or first_of_several)) or (at == first and not title):
            return roles | {at: ColumnRole.HAND}
    return roles


def _heads_a_hand(heading: str) -> bool:
    return bool(numbering(heading) or date_in(heading))


def _is_a_player(cells: _Cells, at: int, rest: Sequence[int]) -> bool:
    title = cells.headings[at]
    meaning, unknown = parts_of(title)
    if cells.keeps_a_running_total(at) or not (title or cells.numeric(at)):
        return False
    if meaning is Meaning.NAME or (meaning is Meaning.SCORE and unknown):
        return True
    others = [o for o in rest if o != at and cells.numeric(o) and not _is_known(cells.headings[o])]
    if meaning and unknown:  # "Ann total" beside "Ann".
        return all(parts_of(cells.headings[other])[1] != unknown for other in others if other != at)
    if meaning or not title or (title.lower() in {"min", "max"} and len(cells.text[at]) > 2):
        pairs = list(zip(cells.scores[at], cells.across(others), strict=False))
        if len(others) > 1 and any(
            all(r and n and n == f(r) for n, r in pairs) for f in (sum, min, max)
        ):
            return False
    if meaning is None or meaning is Meaning.TOTAL:
        return meaning is None or cells.numeric(at)
    return _goes_out(cells, at, others)


def _is_known(heading: str) -> bool:
    return meaning_of(heading) not in {None, Meaning.NAME}


def _goes_out(cells: _Cells, at: int, others: Sequence[int]) -> bool:
    """Only a player takes turns with the others at having a hand's one zero."""
    if 0 not in cells.scores[at] or not others:
        return False
    return all(row.count(0) == 1 for row in cells.across([at, *others]))


def _is_doubtful(cells: _Cells, at: int, roles: dict[int, ColumnRole]) -> bool:
    others = [other for other, role in roles.items() if role is ColumnRole.PLAYER and other != at]
    meaning, _ = parts_of(cells.headings[at])
    scores = [score for score in cells.scores[at] if score is not None]
    steps = {abs(b - a) for a, b in pairwise(scores)}
    regular = len(scores) > 3 and all(scores) and steps in ({0}, {1})
    worded = meaning not in {None, Meaning.NAME, Meaning.SCORE, Meaning.DATE}
    hand = next((other for other, role in roles.items() if role is ColumnRole.HAND), -1)
    apart = at < hand < min(others, default=0)
    unsummed = any(not row.cells[at] and all(row.cells[o] for o in others) for row in cells.totals)
    odd = regular or worded or apart or (unsummed and any(scores))
    return len(others) > 1 and odd and not _goes_out(cells, at, others)
