"""The first screen: the names, and Start."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import FieldList, HiddenField, SelectChoice, SelectField, StringField

from crazy_eights import limits
from crazy_eights.game import new_game_id
from crazy_eights.rules import Rules
from crazy_eights.rules.description import goal
from crazy_eights.rules.presets import PRESETS, STANDARD
from crazy_eights.text import name_key, read_names
from models.games import start_game
from models.history import Filter, page_of_games
from models.players import roster
from models.saved_rules import last_rules, rules_called, saved_rules
from models.scorebooks import Scorebook
from views.access import Role, allow, visit
from views.forms import PageForm, WholeNumberField, phone_date, see_other, show_form
from views.scorebook import scorebook_to_write_in

blueprint = Blueprint("new_game", __name__)


class NewGameForm(PageForm):
    game_id = HiddenField(default=new_game_id)  # So that a double tap makes one game.
    names = FieldList(StringField(), min_entries=2, max_entries=limits.SEATS)
    target = WholeNumberField("Target")
    dealer = SelectField(
        "First dealer",
        coerce=int,
        default=0,
        choices=[SelectChoice(str(at), f"Player {at + 1}") for at in range(limits.PLAYERS)],
    )
    rules = SelectField("Game", default=STANDARD.preset, validate_choice=False)

    @property
    def typed_names(self) -> list[str]:
        """Empty fields at the end are spare seats, not blank names."""
        names = [name or "" for name in self.names.data]
        while names and not names[-1] and len(names) > 2:
            names.pop()
        return names


@blueprint.route("/", methods=["GET", "POST"])
@allow(Role.ANYONE)
def start() -> ResponseReturnValue:
    if visit().role is Role.WATCHER:
        return abort(403) if request.method == "POST" else see_other(url_for("game.current"))
    book = visit().book
    games = _games_on_offer(book)
    form = NewGameForm(data=_last_choice(book, games))
    form.rules.choices = [_choice(key, rules) for key, rules in games.items()]
    if form.validate_on_submit():
        with form.showing_refusals():
            return see_other(url_for("game.show", game_id=_start(form, book)))
    return show_form(
        "new_game/start.html",
        form,
        known=[player for player in roster(book.id) if not player.retired] if book else [],
        under_way=page_of_games(book.id, Filter(over=False), size=1).games if book else [],
    )


def _start(form: NewGameForm, book: Scorebook | None) -> str:
    rules = rules_called(book.id if book else None, form.rules.data or STANDARD.preset)
    if form.target.data is not None and rules.finish.target:
        rules = rules.with_target(form.target.data)
    names = read_names(form.typed_names)
    rules.check_table_size(len(names))
    book = scorebook_to_write_in()
    return start_game(book.id, names, rules, phone_date(), form.dealer.data, form.game_id.data).id


def _games_on_offer(book: Scorebook | None) -> dict[str, Rules]:
    own = saved_rules(book.id).values() if book else ()
    return {key: preset.rules for key, preset in PRESETS.items()} | {r.name: r for r in own}


def _last_choice(book: Scorebook | None, games: dict[str, Rules]) -> dict[str, object]:
    """Offer the rules just chosen on another page, or else the ones played last."""
    chosen = games.get(request.args.get("rules", ""))
    rules = chosen or (last_rules(book.id) if book else None) or STANDARD
    key = next((k for k in games if name_key(games[k].name) == name_key(rules.name)), None)
    if key is None:
        key, rules = STANDARD.preset, STANDARD
    return {"rules": key, "target": None if games[key].finish.per_player else rules.finish.target}


def _choice(key: str, rules: Rules) -> SelectChoice:
    finish = rules.finish
    usual = {
        "data-goal": goal(rules),
        "data-target": "" if finish.per_player else finish.target or "none",
    }
    return SelectChoice(key, rules.name, usual)
