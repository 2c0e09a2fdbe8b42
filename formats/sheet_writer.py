"""A game's score sheet as CSV."""

import csv
import io

from crazy_eights.game import Game

HIGHEST_WINS = "highest wins"
# A spreadsheet runs a cell that starts with one of these; an apostrophe makes it text.
_FORMULA_STARTS = tuple("=+-@＝＋－＠'")


def write_sheet(game: Game) -> bytes:
    """Return points per hand, with the byte-order mark that makes Excel keep accents."""
    standings, players = game.standings, [seat.player for seat in game.seats]
    starts = [
        standings.totals[player.id]
        - sum(line.points.get(player.id, 0) for line in standings.counted)
        for player in players
    ]
    text = io.StringIO()
    # Quoting every name keeps "a;=b" in one cell where the spreadsheet splits on semicolons.
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    heading = f"Hand ({HIGHEST_WINS})" if game.rules.scoring.highest_wins else "Hand"
    sheet.writerow([heading, *(guarded(player.name) for player in players)])
    if any(starts):
        sheet.writerow(["Start", *starts])
    for line in standings.counted:
        sheet.writerow([line.ordinal, *(line.points.get(p.id, "sat out") for p in players)])
    sheet.writerow(["Total", *(standings.totals[player.id] for player in players)])
    return text.getvalue().encode("utf-8-sig")


def guarded(name: str) -> str:
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
