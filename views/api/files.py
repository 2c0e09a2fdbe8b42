"""Export and import."""

from datetime import date

from flask import Blueprint, Response, abort, request, stream_with_context

from crazy_eights.game import Game
from formats import uploads
from formats.backup import write_backup
from formats.cells import needs_code_page
from formats.sheet_reader import SheetOptions
from formats.sheet_writer import write_sheet
from formats.typed_json import convert
from models.games import read_game
from models.players import roster
from models.saved_rules import saved_rules
from models.transfer import every_game, import_games, plan_import
from views.access import Role, allow, book, game_ref
from views.api.bodies import answer
from views.api.game_json import Json

blueprint = Blueprint("files", __name__)

PREVIEWED_GAMES = 5
_UPLOAD_TYPES = {
    "application/gzip",
    "application/json",
    "application/octet-stream",
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "text/csv",
    "text/tab-separated-values",
}


@blueprint.get("/games/<game_id>/sheet.csv")
@allow(Role.WATCHER)
def sheet() -> Response:
    game = read_game(game_ref())
    name = f"crazy-eights-{game.played_on}-{game.id}.csv"
    return Response(write_sheet(game), mimetype="text/csv", headers=_download(name))


@blueprint.get("/backup")
@allow(Role.WATCHER)
def backup() -> Response:
    retired = [player.name for player in roster(book().id) if player.retired]
    pieces = write_backup(every_game(book().id), list(saved_rules(book().id).values()), retired)
    headers = _download(f"crazy-eights-backup-{date.today()}.json")
    return Response(stream_with_context(pieces), mimetype="application/json", headers=headers)


@blueprint.post("/import")
@allow(Role.SCORER, most_bytes=uploads.MOST_BYTES)
def upload() -> Response:
    if request.mimetype not in _UPLOAD_TYPES:
        abort(415, "Send a backup as application/json, or a score sheet as text/csv or .xlsx.")
    body, options = request.get_data(), convert(request.args.to_dict(), SheetOptions)
    contents = uploads.read_upload(body, options, as_backup=request.is_json)
    if "preview" not in request.args:
        added = import_games(book().id, contents)
        return answer({"added": added, "skipped": len(contents.games) - len(added)})
    plan, is_sheet = plan_import(book().id, contents), not uploads.is_backup(body)
    preview = {
        "new_games": len(plan.games),
        "skipped": plan.skipped,
        "known_names": plan.known_names,
        "new_names": plan.new_names,
        "games": [_glance(game) for game in plan.games[-PREVIEWED_GAMES:]],
        "is_sheet": is_sheet,
        "needs_code_page": is_sheet and needs_code_page(body),
    }
    return answer(preview)


def _glance(game: Game) -> Json:
    standings = game.standings
    players = [
        {"name": p.name, "total": standings.totals[p.id], "winner": p.id in standings.winners}
        for p in (seat.player for seat in game.seats)
    ]
    return {"played_on": game.played_on, "hands": len(standings.counted), "players": players}


def _download(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
