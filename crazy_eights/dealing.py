"""A digitally dealt hand as part of a game: from the shuffle to its line on the sheet."""

import random
from dataclasses import replace

from crazy_eights import limits
from crazy_eights.cards import Card
from crazy_eights.deal.moves import make_move
from crazy_eights.deal.table import Act, Move, Shuffle, Table, deal
from crazy_eights.game import Game
from crazy_eights.hands import Entry, Kind
from crazy_eights.refusals import Conflict, Missing, Refusal
from crazy_eights.rules import Play
from crazy_eights.scorekeeping import Sent, enter
from crazy_eights.seats import PlayerId

SYSTEM_RANDOM = random.SystemRandom()


def fair_shuffle(cards: list[Card]) -> None:
    SYSTEM_RANDOM.shuffle(cards)


def table_of(game: Game) -> Table:
    if game.table is None:
        raise Missing("No hand has been dealt in this game.")
    return game.table


def play_of(game: Game) -> Play:
    if game.rules.play is None:
        raise Refusal(f"{game.rules.name} is scored here, but not dealt: it needs real cards.")
    return game.rules.play


def deal_hand(game: Game, shuffle: Shuffle = fair_shuffle) -> Game:
    rules, line = game.rules, game.standings.open
    play = play_of(game)
    if game.dealing:
        raise Conflict("This hand has already been dealt.")
    if game.standings.over or line.number > limits.HANDS:
        raise Refusal("The game is over, so there is no hand to deal.")
    if line.points:
        raise Refusal(f"Hand {line.ordinal} is half entered. Complete it before dealing.")
    players = len(line.from_dealer)
    each = rules.deal.round(line.ordinal, players).cards
    table = deal(
        line.from_dealer, rules.deck.packs_for(players), each, play, shuffle, rules.deck.jokers
    )
    return replace(game, table=table)


def take_turn(game: Game, seen: int, move: Move, shuffle: Shuffle = fair_shuffle) -> Game:
    """Make a move from the position numbered `seen`. The last move scores the hand."""
    table = table_of(game)
    if seen == table.move - 1 and move == table.last_move:
        return game
    if seen != table.move:
        raise Conflict("The table has moved on. Look again before you play.")
    if move.player != table.turn and not table.finished:
        raise Refusal(f"It is {game.name(table.turn)}’s turn.")
    table = make_move(table, move, shuffle)
    game = replace(game, table=table)
    return _score(game, table) if table.finished else game


def abandon(game: Game) -> Game:
    """Throw the cards in, without a score."""
    return replace(game, table=None) if game.dealing else game


def tell_seat_freed(game: Game, player: PlayerId) -> Game:
    """Whoever takes the seat next will see its cards, so the whole table is told."""
    freed = Move(player, Act.FREE_SEAT)
    return replace(game, table=game.table and game.table.with_event(freed))


def tell_seat_taken(game: Game, player: PlayerId) -> Game:
    """In mid-hand that shows someone the seat's cards, so the whole table is told."""
    table = game.table
    if table and game.dealing and player in table.hands:
        table = table.with_event(Move(player, Act.TAKE_SEAT))
    return replace(game, table=table)  # Always a new revision, so that the phones look again.


def _score(game: Game, table: Table) -> Game:
    number = game.standings.open.number
    versions = game.hand(number).versions
    sent = [
        Sent(
            player,
            Entry(Kind.CARDS if cards else Kind.OUT, tuple(card.rank for card in cards)),
            len(versions.get(player, ())),
        )
        for player, cards in table.hands.items()
    ]
    return enter(game, number, sent)
