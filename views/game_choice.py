"""Statistics are for one kind of game at a time. This is the choice of which."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from flask import request

from crazy_eights.messages import say
from crazy_eights.wording import game_name


@dataclass(frozen=True)
class GameChoice:
    names: dict[str, str]  # Of each kind, by its points key, the most played first.
    key: str | None

    @property
    def name(self) -> str:
        return self.names.get(self.key or "", "")

    @classmethod
    def among(cls, kinds: Mapping[str, Counter[str]]) -> Self:
        """Each kind comes with the names its games go by. The address gives a key or a name."""
        asked = request.args.get("game")
        by_name = (key for key, names in kinds.items() if asked in names)
        key = asked if asked in kinds else next(by_name, next(iter(kinds), None))
        return cls(_names(kinds), key)


def _names(kinds: Mapping[str, Counter[str]]) -> dict[str, str]:
    """House rules that were changed between games make two kinds under one name."""
    names, seen = dict[str, str](), Counter[str]()
    for key, known_as in kinds.items():
        name = known_as.most_common(1)[0][0]
        seen[name] += 1
        names[key] = game_name(name)
        if seen[name] > 1:
            names[key] = say("{game} ({number})", game=names[key], number=seen[name])
    return names
