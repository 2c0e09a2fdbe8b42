"""Who is at the table."""

from dataclasses import dataclass

from crazy_eights import limits
from crazy_eights.refusals import Refusal

PlayerId = int


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place in one game.

    The score belongs to the position: someone who takes over a seat shares it with whoever
    left, so later corrections to the earlier hands still reach them.
    """

    player: Player
    position: int
    first_hand: int = 1
    last_hand: int | None = None
    start: int = 0

    def __post_init__(self) -> None:
        if abs(self.start) > limits.POINTS:
            raise Refusal(f"Nobody can start on more than {limits.POINTS:,} points.")

    @property
    def left(self) -> bool:
        return self.last_hand is not None

    def gone_by(self, hand: int) -> bool:
        return self.last_hand is not None and hand > self.last_hand

    def present_in(self, hand: int) -> bool:
        return hand >= self.first_hand and not self.gone_by(hand)
