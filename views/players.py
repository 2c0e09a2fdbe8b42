"""The leaderboard, each player's page, and renaming, merging and retiring."""

from collections.abc import Iterable
from operator import attrgetter

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, RadioField, StringField
from wtforms.validators import InputRequired

from crazy_eights.badges import colours_of
from crazy_eights.messages import say
from crazy_eights.results import Summary
from crazy_eights.season import champions, seasons
from crazy_eights.seats import PlayerId
from crazy_eights.statistics import by_kind, careers, rules_names
from models.history import Filter, all_games
from models.players import (
    edit_player,
    find_player,
    games_shared_with,
    merge_players,
    people,
    player_names,
    remove_player,
)
from views.access import Role, allow, book, visit
from views.forms import PageForm, linked_game, see_other, show_form
from views.game_choice import GameChoice
from views.game_lists import named
from views.languages import tell
from views.period import Period

blueprint = Blueprint("players", __name__, url_prefix="/players")
blueprint.add_app_template_filter(named)


class PlayerForm(PageForm):
    name = StringField(say("Name"))
    retired = BooleanField(say("Retired: keep their games, but stop offering them for new ones"))


class MergeForm(PageForm):
    into = RadioField(
        validators=[InputRequired(say("Choose who this is. Nothing was merged."))],
        coerce=int,
        validate_choice=False,
    )


@blueprint.get("")
@allow(Role.ANYONE)
def leaderboard() -> ResponseReturnValue:
    if not visit().book:
        return render_template("players/leaderboard.html")
    period = Period.asked_for()
    kinds = seasons(_games_in(period))
    choice = GameChoice.among({key: season.names for key, season in kinds.items()})
    season = kinds.get(choice.key or "")
    standings = season.standings() if season else []
    page = render_template(
        "players/leaderboard.html",
        period=period,
        choice=choice,
        roster=people(book().id),
        season=season,
        standings=standings,
        champions=champions(standings),
        colours=colours_of(
            p.name for p in sorted((s.player for s in standings), key=attrgetter("id"))
        ),
    )
    return page, 422 if period.problem else 200


@blueprint.get("/<int:player_id>")
@allow(Role.WATCHER)
def show(player_id: PlayerId) -> ResponseReturnValue:
    player, period = find_player(book().id, player_id), Period.asked_for()
    kinds = by_kind(_games_in(period, player.id))
    choice = GameChoice.among({key: rules_names(games) for key, games in kinds.items()})
    career = careers(kinds.get(choice.key or "", [])).get(player.id)
    page = render_template(
        "players/show.html", player=player, career=career, choice=choice, period=period
    )
    return page, 422 if period.problem else 200


@blueprint.route("/<int:player_id>/edit", methods=["GET", "POST"])
@allow(Role.SCORER)
def edit(player_id: PlayerId) -> ResponseReturnValue:
    player = find_player(book().id, player_id)
    form = PlayerForm(name=player.name, retired=player.retired)
    came_from = url_for("players.show", player_id=player_id)
    if game_id := linked_game("game"):
        came_from = url_for("game.show", game_id=game_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            edit_player(book().id, player_id, form.name.data or "", form.retired.data)
            return see_other(came_from)
    games = games_shared_with(player_id)[player_id]
    return show_form("players/edit.html", form, player=player, games=games, came_from=came_from)


@blueprint.route("/<int:player_id>/merge", methods=["GET", "POST"])
@allow(Role.SCORER)
def merge(player_id: PlayerId) -> ResponseReturnValue:
    form, names = MergeForm(), player_names(book().id)
    if player_id not in names and form.into.data in names:  # The second of two taps.
        return see_other(url_for("players.show", player_id=form.into.data))
    player, shared = find_player(book().id, player_id), games_shared_with(player_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            # A deleted game is erased only if the page that was sent said so.
            erase = form.into.data in request.form.getlist("erases", type=int)
            kept = merge_players(book().id, player_id, form.into.data, erase_deleted=erase)
            tell(say("{name}’s games are now {other}’s.", name=player.name, other=kept.name))
            return see_other(url_for("players.show", player_id=kept.id))
    others = {at: name for at, name in names.items() if at != player_id and not shared[at].kept}
    return show_form("players/merge.html", form, player=player, others=others, shared=shared)


@blueprint.route("/<int:player_id>/remove", methods=["GET", "POST"])
@allow(Role.SCORER)
def remove(player_id: PlayerId) -> ResponseReturnValue:
    form = PageForm()
    if player_id not in player_names(book().id) and "once" in request.form:  # A second tap.
        return see_other(url_for("players.leaderboard"))
    player = find_player(book().id, player_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            remove_player(book().id, player_id)
            tell(say("{name} was removed.", name=player.name))
            return see_other(url_for("players.leaderboard"))
    games = games_shared_with(player_id)[player_id]
    return show_form("players/remove.html", form, player=player, games=games)


def _games_in(period: Period, player: PlayerId | None = None) -> Iterable[Summary]:
    which = Filter(player=player, since=period.since, until=period.until)
    return () if period.problem else all_games(book().id, which)
