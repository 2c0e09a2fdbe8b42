import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy_eights.card_reader import read_card, read_cards
from crazy_eights.cards import ACE_TO_KING
from crazy_eights.refusals import Refusal
from crazy_eights.rules.presets import preset_rules

UNO = preset_rules("uno").deck.pack


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("k,8, 3", "K 8 3"),
        ("Ace five", "A 5"),
        ("10♥ + 9s + 2D + queen of clubs", "10 9 2 Q"),
        ("t T tH", "10 10 10"),
        ("King, eight and three.", "K 8 3"),
        ("8♠\ufe0fK♥\ufe0f", "8 K"),
        ("two eights, a pair of jacks", "8 8 J J"),
        ("an eight", "8"),
        ("K\n8\t3\u00a0Ａ", "K 8 3 A"),
        ("2, 8s", "2 8"),
        ("2 8S", "2 8"),
        ("  ", ""),
    ],
)
def test_cards_are_read_as_people_type_and_dictate_them(text, cards):
    assert " ".join(read_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("K Z 3", "Z"),
        ("35", "35"),
        ("K83", "K83"),
        ("1", "1"),
        ("8.5", "8.5"),
        ("queen of cups", "of"),
        ("joker", "joker"),
        ("eights", "eights"),
        ("2 8s", "2 8s"),
        ("a king and a three", "a king"),
        ("8x2", "8x2"),
    ],
)
def test_what_is_unknown_or_reads_two_ways_is_refused_by_name(text, named):
    with pytest.raises(Refusal, match=f"“{named}”"):
        read_cards(text)


def test_each_deck_has_its_own_cards():
    assert read_cards("red 0, draw two, wild draw four, wild4, Skip", UNO) == (
        *("0", "draw2", "wild4", "wild4", "skip"),
    )
    with pytest.raises(Refusal, match="could be a draw card"):
        read_cards("5 +2", UNO)


def test_a_dealt_card_needs_its_suit():
    assert read_card("queen of spades").code == "QS"
    with pytest.raises(Refusal, match="then its suit"):
        read_card("8")


@given(st.text() | st.text("AKQJT0123456789shcdſK♠♥İ ,+.&ofand"))
def test_any_text_gives_cards_or_a_refusal_that_quotes_a_word(text):
    try:
        cards = read_cards(text)
    except Refusal as refusal:
        assert str(refusal).startswith("“")  # noqa: PT017 (either outcome is right)
    else:
        assert set(cards) <= set(ACE_TO_KING)


SPELLINGS = st.sampled_from(ACE_TO_KING).flatmap(
    lambda rank: st.tuples(
        st.just(rank),
        st.sampled_from([rank.value, rank.lower(), rank.word, rank.word.upper()]),
        st.sampled_from(["", "H", "♣", " of spades"]),
    )
)


@given(st.lists(SPELLINGS, max_size=8), st.text("bfgmpvxyz?!-", min_size=1, max_size=6), st.data())
def test_no_word_is_ever_skipped(spelt, stray, data):
    words = [written + suit for _, written, suit in spelt]
    assert read_cards(", ".join(words)) == tuple(rank for rank, _, _ in spelt)

    words.insert(data.draw(st.integers(0, len(words))), stray)
    with pytest.raises(Refusal) as refusal:
        read_cards(", ".join(words))
    assert f"“{stray}”" in str(refusal.value)
