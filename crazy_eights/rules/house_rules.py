"""A table's own changes to a preset."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from crazy_eights.cards import Rank
from crazy_eights.refusals import Refusal
from crazy_eights.rules.parts import CardValues, Ending, Finish, Play, Scoring
from crazy_eights.rules.presets import PIP_VALUES, STANDARD
from crazy_eights.rules.rules import Rules

NAMED_VALUES = {"standard": STANDARD.values.points, "pip": PIP_VALUES.points}


@dataclass(frozen=True)
class HouseRules:
    """Whatever is None stays as the preset has it."""

    name: str | None = None
    values: Literal["standard", "pip"] | Mapping[Rank, int] | None = None
    scoring: Scoring | None = None
    finish: Finish | None = None
    play: Play | None = None

    def applied_to(self, rules: Rules) -> Rules:
        if self.play and not rules.play:
            raise Refusal(f"{rules.name} is not dealt digitally, so it has no rules for drawing.")
        if self.values and not rules.scoring.counts_cards:
            raise Refusal(f"{rules.name} does not count cards, so they have no values.")
        if self.finish and self.finish.ending is Ending.BIG_HAND and rules.quotas:
            tricks = sum(rules.quotas)
            if not 1 <= self.finish.number <= tricks:
                raise Refusal(f"The number of tricks that wins must be from 1 to {tricks}.")
        points = NAMED_VALUES[self.values] if isinstance(self.values, str) else self.values
        changed = replace(
            rules,
            values=CardValues({**rules.values.points, **(points or {})}, rules.values.cover),
            scoring=self.scoring or rules.scoring,
            finish=self.finish or rules.finish,
            play=self.play or rules.play,
        )
        usual_name = rules.name if changed == rules else "House rules"
        return replace(changed, name=self.name or usual_name)
