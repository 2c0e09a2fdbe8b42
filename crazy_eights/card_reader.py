"""Cards as people type or dictate them. A word is read or refused, never skipped or guessed."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from crazy_eights.cards import ACE_TO_KING, Card, Rank, Suit
from crazy_eights.refusals import Refusal
from crazy_eights.wording import quoted

_SPOKEN = {rank.word: rank for rank in Rank} | {
    "deuce": Rank.TWO,
    "draw 2": Rank.DRAW_TWO,
    "plus two": Rank.DRAW_TWO,
    "draw four": Rank.WILD_FOUR,
    "draw 4": Rank.WILD_FOUR,
    "plus four": Rank.WILD_FOUR,
    "wild draw four": Rank.WILD_FOUR,
    "wild draw 4": Rank.WILD_FOUR,
}
_WRITTEN = {rank.lower(): rank for rank in Rank} | {"t": Rank.TEN, "rev": Rank.REVERSE}
_RANKS = _SPOKEN | _WRITTEN
_PLURALS = {rank.plural: rank for rank in Rank}
_COUNTS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4, "a pair of": 2, "pair of": 2}
_SUITS = {
    spelling: suit
    for suit, outline in zip(Suit, "♤♡♧♢", strict=True)
    for spelling in (suit.lower(), suit.symbol, outline, suit.word, suit.word + "s")
} | {"❤": Suit.HEART}


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_SYMBOL = "[♠♥♣♦♤♡♧♢❤]"
# An s after a word is no suit: "kings" is not the king of spades.
_SUIT = rf"(?<![a-z]{{2}})s|[hcd]| ?{_SYMBOL}| (?:of )?(?:spade|heart|club|diamond)s?"
_END = rf"(?=[ ,;+&]|\.(?!\d)|$|(?<={_SYMBOL}))"
_ARTICLE_OR_ACE = rf"\ba (?:{_any_of(_SPOKEN)})\b"
_GAP = re.compile(r"(?:[ ,;+&.]|and\b)*", re.IGNORECASE)
_CARDS = re.compile(
    rf"(?:(?P<count>{_any_of(_COUNTS)}) (?P<plural>{_any_of(_PLURALS)})"
    rf"|(?:an (?=ace|eight|8))?(?:(?:red|yellow|green|blue) )?"
    rf"(?P<rank>{_any_of(_RANKS)})(?P<suit>{_SUIT})?){_END}",
    re.IGNORECASE | re.ASCII,
)


def read_cards(text: str, deck: Collection[Rank] = ACE_TO_KING) -> tuple[Rank, ...]:
    """Return the ranks of the cards named in the text.

    >>> " ".join(read_cards("10♥ + 9s, queen of clubs and two eights."))
    '10 9 Q 8 8'
    """
    line = _one_line(text)
    found = list(_scan(line))
    ranks: list[Rank] = []
    for match in found:
        if match["plural"]:
            rank, count = _PLURALS[match["plural"].lower()], _COUNTS[match["count"].lower()]
        else:
            rank, count = _RANKS[match["rank"].lower()], 1
        if rank not in deck:
            raise Refusal(f"{quoted(match[0])} is not a card in this game.")
        ranks += [rank] * count
    _refuse_double_meanings(line, deck, suits=sum(bool(match["suit"]) for match in found))
    return tuple(ranks)


def read_card(text: str) -> Card:
    """Return the one card, with its suit, that the text names.

    >>> print(read_card("10h"))
    10♥
    """
    match = _CARDS.fullmatch(_one_line(text))
    if match and _RANKS.get((match["rank"] or "").lower()) is Rank.JOKER:
        return Card(Rank.JOKER, None)
    if not match or not match["suit"]:
        raise Refusal(f"{quoted(text)} is not a card. Write its rank, then its suit: 10H or QS.")
    return Card(_RANKS[match["rank"].lower()], read_suit(match["suit"].split()[-1]))


def read_suit(text: str) -> Suit:
    """Return the suit named by a letter, a symbol or a word."""
    if suit := _SUITS.get(_one_line(text).lower()):
        return suit
    raise Refusal(f"{quoted(text)} is not a suit. Use S, H, C or D.")


def _one_line(text: str) -> str:
    plain = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))
    return " ".join(re.sub(r"[\r\n]+", ", ", plain.strip()).split())


def _scan(line: str) -> Iterator[re.Match[str]]:
    at = 0
    while (gap := _GAP.match(line, at)) and (at := gap.end()) < len(line):
        match = _CARDS.match(line, at)
        if not match:
            raise _unknown(re.split("[ ,;+&]", line[at:], maxsplit=1)[0].rstrip("."))
        yield match
        at = match.end()


def _unknown(word: str) -> Refusal:
    if word.isdigit():
        return Refusal(
            f"{quoted(word)} is not a card. Put spaces between cards, or enter it as a total."
        )
    return Refusal(f"{quoted(word)} is not a card. Write cards like “K 8 3” or “king, eight”.")


def _refuse_double_meanings(line: str, deck: Collection[Rank], suits: int) -> None:
    doubts = {_ARTICLE_OR_ACE: "one card, or an ace and another"}
    if suits == 1:
        doubts[r"\b(?:[234]|two|three|four) (?:[2-9]|10|[ajqk])(?-i:s)\b"] = (
            "several of a kind, or two cards of which one is a spade"
        )
    if Rank.WILD_FOUR in deck:
        doubts[r"(?<![^ ,])\+[24]\b"] = "a draw card (write draw2 or wild4), or a number"
        doubts[r"\bwild four\b"] = "one card (write wild4), or two"
    for pattern, meanings in doubts.items():
        if doubt := re.search(pattern, line, re.IGNORECASE):
            raise Refusal(
                f"{quoted(doubt[0])} could be {meanings}. Name each card, with commas between."
            )
