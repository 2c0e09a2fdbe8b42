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


def sight_of(table: Table) -> Sight:
    return Sight(
        player=table.turn,
        hand=tuple(sorted_hand(table.hands[table.turn])),
        playable=tuple(sorted_hand(table.playable)),
        can_draw=table.can_draw,
        others_hold=tuple(len(table.hands[other]) for other in table.order[1:]),
    )


def choose_move(sight: Sight, values: CardValues) -> Move:
    """Save the wild cards and stay in a long suit, until someone is nearly out: then shed."""
    if not sight.playable:
        return Move(sight.player, Act.DRAW if sight.can_draw else Act.PASS)
    lengths = _suit_lengths(sight.hand)

    def worth(card: Card) -> int:
        return values.points.get(card.rank, 0)

    if min(sight.others_hold) <= NEARLY_OUT:
        card = max(sight.playable, key=lambda card: (worth(card), lengths[card.suit]))
    else:
        card = max(sight.playable, key=lambda c: (not c.rank.is_wild, lengths[c.suit], worth(c)))
    if not card.rank.is_wild:
        return Move(sight.player, Act.PLAY, card)

    def dearest(suit: Suit) -> int:
        return max(
            (worth(c) for c in sight.hand if c.suit is suit and not c.rank.is_wild), default=0
        )

    return Move(sight.player, Act.PLAY, card, max(Suit, key=lambda s: (lengths[s], dearest(s))))


def _suit_lengths(hand: Sequence[Card]) -> Counter[Suit | None]:
    return Counter(card.suit for card in hand if not card.rank.is_wild)
