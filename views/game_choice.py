"""Statistics are for one kind of game at a time. This is the choice of which."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from flask import request

from crazy_eights.results import Summary
from crazy_eights.statistics import by_kind, rules_name


@dataclass(frozen=True)
class GameChoice:
    names: dict[str, str]  # Of each kind, by its points key, the most played first.
    key: str | None
    games: list[Summary]

    @property
    def name(self) -> str:
        return self.names.get(self.key or "", "")

    @classmethod
    def among(cls, games: list[Summary]) -> Self:
        """The address names a kind by its key, or by the name of any game of that kind."""
        kinds, asked = by_kind(games), request.args.get("game")
        by_name = (key for key, alike in kinds.items() if any(g.rules_name == asked for g in alike))
        key = asked if asked in kinds else next(by_name, next(iter(kinds), None))
        return cls(_names(kinds), key, kinds.get(key or "", []))


def _names(kinds: dict[str, list[Summary]]) -> dict[str, str]:
    """House rules that were changed between games make two kinds under one name."""
    names, seen = {}, Counter[str]()
    for key, alike in kinds.items():
        name = rules_name(alike)
        seen[name] += 1
        names[key] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names
