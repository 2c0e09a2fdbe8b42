import random
from datetime import date

import pytest

from crazy_eights.badges import badges_of, short_names
from crazy_eights.game import start
from crazy_eights.game_settings import rematch
from crazy_eights.rules.presets import STANDARD
from crazy_eights.seats import Player, Seat
from tests.nights import TEN_NAMES, lookalikes

FAMILY = "👨‍👩‍👧"


@pytest.mark.parametrize(
    ("names", "shorts"),
    [
        (["Alexander", "Alexandra", "Abuela"], ["Ale…er", "Ale…ra", "Abuela"]),
        (["Ann B", "Ann C", "Mary Ann"], ["Ann B", "Ann C", "Mary"]),
        (["Sofía Ruiz", "Sofia Lopez"], ["Sofía R", "Sofia L"]),
        (["Christina", "Christiana"], ["Ch…tin…", "Ch…tia…"]),
        ([FAMILY * 8, "🇫🇷" * 8], [FAMILY * 5 + "…", "🇫🇷" * 5 + "…"]),
        (["عبد الرحمن", "عبد الرحيم"], ["عبد…من", "عبد…يم"]),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_the_others(names, shorts):
    assert short_names(names) == shorts


def test_no_two_players_share_a_short_name():
    for seed in range(300):
        names = lookalikes(random.Random(seed))
        assert len(set(short_names(names))) == len(names), names


def colours(seats):
    badges = badges_of(seats)
    return {seat.player.name: badges[seat.player.id].colour for seat in seats}


def seated(names, first_id=1):
    return [Seat(Player(first_id + at, name), at) for at, name in enumerate(names)]


def test_ten_players_have_ten_colours_whatever_their_ids():
    assert sorted(colours(seated(TEN_NAMES)).values()) == list(range(10))
    assert colours(seated(TEN_NAMES)) == colours(seated(TEN_NAMES, first_id=-40))


def test_a_latecomer_takes_nobodys_colour_wherever_they_sit():
    seats, late = seated(TEN_NAMES[:9]), Seat(Player(99, "Zoe"), 0, first_hand=3)
    for at in range(10):
        assert colours([*seats[:at], late, *seats[at:]]).items() > colours(seats).items()


def test_an_eleventh_player_has_the_colour_of_one_who_left():
    left, *others = seated(TEN_NAMES)
    seats = [Seat(left.player, 0, last_hand=2), Seat(Player(99, "Zoe"), 0, first_hand=3), *others]
    assert colours(seats)["Zoe"] == colours(seats)[left.player.name]


def test_a_rematch_keeps_the_colours():
    today = date(2026, 1, 1)
    game = start("a" * 10, STANDARD, [seat.player for seat in seated(TEN_NAMES)], today, dealer=3)
    assert colours(rematch(game, "b" * 10, today).seats) == colours(game.seats)
