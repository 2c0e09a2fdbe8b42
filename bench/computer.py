"""How well the computer plays, against seats that play any legal card."""

import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from crazy_eights.cards import Suit
from crazy_eights.deal.computer import Sight, choose_move, sight_of
from crazy_eights.deal.moves import make_move
from crazy_eights.deal.table import Act, Move, deal
from crazy_eights.rules import Play
from crazy_eights.rules.presets import STANDARD
from crazy_eights.scoring import penalty

HANDS = 10_000
SEATS = (1, 2, 3, 4)


def any_legal_move(sight: Sight, chance: random.Random) -> Move:
    """Draw only with nothing to play, as drawing by choice would make an easier opponent."""
    if not sight.playable:
        return Move(sight.player, Act.DRAW if sight.can_draw else Act.PASS)
    return Move(sight.player, Act.PLAY, chance.choice(sight.playable), chance.choice(list(Suit)))


def one_hand(seed: int) -> tuple[int, float]:
    """Return the computer's points and the mean of the others'. The seed also picks its seat."""
    chance, computer = random.Random(seed), SEATS[seed % len(SEATS)]
    table = deal(SEATS, packs=1, each=5, play=Play(), shuffle=chance.shuffle)
    while not table.finished:
        sight = sight_of(table)
        own = table.turn == computer
        move = choose_move(sight, STANDARD.values) if own else any_legal_move(sight, chance)
        table = make_move(table, move, chance.shuffle)
    points = {
        seat: penalty([card.rank for card in cards], STANDARD.values)
        for seat, cards in table.hands.items()
    }
    return points.pop(computer), statistics.fmean(points.values())


def run(_folder: Path) -> Iterator[str]:
    hands = [one_hand(seed) for seed in range(HANDS)]
    own, others = (statistics.fmean(column) for column in zip(*hands, strict=True))
    spread = statistics.stdev(mine - theirs * own / others for mine, theirs in hands)
    margin = 1.96 * spread / HANDS**0.5 / others
    yield f"points a hand over {HANDS:,} hands: the computer {own:.2f}, the others {others:.2f}"
    yield f"{1 - own / others:.1%} fewer, ± {margin:.1%} at 95%"
    yield f"it goes out in {sum(not mine for mine, _ in hands) / HANDS:.1%} of them"
