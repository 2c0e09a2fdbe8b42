"""The rules pages. Their numbers come from the same values that score the games."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from crazy_eights.messages import say
from crazy_eights.refusals import Missing
from crazy_eights.rules import Rules
from crazy_eights.rules.description import facts, worths
from crazy_eights.rules.presets import PRESETS, STANDARD
from models.games import read_game
from views.access import Role, allow, game_ref

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
@blueprint.get("/rules/<preset>")
@allow(Role.ANYONE)
def show(preset: str = STANDARD.preset) -> ResponseReturnValue:
    if preset not in PRESETS:
        raise Missing(say("There are no rules for a game of that name."))
    return _page(PRESETS[preset].rules)


@blueprint.get("/games/<game_id>/rules")
@allow(Role.WATCHER)
def of_game() -> ResponseReturnValue:
    game = read_game(game_ref())
    return _page(game.rules, game.id)


def article(rules: Rules) -> Markup:
    """Return the rules in words: the part of their page that phones keep."""
    preset = PRESETS.get(rules.preset, PRESETS[STANDARD.preset])
    # A kind of Crazy Eights is compared with the standard, any other game with its own preset.
    usual = preset.rules if preset.how_to_play else STANDARD
    told = {"facts": facts(rules, usual), "worths": worths(rules, usual)}
    return Markup(render_template("rules/article.html", rules=rules, preset=preset, **told))


def _page(rules: Rules, game_id: str | None = None) -> str:
    return render_template(
        "rules/show.html", rules=rules, article=article(rules), presets=PRESETS, game_id=game_id
    )
