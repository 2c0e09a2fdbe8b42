"""Making, changing and deleting a group's own rules."""

from flask import Blueprint, flash, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, RadioField, SelectChoice, StringField

from crazy_eights.cards import Rank
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Ending, Finish, Play, Rules, Scoring
from crazy_eights.rules.house_rules import NAMED_VALUES, HouseRules
from crazy_eights.rules.presets import PRESETS, STANDARD
from crazy_eights.text import read_name
from models.saved_rules import check_name_is_free, forget_rules, rules_called, save_rules
from views.access import Role, allow, book, visit
from views.forms import PageForm, WholeNumberField, see_other, show_form
from views.scorebook import scorebook_to_write_in

blueprint = Blueprint("house_rules", __name__, url_prefix="/house-rules")

_SCORINGS = {
    Scoring.HOLDERS: "Everyone scores their own cards; lowest wins",
    Scoring.WINNER_COLLECTS: "Whoever goes out collects; highest wins",
}
_ENDINGS = {
    Ending.TARGET: "When someone reaches the target",
    Ending.HANDS: "After a number of hands",
    Ending.LAST_LEFT: "Out at the target, until one is left",
    Ending.BIG_HAND: "When someone takes enough tricks in one hand",
    Ending.OPEN: "When the table stops",
}
_SWITCHES = ("draw_with_match", "reshuffle", "queen_skips", "ace_reverses", "two_draws")


class HouseRulesForm(PageForm):
    name = StringField("Name these rules")
    scoring = RadioField("Who scores", coerce=Scoring)
    ending = RadioField("The game ends", coerce=Ending)
    number = WholeNumberField("Target, or number of hands")
    draw_cap = WholeNumberField("Most cards drawn in a turn")
    draw_with_match = BooleanField("Drawing is allowed even with a match")
    reshuffle = BooleanField("An empty stock is refilled from the discards")
    queen_skips = BooleanField("A queen skips the next player")
    ace_reverses = BooleanField("An ace reverses the direction")
    two_draws = BooleanField("A two makes the next player draw two")

    def house_rules(self, base: Rules) -> HouseRules:
        values = {rank: self[f"value_{rank}"].data for rank in base.values.points}
        if blank := next((rank for rank, value in values.items() if value is None), None):
            raise Refusal(f"The {blank.word} needs a value.")
        finish = Finish(self.ending.data, self.number.data or 0, self._per_player(base))
        play = Play(self.draw_cap.data, **{name: self[name].data for name in _SWITCHES})
        name = read_name(self.name.data or "")
        return HouseRules(name, values, self.scoring.data, finish, play if base.play else None)

    def _per_player(self, base: Rules) -> bool:
        return base.finish.per_player and base.finish.ending is self.ending.data


@blueprint.route("", methods=["GET", "POST"])
@allow(Role.ANYONE)
def edit() -> ResponseReturnValue:
    key, found = request.args.get("rules", STANDARD.preset), visit().book
    base = rules_called(found.id if found else None, key)
    form = _form_for(base, own=key not in PRESETS)
    if form.submitted():
        with form.showing_refusals():
            rules = form.house_rules(base).applied_to(base)
            check_name_is_free(rules)
            kept_in = scorebook_to_write_in("house rules")
            save_rules(kept_in.id, rules, replacing=base.name)
            return see_other(url_for("new_game.start", rules=rules.name))
    return show_form(
        "house_rules/edit.html",
        form,
        base=base,
        key=key,
        own=key not in PRESETS,
        named_values=NAMED_VALUES if Rank.ACE in base.values.points else {},
    )


@blueprint.post("/delete")
@allow(Role.SCORER)
def delete() -> ResponseReturnValue:
    forget_rules(book().id, rules_called(book().id, request.args.get("rules", "")).name)
    flash("The rules were deleted. Games played by them keep their scores.")
    return see_other(url_for("new_game.start"))


def _form_for(base: Rules, own: bool) -> HouseRulesForm:
    """Return a form with a field for each card of this deck, and the choices that fit it."""

    class Form(HouseRulesForm):
        pass

    for rank, value in base.values.points.items():
        setattr(Form, f"value_{rank}", WholeNumberField(rank.word.capitalize(), default=value))
    form = Form(
        name=base.name if own else "House rules",
        scoring=base.scoring,
        ending=base.finish.ending,
        number=base.finish.number or None,
        **vars(base.play or Play()),
    )
    scorings = _SCORINGS if base.scoring in _SCORINGS else {base.scoring: ""}
    form.scoring.choices = [SelectChoice(*choice) for choice in scorings.items()]
    form.ending.choices = [
        SelectChoice(ending, label)
        for ending, label in _ENDINGS.items()
        if ending is not Ending.BIG_HAND or base.quotas
    ]
    return form
