"""A whole scorebook as one JSON file, without its keys or anyone's dealt cards."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import msgspec

from crazy_eights import limits
from crazy_eights.game import Game, check_players
from crazy_eights.hand_checks import check_fits, check_hand
from crazy_eights.hands import Entry, Hand
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Rules
from crazy_eights.seats import Player, PlayerId, Seat
from crazy_eights.text import name_key, read_name, read_names, read_note, tidy
from formats.backup_layout import (
    FORMAT,
    VERSION,
    BackupLayout,
    EntryLayout,
    GameLayout,
    HandLayout,
    Label,
    SeatLayout,
)
from formats.typed_json import decode


@dataclass(frozen=True)
class Contents:
    """What a file brings. Player ids mean something only within their own game."""

    games: Sequence[Game]
    house_rules: Sequence[Rules] = ()
    retired: Collection[str] = ()


def write_backup(
    games: Iterable[Game], house_rules: Sequence[Rules], retired: Sequence[str]
) -> Iterator[bytes]:
    """Yield the file a game at a time, so that a big scorebook is never all in memory."""
    encode = msgspec.json.encode
    rules: dict[bytes, int] = {}
    yield b'{"format":%b,"version":%d,"games":[' % (encode(FORMAT), VERSION)
    for count, game in enumerate(games):
        index = rules.setdefault(encode(game.rules), len(rules))
        yield (b",\n" if count else b"\n") + encode(_game_layout(game, index))
    rest = (b",".join(rules), encode(house_rules), encode(retired))
    yield b'\n],"rules":[%b],"house_rules":%b,"retired":%b}\n' % rest


def read_backup(body: bytes) -> Contents:
    label = decode(body, Label)
    if label.format != FORMAT or label.version < 1:
        raise Refusal("That is not a Crazy Eights backup.")
    if label.version > VERSION:
        raise Refusal(
            f"That backup is from a newer version of Crazy Eights (format {label.version}). "
            "Upgrade this one to import it."
        )
    backup = decode(body, BackupLayout)
    rules = [_checked(each) for each in backup.rules]
    games: dict[str, Game] = {}
    for number, raw in enumerate(backup.games, 1):
        time.sleep(0)  # Lets other requests in, even on a server without real threads.
        try:
            game = _game(decode(raw, GameLayout), rules)
        except Refusal as refusal:
            raise Refusal(f"Game {number} of the backup is damaged. {refusal}") from None
        if games.setdefault(game.id, game) is not game:
            raise Refusal(f"Game {number} of the backup has the same id as an earlier one.")
    house_rules = {name_key(each.name): each for each in map(_checked, backup.house_rules)}
    return Contents(list(games.values()), list(house_rules.values()), set(backup.retired))


def _game_layout(game: Game, rules: int) -> GameLayout:
    # Ids differ from server to server, so they must not decide the order.
    seats = sorted(game.seats, key=lambda seat: (seat.position, seat.first_hand, seat.player.name))
    index: dict[PlayerId | None, int] = {seat.player.id: at for at, seat in enumerate(seats)}
    hands = [
        HandLayout(
            [
                EntryLayout(at, e.kind, e.at, e.cards, e.amount, e.extra, e.reason)
                for at, seat in enumerate(seats)
                for e in hand.versions.get(seat.player.id, ())
            ],
            index.get(hand.chosen_dealer),
            hand.note,
        )
        for hand in game.hands
    ]
    layouts = [
        SeatLayout(s.player.name, s.position, s.first_hand, s.last_hand, s.start) for s in seats
    ]
    return GameLayout(
        game.id, game.played_on, rules, layouts, hands, game.note, game.ended, game.deleted
    )


def _checked(rules: Rules) -> Rules:
    return replace(rules, name=read_name(rules.name))


@lru_cache(maxsize=64)  # A scorebook's games are mostly the same few tables.
def _names(*names: str) -> list[str]:
    return read_names(list(names))


def _game(layout: GameLayout, all_rules: Sequence[Rules]) -> Game:
    if layout.rules >= len(all_rules):
        raise Refusal("Its rules are missing.")
    rules, names = all_rules[layout.rules], _names(*(seat.name for seat in layout.seats))
    seats = [
        Seat(Player(at, names[at]), seat.position, seat.first_hand, seat.last_hand, seat.start)
        for at, seat in enumerate(layout.seats)
    ]
    game = Game(
        id=layout.id,
        rules=rules,
        seats=tuple(sorted(seats, key=lambda seat: seat.position)),
        played_on=layout.played_on,
        hands=tuple(_hand(hand, names, rules) for hand in layout.hands),
        note=read_note(layout.note),
        ended=layout.ended,
        deleted=layout.deleted,
    )
    if len({seat.position for seat in game.staying}) != len(game.staying) or len(game.staying) < 2:
        raise Refusal("It needs two or more players, each in a seat of their own.")
    line = game.standings.open
    if any(hand.played for hand in game.hands[line.number :]):
        raise Refusal(f"Hand {line.ordinal} is incomplete, but is not the last.")
    check_players(game)
    for counted in game.standings.counted:
        check_hand(game, counted)
    return game


def _hand(layout: HandLayout, names: Sequence[str], rules: Rules) -> Hand:
    if any(seat >= len(names) for seat in (layout.dealer or 0, *(e.seat for e in layout.entries))):
        raise Refusal("A hand names a seat that the game does not have.")
    versions: dict[PlayerId, list[Entry]] = {}
    for each in layout.entries:
        if not limits.FIRST_DAY <= each.at.date() < limits.LAST_DAY:
            raise Refusal(f"Check the year in the time {each.at}.")
        reason = each.reason and tidy(each.reason, "reason", limits.REASON_LENGTH)
        entry = Entry(each.kind, each.cards, each.amount, each.extra, reason, each.at)
        check_fits(rules, names[each.seat], entry)
        versions.setdefault(each.seat, []).append(entry)
    note = layout.note and read_note(layout.note)
    return Hand({seat: tuple(each) for seat, each in versions.items()}, layout.dealer, note)
