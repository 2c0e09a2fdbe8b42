"""The first screen: the names, and Start."""

from dataclasses import replace

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, FieldList, HiddenField, SelectChoice, SelectField, StringField

from crazy_eights import limits
from crazy_eights.game import new_game_id
from crazy_eights.messages import say
from crazy_eights.partners import Pairing, teams_for
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Ending, Rules
from crazy_eights.rules.house_rules import named
from crazy_eights.rules.presets import PRESETS, STANDARD, preset_rules
from crazy_eights.text import read_names
from crazy_eights.wording import game_name
from models.games import start_game
from models.history import Filter, page_of_games
from models.offers import Offer, offers
from models.players import people
from views.access import Role, allow, visit
from views.forms import PageForm, WholeNumberField, phone_date, see_other, show_form
from views.scorebook import scorebook_to_write_in

blueprint = Blueprint("new_game", __name__)

_PAIRINGS = {
    Pairing.OPPOSITE: say("Partners sit opposite"),
    Pairing.NEIGHBOURS: say("Partners sit side by side"),
    Pairing.ALTERNATE: say("Two teams, in every other seat"),
}


class NewGameForm(PageForm):
    game_id = HiddenField(default=new_game_id)  # So that a double tap makes one game.
    names = FieldList(StringField(), min_entries=2, max_entries=limits.SEATS)
    target = WholeNumberField(say("Target"))
    dealer = SelectField(
        say("First dealer"),
        coerce=int,
        default=0,
        choices=[
            SelectChoice(str(at), say("Player {number}", number=at + 1))
            for at in range(limits.PLAYERS)
        ],
    )
    rules = StringField(default=STANDARD.preset)  # Drawn as a list of games.
    game_name = StringField(say("Name of the game"))
    hands = WholeNumberField(say("Number of hands"))
    deal = BooleanField()  # Sent by a button, to deal on the phones.
    partners = BooleanField(say("Play with partners"))
    pairing = SelectField(
        say("Teams"),
        coerce=Pairing,
        default=Pairing.OPPOSITE,
        choices=[SelectChoice(*choice) for choice in _PAIRINGS.items()],
    )

    def applied_to(self, rules: Rules, players: int) -> Rules:
        """Fields that the page hides for these rules are not looked at."""
        if rules.scoring.plain:
            rules = named(rules, self.game_name.data or "", self.target.data, self.hands.data)
        elif self.target.data is not None and rules.finish.target:
            rules = rules.with_target(self.target.data)
        if self.partners.data and rules.allows_partners:
            rules = replace(rules, teams=teams_for(self.pairing.data, players))
        return rules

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
    games = offers(book.id if book else None)
    form = NewGameForm(data=_first_choice(games))
    if form.validate_on_submit():
        with form.showing_refusals():
            screen = "game.deal" if form.deal.data else "game.show"
            return see_other(url_for(screen, game_id=_start(form, games)))
    return show_form(
        "new_game/start.html",
        form,
        offers=games,
        known=[player for player in people(book.id) if not player.retired] if book else [],
        under_way=page_of_games(book.id, Filter(over=False, practice=False), size=1).games
        if book
        else [],
    )


def _start(form: NewGameForm, games: list[Offer]) -> str:
    key = form.rules.data or STANDARD.preset
    rules = next((offer.rules for offer in games if offer.key == key), None) or preset_rules(key)
    names = read_names(form.typed_names)
    rules.check_table_size(len(names))
    rules = form.applied_to(rules, len(names))
    if form.deal.data and rules.play is None:
        raise Refusal(
            say(
                "{game} needs real cards. To deal on the phones, choose Crazy Eights under Start.",
                game=game_name(rules.name),
            )
        )
    book = scorebook_to_write_in()
    return start_game(book.id, names, rules, phone_date(), form.dealer.data, form.game_id.data).id


def _first_choice(games: list[Offer]) -> dict[str, object]:
    """Offer the rules just chosen on another page, or else the ones played last."""
    chosen = next((offer for offer in games if offer.key == request.args.get("rules")), None)
    played = next((offer for offer in games if offer.last_finish), None)
    offer = chosen or played or next(offer for offer in games if offer.key == STANDARD.preset)
    finish = offer.rules.finish if chosen else offer.last_finish or offer.rules.finish
    return {
        "rules": offer.key,
        "target": None if offer.rules.finish.per_player else finish.target,
        "hands": finish.number if finish.ending is Ending.HANDS else None,
        "game_name": "" if offer.key in PRESETS else offer.key,
    }
