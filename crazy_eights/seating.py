"""People coming, going and changing places in mid-game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from crazy_eights import limits
from crazy_eights.game import Game, settle
from crazy_eights.refusals import Refusal
from crazy_eights.seats import Player, PlayerId, Seat


def usual_start(game: Game) -> int:
    """Return the worst total at the table, so that coming late is no advantage."""
    standings = game.standings
    totals = [standings.totals[p] for p in standings.places if p not in standings.reached]
    worst = min if game.rules.scoring.highest_wins else max
    return worst(totals, default=0)


def join(
    game: Game, player: Player, after: PlayerId | None = None, start: int | None = None
) -> Game:
    """Seat a latecomer to the left of `after`, or last. One who left gets their own seat back."""
    _check_arrival(game, player)
    game.rules.check_table_size(len(game.staying) + 1)
    if own := _earlier_seat(game, player):
        if holder := next((s for s in game.staying if s.position == own.position), None):
            raise Refusal(f"{holder.player.name} has {player.name}’s seat. Take it over instead.")
        return _return_to(game, own, game.seats)

    start = usual_start(game) if start is None else start
    target = game.rules.finish.target
    if target is not None and start >= target:
        raise Refusal(f"{player.name} must start below the target of {target}.")
    position = 1 + (game.seats[-1] if after is None else game.seat(after)).position
    moved = [replace(s, position=s.position + (s.position >= position)) for s in game.seats]
    return _seated(game, [*moved, Seat(player, position, _next_deal(game), start=start)])


def leave(game: Game, player: PlayerId) -> Game:
    """Take a player out of the hands to come. Those they played stay."""
    _check_on(game)
    seat, fewest = _staying_seat(game, player), game.rules.fewest_in_a_hand
    if len(game.staying) <= fewest:
        raise Refusal(f"The game needs {fewest} players. End it, or let someone take the seat.")
    others = [other for other in game.seats if other is not seat]
    on_the_sheet = any(player in h.versions or player == h.chosen_dealer for h in game.hands)
    if not on_the_sheet and all(other.position != seat.position for other in others):
        return _seated(game, others)
    return _seated(game, [*others, _vacated(game, seat)])


def take_over(game: Game, leaver: PlayerId, player: Player) -> Game:
    """Put a player in someone's place. The seat keeps its score."""
    _check_arrival(game, player)
    position = game.seat(leaver).position
    last_hand = _next_deal(game) - 1
    if holder := next((seat for seat in game.staying if seat.position == position), None):
        last_hand = _last_hand(game, holder)
    seats = [_vacated(game, seat) if seat is holder else seat for seat in game.seats]
    if holder is None:
        game.rules.check_table_size(len(game.staying) + 1)
    own = _earlier_seat(game, player)
    if own is None:
        return _seated(game, [*seats, Seat(player, position, last_hand + 1)])
    if own.position != position:
        raise Refusal(f"{player.name} has a score of their own in this game. Join again instead.")
    return _return_to(game, own, seats, from_hand=last_hand + 1)


def reorder(game: Game, order: Sequence[PlayerId]) -> Game:
    """Seat those at the table in a new order."""
    staying = [seat.player.id for seat in game.staying]
    if sorted(order) != sorted(staying):
        raise Refusal("The new order must name everyone at the table once.")
    if list(order) == staying:
        return game
    begun = [line for line in (*game.standings.counted, game.standings.open) if line.points]
    if begun and game.rules.quotas:
        raise Refusal("The quotas of the hands already played depend on the seats, so they stay.")

    # Dealers follow from the order, so those who have dealt are written down before it changes.
    hands = list(game.hands)
    for line in begun:
        hands[line.number - 1] = replace(hands[line.number - 1], chosen_dealer=line.dealer)
    old = [seat.position for seat in game.staying]
    new = {game.seat(player).position: at for player, at in zip(order, old, strict=True)}
    seats = [replace(seat, position=new.get(seat.position, seat.position)) for seat in game.seats]
    return settle(game, replace(game, hands=tuple(hands), seats=_in_order(seats)))


def move_seat(game: Game, player: PlayerId, by: int) -> Game:
    """Swap a player with the neighbour before (-1) or after (+1)."""
    order = [seat.player.id for seat in game.staying]
    at = order.index(_staying_seat(game, player).player.id)
    other = (at + by) % len(order)
    order[at], order[other] = order[other], order[at]
    return reorder(game, order)


def choose_dealer(game: Game, player: PlayerId) -> Game:
    """Give the open hand's deal to this player; it goes on from there."""
    line = game.standings.open
    if player == line.dealer:
        return game
    if player not in line.from_dealer:
        raise Refusal(f"{game.name(player)} is not playing this hand, and so cannot deal it.")
    hand = replace(game.hand(line.number), chosen_dealer=player)
    return settle(game, game.with_hand(line.number, hand))


def seated_from(game: Game, number: int) -> Game:
    """Date every later coming and going back to just before this hand."""
    seats = [
        replace(
            seat,
            first_hand=min(seat.first_hand, number),
            last_hand=None if seat.last_hand is None else min(seat.last_hand, number - 1),
        )
        for seat in game.seats
    ]
    return replace(game, seats=_in_order(seats))


def _check_on(game: Game) -> None:
    if game.standings.over:
        raise Refusal("The game is over. Reopen it to change who is playing.")


def _check_arrival(game: Game, player: Player) -> None:
    _check_on(game)
    if any(seat.player.id == player.id for seat in game.staying):
        raise Refusal(f"{player.name} is already at the table.")
    if len(game.seats) >= limits.SEATS and not _earlier_seat(game, player):
        raise Refusal(f"One score sheet has room for {limits.SEATS} players.")


def _staying_seat(game: Game, player: PlayerId) -> Seat:
    seat = game.seat(player)
    if seat.left:
        raise Refusal(f"{seat.player.name} has already left.")
    return seat


def _earlier_seat(game: Game, player: Player) -> Seat | None:
    return next((seat for seat in game.seats if seat.player.id == player.id), None)


def _next_deal(game: Game) -> int:
    """A hand whose cards are being counted was played without the newcomer."""
    line = game.standings.open
    return line.number + bool(line.points)


def _last_hand(game: Game, seat: Seat) -> int:
    line = game.standings.open
    return line.number if seat.player.id in line.points else line.number - 1


def _vacated(game: Game, seat: Seat) -> Seat:
    return replace(seat, last_hand=_last_hand(game, seat))


def _return_to(game: Game, own: Seat, seats: Iterable[Seat], from_hand: int | None = None) -> Game:
    line, player = game.standings.open, own.player.id
    too_late = (from_hand or _next_deal(game)) > line.number and player not in line.points
    back = replace(
        game, seats=_in_order(replace(s, last_hand=None) if s is own else s for s in seats)
    )
    if too_late:
        back = back.with_absences(line.number, [player])
    return settle(game, back)


def _in_order(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(sorted(seats, key=lambda seat: (seat.position, seat.first_hand, seat.player.id)))


def _seated(game: Game, seats: Iterable[Seat]) -> Game:
    return settle(game, replace(game, seats=_in_order(seats)))
