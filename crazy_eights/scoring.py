"""The points of one hand. `static/js/scoring.js` is its twin, for the phone's preview."""

from collections.abc import Mapping, Sequence

from crazy_eights.cards import Rank
from crazy_eights.hands import Entry, Kind
from crazy_eights.rules import CardValues, Rules, Scoring
from crazy_eights.seats import PlayerId


def penalty(leftovers: Sequence[Rank], values: CardValues) -> int:
    """Return what the cards a player still holds are worth.

    >>> from crazy_eights.rules.presets import STANDARD
    >>> penalty([Rank.KING, Rank.EIGHT, Rank.THREE], STANDARD.values)
    65
    """
    full = sum(values.points.get(rank, 0) for rank in leftovers)
    cover = values.cover
    covers = leftovers.count(cover.rank) if cover else 0
    if not cover or not covers:
        return full
    if covers == len(leftovers):
        return covers * cover.alone
    # Each cover hides one card, which may be another cover as long as one stays on top.
    coverable = [values.points[rank] for rank in leftovers if rank not in {cover.rank, cover.never}]
    coverable += [values.points[cover.rank]] * (covers - 1)
    return full - sum(sorted(coverable, reverse=True)[:covers])


def held(entry: Entry, values: CardValues) -> int:
    """Return what an entry holds, whether it was tapped as cards or typed as a total."""
    return penalty(entry.cards, values) if entry.kind is Kind.CARDS else entry.amount


def hand_points(
    entries: Mapping[PlayerId, Entry], from_dealer: Sequence[PlayerId], rules: Rules
) -> dict[PlayerId, int]:
    """Return what each entry adds to its player's total.

    `from_dealer` is everyone in the hand, the dealer first; some may have no entry yet.
    """
    holdings = {player: held(entry, rules.values) for player, entry in entries.items()}
    out = [player for player, entry in entries.items() if entry.kind is Kind.OUT]
    match rules.scoring:
        case Scoring.HOLDERS | Scoring.EARNED | Scoring.POINTS_HIGH | Scoring.POINTS_LOW:
            points = holdings
        case Scoring.WINNER_COLLECTS if out:
            points = {out[0]: sum(holdings.values())}
        case Scoring.WINNER_COLLECTS:
            points = _blocked_hand(holdings) if len(entries) == len(from_dealer) else {}
        case Scoring.HANDS_WON:
            points = dict.fromkeys(out, 1)
        case Scoring.TRICKS:
            quotas = dict(zip(from_dealer, rules.quotas, strict=False))
            points = {player: taken - quotas.get(player, 0) for player, taken in holdings.items()}
    return {player: points.get(player, 0) + entry.extra for player, entry in entries.items()}


def _blocked_hand(holdings: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    lowest = min(holdings.values(), default=0)
    collectors = [player for player, points in holdings.items() if points == lowest]
    prize = sum(points - lowest for points in holdings.values())
    return {player: prize // len(collectors) for player in collectors}
