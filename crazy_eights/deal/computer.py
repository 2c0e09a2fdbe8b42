"""How the computer plays: a pure function of what a player in its seat can see."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from crazy_eights.cards import Card, Suit
from crazy_eights.deal.table import Act, Move, Table, sorted_hand
from crazy_eights.rules import CardValues
from crazy_eights.seats import PlayerId

NEARLY_OUT = 2  # Cards.


@dataclass(frozen=True)
class Sight:
    """What the player to move knows. Neither the stock nor anyone else's cards are in it."""

    player: PlayerId
    hand: tuple[Card, ...]
    playable: tuple[Card, ...]  # As the house rules have it.
    can_draw: bool
    others_hold: tuple[int, ...]
    discards: tuple[Card, ...]  # Each was played face up.


def sight_of(table: Table) -> Sight:
    return Sight(
        player=table.turn,
        hand=tuple(sorted_hand(table.hands[table.turn])),
        playable=tuple(sorted_hand(table.playable)),
        can_draw=table.can_draw,
        others_hold=tuple(len(table.hands[other]) for other in table.order[1:]),
        discards=table.discards,
    )


def choose_move(sight: Sight, values: CardValues) -> Move:
    """Stay in a long suit until someone is nearly out, and then shed the dearest cards.

    A wild card is saved until nothing else goes, or someone is down to their last card.
    """
    if not sight.playable:
        return Move(sight.player, Act.DRAW if sight.can_draw else Act.PASS)
    lengths, gone = _suit_lengths(sight.hand), _suit_lengths(sight.discards)
    ranks, fewest = Counter(card.rank for card in sight.hand), min(sight.others_hold)

    def worth(card: Card) -> int:
        return values.points.get(card.rank, 0)

    def promise(card: Card) -> float:
        """Best is a card that this hand can follow, in a suit that is running out."""
        ways_on = lengths[card.suit] + (ranks[card.rank] > 1)
        return ways_on + 0.3 * gone[card.suit] + 0.1 * worth(card)

    choices = [c for c in sight.playable if fewest == 1 or not c.rank.is_wild] or sight.playable
    card = max(choices, key=lambda c: (worth(c) if fewest <= NEARLY_OUT else 0, promise(c)))
    called = max(Suit, key=lambda suit: (lengths[suit], gone[suit])) if card.rank.is_wild else None
    return Move(sight.player, Act.PLAY, card, called)


def _suit_lengths(cards: Sequence[Card]) -> Counter[Suit | None]:
    return Counter(card.suit for card in cards if not card.rank.is_wild)
