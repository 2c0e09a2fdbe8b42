"""House rules that a group has named and kept."""

from sqlalchemy import delete, select

from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Rules
from crazy_eights.rules.presets import PRESETS, preset_rules
from crazy_eights.text import name_key
from crazy_eights.wording import game_name
from models.base import db
from models.loading import parse_rules
from models.scorebooks import lock_scorebook
from models.storing import as_text
from models.tables import SavedRulesRow
from models.transactions import writing

MOST_SAVED = 50


def saved_rules(scorebook_id: int) -> dict[str, Rules]:
    """Return the group's rules by name key."""
    rows = select(SavedRulesRow.name_key, SavedRulesRow.rules).order_by(SavedRulesRow.name_key)
    found = db.session.execute(rows.where(SavedRulesRow.scorebook_id == scorebook_id))
    return {key: parse_rules(rules) for key, rules in found}


def rules_called(scorebook_id: int | None, name: str) -> Rules:
    """Return the group's own rules of this name, or else the preset with this key."""
    own = saved_rules(scorebook_id) if scorebook_id and name not in PRESETS else {}
    return own.get(name_key(name.strip())) or preset_rules(name)


def check_name_is_free(rules: Rules) -> None:
    taken = {*PRESETS, *(name_key(preset.rules.name) for preset in PRESETS.values())}
    if name_key(rules.name) in taken:
        raise Refusal(
            say(
                "{game} is a built-in game. Give your rules a name of their own.",
                game=game_name(rules.name),
            )
        )


def save_rules(scorebook_id: int, rules: Rules, replacing: str = "") -> None:
    """Keep rules, in place of those called `replacing`. Games played keep their own copies."""
    check_name_is_free(rules)
    with writing():
        lock_scorebook(scorebook_id)
        namesake = saved_rules(scorebook_id).get(name_key(rules.name), rules)
        if namesake != rules and name_key(rules.name) != name_key(replacing):
            raise Refusal(
                say(
                    "You already have rules called {game}. Choose another name.",
                    game=game_name(namesake.name),
                )
            )
        _forget(scorebook_id, rules.name)
        _forget(scorebook_id, replacing)
        if len(saved_rules(scorebook_id)) >= MOST_SAVED:
            raise Refusal(
                say(
                    "A scorebook keeps {most} sets of rules. Delete one first.",
                    most=MOST_SAVED,
                )
            )
        add_rules(scorebook_id, rules)


def add_rules(scorebook_id: int, rules: Rules) -> None:
    key = name_key(rules.name)
    db.session.add(SavedRulesRow(scorebook_id=scorebook_id, name_key=key, rules=as_text(rules)))


def forget_rules(scorebook_id: int, name: str) -> None:
    with writing():
        _forget(scorebook_id, name)


def _forget(scorebook_id: int, name: str) -> None:
    which = (SavedRulesRow.scorebook_id == scorebook_id, SavedRulesRow.name_key == name_key(name))
    db.session.execute(delete(SavedRulesRow).where(*which))
