"""The games that a table chooses from."""

from dataclasses import dataclass, replace

from crazy_eights.rules import Finish, Rules
from crazy_eights.rules.presets import PRESETS
from crazy_eights.text import name_key
from models.history import latest_rules
from models.saved_rules import saved_rules


@dataclass(frozen=True)
class Offer:
    key: str  # A preset's key, or the name that the group has given.
    rules: Rules
    ours: bool = False  # The group's own, or one that it has played.
    last_finish: Finish | None = None


def offers(scorebook_id: int | None) -> list[Offer]:
    """Return the games last played, then the group's own, then the rest of the presets.

    A game of plain points needs no saving: it is offered again as it was last played.
    """
    presets = {name_key(p.rules.name): Offer(key, p.rules) for key, p in PRESETS.items()}
    if scorebook_id is None:
        return list(presets.values())
    own = {key: Offer(rules.name, rules, True) for key, rules in saved_rules(scorebook_id).items()}
    played: dict[str, Offer] = {}
    for rules in latest_rules(scorebook_id):
        key = name_key(rules.name)
        offer = own.get(key) or presets.get(key)
        if rules.scoring.plain and not offer and rules.name not in PRESETS:
            offer = Offer(rules.name, replace(rules, teams=()))
        if offer:
            played.setdefault(key, replace(offer, ours=True, last_finish=rules.finish))
    return [
        *played.values(),
        *(offer for key, offer in (own | presets).items() if key not in played),
    ]
