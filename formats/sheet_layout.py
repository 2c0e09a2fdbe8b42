"""Finding the score sheet among a spreadsheet's cells: its names, its hands, its totals."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from crazy_eights.refusals import Refusal
from formats.cells import Row

_HAND_HEADING = re.compile(
    r"((hand|round|deal|game|rd|rnd)s?\.? ?(#|no\.?|nr\.?|number)?|#|no\.?|nr\.?)( \(.*\))?", re.I
)
_OTHER_HEADING = re.compile(
    r"dealer|notes?|comments?|remarks?|date|time|winner|went out|cards", re.I
)
_TOTAL = re.compile(r"(grand |final )?(totals?|sum|summe|gesamt|final|score|σ)( score)?s?:?", re.I)
_ZERO = re.compile(r"[-‐‑–—−]+|(went )?out!?", re.I)
_AWAY = re.compile(r"sat out|away|absent", re.I)
_WHOLE = re.compile(r"[+-]?(\d{1,9}([.,]0{1,2}|[.,]0{4,})?|\d{1,3}([ ,.'](?!000$)\d{3})+)", re.A)


def number_in(cell: str) -> int | None:
    """Return the whole number that a cell holds, if it holds one beyond doubt.

    >>> [number_in(cell) for cell in ("65.0", "65,00", "–", "Out", "1,005", "1.000", "6.5")]
    [65, 65, 0, 0, 1005, None, None]
    """
    text = unicodedata.normalize("NFKC", cell).removeprefix("'")
    if _ZERO.fullmatch(text):
        return 0
    text = re.sub("^[–−]", "-", re.sub(r"(?<=\d) (?=000$)", "", text))
    if len(text) > 20 or not _WHOLE.fullmatch(text):
        return None
    return int(re.sub(r"[.,]0+$|[ ,.']", "", text))


def says_away(cell: str) -> bool:
    return bool(_AWAY.fullmatch(cell))


@dataclass(frozen=True)
class Layout:
    """The players' columns only. `unlabelled` is a last row that nothing marks as a hand."""

    names: Row
    heading: str
    hands: list[Row]
    start: Row | None
    totals: Row | None
    unlabelled: bool


def find_layout(rows: Sequence[Row]) -> Layout:
    at = _header_index(rows)
    header = rows[at]
    body = [row for row in rows[at + 1 :] if row.cells != header.cells]
    columns = [c for c in range(len(header.cells)) if any(r.cells[c] for r in (header, *body))]
    labels = (c for c in columns if _is_label_column(header.cells[c], c, body, c == columns[0]))
    label = next(labels, None)
    players = [c for c in columns if c != label and _is_player_column(header, c, body, label)]

    def label_of(row: Row) -> str:
        return "" if label is None else row.cells[label]

    def scores(row: Row) -> Row:
        return Row(row.number, [row.cells[c] for c in players])

    # A row of nothing but dashes is a ruled line, not a hand in which everyone went out.
    body = [row for row in body if any(cell.strip("-–—=_") for cell in scores(row).cells)]
    while body and _is_remark(body[-1]):
        body.pop()
    start = body.pop(0) if body and label_of(body[0]).lower() == "start" else None
    totals = next((row for row in body if _TOTAL.fullmatch(label_of(row))), None)
    if totals and totals is not body[-1]:
        raise Refusal(
            f"Row {totals.number} has totals, but is not last. Import one game at a time."
        )
    hands = [row for row in body if row is not totals]
    if not hands:
        raise Refusal(f"There are no scores under the names in row {header.number}.")
    return Layout(
        names=scores(header),
        heading=label_of(header),
        hands=[scores(row) for row in hands],
        start=start and scores(start),
        totals=totals and scores(totals),
        unlabelled=not totals and not re.search(r"\d", label_of(hands[-1])),
    )


def _count_scores(row: Row) -> int:
    return sum(number_in(cell) is not None for cell in row.cells)


def _header_index(rows: Sequence[Row]) -> int:
    """The names are the widest row above the scores: a title is narrower."""
    for at, row in enumerate(rows):
        filled = [cell for cell in row.cells if cell]
        if len(filled) > 2 and _HAND_HEADING.fullmatch(filled[0]) and at == 0:
            return at
        if _count_scores(row) > 1:
            break
    else:
        raise Refusal("No scores were found. The sheet needs names across and hands down.")
    widths = [(sum(map(bool, r.cells)) - _count_scores(r), n) for n, r in enumerate(rows[:at])]
    width, index = max(widths, default=(0, 0))
    if width < 2:
        raise Refusal(f"Row {rows[at].number} has scores, but no row of names is above it.")
    return index


def _is_label_column(heading: str, column: int, body: Sequence[Row], first: bool) -> bool:
    """A first column needs a hand's heading or a hand's numbers; any other needs both."""
    headed = not heading or bool(_HAND_HEADING.fullmatch(heading))
    if headed == first:
        return headed
    labels = [r.cells[column] for r in body if _count_scores(r) > 1]
    numbered = [
        re.fullmatch(r"\D{0,12}(\d{1,4})([.,]0*)?", c) for c in labels if re.search(r"\d", c)
    ]
    numbers = [int(match[1]) if match else 0 for match in numbered]
    return numbers[:1] == [1] and all(b == a + 1 for a, b in pairwise(numbers))


def _is_player_column(header: Row, column: int, body: Sequence[Row], label: int | None) -> bool:
    heading, scored = header.cells[column], [row for row in body if _count_scores(row) > 1]
    cells = [row.cells[column] for row in scored]
    if not heading or _OTHER_HEADING.fullmatch(heading):
        return any(number_in(cell) for cell in cells)
    if _TOTAL.fullmatch(heading):
        return not all(_sums_its_row(row, column, label) for row in scored)
    return True


def _sums_its_row(row: Row, column: int, label: int | None) -> bool:
    others = (number_in(c) or 0 for at, c in enumerate(row.cells) if at not in {column, label})
    return number_in(row.cells[column]) == sum(others)


def _is_remark(row: Row) -> bool:
    """A line under the table, such as "Winner, Ann"."""
    first = next(cell for cell in row.cells if cell)
    return not _count_scores(row) and not first[0].isdigit() and sum(map(bool, row.cells)) <= 2
