"""A game's score sheet as CSV: a sheet to read, and beside its totals the game itself."""

import base64
import csv
import io
import zlib
from math import ceil

from crazy_eights.game import Game
from formats.backup import write_backup

HIGHEST_WINS = "highest wins"
ABOUT = ("Date", "Game", "Target", "Winner", "Record")
RECORD_MARK = "eights:"
_LONGEST_CELL = 30_000  # Excel keeps 32,767 characters.
# A spreadsheet runs a cell that starts with one of these; an apostrophe makes it text.
_FORMULA_STARTS = tuple("=+-@＝＋－＠'")


def write_sheet(game: Game) -> bytes:
    """Return points per hand, with the byte-order mark that makes Excel keep accents.

    Points alone cannot say who left, whose seat was taken over or what ends the game. So the
    last column holds the game's backup, packed: whatever a backup carries, a sheet carries.
    """
    heading, *rows = score_rows(game)
    winners = ", ".join(map(game.name, game.standings.winners))
    about = [str(game.played_on), guarded(game.rules.name), game.rules.finish.target or ""]
    packed = zlib.compress(b"".join(write_backup([game], [], [])), 9)
    record = base64.urlsafe_b64encode(packed).decode()
    size = max(_LONGEST_CELL, ceil(len(record) / len(rows)))
    pieces = [RECORD_MARK + record[at : at + size] for at in range(0, len(record), size)]
    pieces = [""] * (len(rows) - len(pieces)) + pieces

    text = io.StringIO()
    # Quoting every name keeps "a;=b" in one cell where the spreadsheet splits on semicolons.
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow([*heading, *ABOUT])
    for row, piece in zip(rows, pieces, strict=True):
        sheet.writerow(
            [*row, *([*about, guarded(winners)] if row is rows[-1] else [""] * 4), piece]
        )
    return text.getvalue().encode("utf-8-sig")


def score_rows(game: Game) -> list[list[str | int]]:
    standings, players = game.standings, [seat.player for seat in game.seats]
    starts = [
        standings.totals[player.id]
        - sum(line.points.get(player.id, 0) for line in standings.counted)
        for player in players
    ]
    heading = f"Hand ({HIGHEST_WINS})" if game.rules.scoring.highest_wins else "Hand"
    rows: list[list[str | int]] = [[heading, *(guarded(player.name) for player in players)]]
    if any(starts):
        rows.append(["Start", *starts])
    for line in standings.counted:
        rows.append([line.ordinal, *(line.points.get(p.id, "sat out") for p in players)])
    rows.append(["Total", *(standings.totals[player.id] for player in players)])
    return rows


def guarded(name: str) -> str:
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
