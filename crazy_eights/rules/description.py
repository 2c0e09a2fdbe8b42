"""Rules in words, from the same parts that score the game."""

from dataclasses import dataclass
from itertools import groupby

from crazy_eights.cards import Rank
from crazy_eights.rules.parts import Ending, Finish, Play, Scoring
from crazy_eights.rules.rules import Rules
from crazy_eights.wording import counted, listed

_JOKERS = "A joker is wild, like an eight: it goes on anything, and you name a suit."


@dataclass(frozen=True)
class Fact:
    """One rule, and whether it departs from the usual one."""

    topic: str
    sentence: str
    differs: bool

    @property
    def convention(self) -> bool:
        """The standard rules are silent on this, so the answer is ours."""
        return self.topic == "Empty stock"


@dataclass(frozen=True)
class Worth:
    """The cards that share one value."""

    points: int
    ranks: tuple[Rank, ...]
    differs: bool


def facts(rules: Rules, usual: Rules) -> list[Fact]:
    """Return the rules as sentences, marked where they are not the `usual` ones."""
    expected = _sentences(usual)
    return [
        Fact(topic, sentence, sentence != expected.get(topic))
        for topic, sentence in _sentences(rules).items()
    ]


def worths(rules: Rules, usual: Rules) -> list[Worth]:
    """Return the card values, dearest first."""
    points = rules.values.points
    dearest_first = sorted(points, key=lambda rank: -points[rank])
    groups = [(value, tuple(ranks)) for value, ranks in groupby(dearest_first, points.__getitem__)]
    return [
        Worth(value, ranks, any(usual.values.points.get(rank) != value for rank in ranks))
        for value, ranks in groups
    ]


def goal(rules: Rules) -> str:
    """Return the finish in the few words that a heading has room for."""
    return finish_in_brief(rules.finish)


def finish_in_brief(finish: Finish) -> str:
    number = finish.number
    return {
        Ending.TARGET: f"to {number}{' a player' if finish.per_player else ''}",
        Ending.HANDS: counted(number, "hand"),
        Ending.LAST_LEFT: f"out at {number}",
        Ending.BIG_HAND: f"{counted(number, 'trick')} wins",
        Ending.ZERO: "first to 0",
        Ending.OPEN: "until you stop",
    }[finish.ending]


def scoring_in_brief(rules: Rules) -> str:
    """Return the one line by which a game is chosen from a list."""
    how = {
        Scoring.HOLDERS: "Leftovers count against you",
        Scoring.WINNER_COLLECTS: "Going out collects the leftovers",
        Scoring.HANDS_WON: "A point for each hand won",
        Scoring.TRICKS: "Tricks against a quota",
        Scoring.EARNED: "The highest total wins",
        Scoring.COUNTDOWN: "Going out lowers your number",
        Scoring.POINTS_HIGH: "Type any numbers; the highest wins",
        Scoring.POINTS_LOW: "Type any numbers; the lowest wins",
    }[rules.scoring]
    if worth := rules.values.points:
        telling = dict.fromkeys([max(worth, key=worth.__getitem__), *({Rank.ACE} & worth.keys())])
        how += ": " + ", ".join(f"{rank.word} {worth[rank]}" for rank in telling)
    return f"{how} · {goal(rules)}"


def _sentences(rules: Rules) -> dict[str, str]:
    fewest, most = rules.fewest_players, rules.most_players
    sentences = {
        "Players": f"Exactly {most}." if fewest == most else f"{fewest} to {most}.",
        "Cards": _deck(rules),
        "The deal": _deal(rules),
        "Jokers": _JOKERS if rules.play and rules.deck.jokers else "",
        **(_play(rules.play) if rules.play else {}),
        "Scoring": _scoring(rules),
        "The finish": _finish(rules),
    }
    return {topic: sentence for topic, sentence in sentences.items() if sentence}


def _deck(rules: Rules) -> str:
    deck = rules.deck
    if not deck.pack:
        return ""
    sentence = f"{counted(deck.packs, 'deck')} of {sum(deck.pack.values())} cards"
    if deck.jokers:
        sentence += f", with {counted(deck.jokers, 'joker')}"
    if deck.doubled_from:
        sentence += f"; {deck.packs * 2} decks for {deck.doubled_from} or more players"
    if deck.joker_for_each_opponent:
        sentence += ", and one joker fewer than there are players"
    return sentence + "."


def _deal(rules: Rules) -> str:
    deal = rules.deal
    if not deal.cards:
        return ""
    if len(deal.series) == 1:
        return deal.series[0].needs + "."
    if deal.series:
        rounds = [f"{r.cards} ({r.needs})" if r.needs else str(r.cards) for r in deal.series]
        return f"Cards each, hand by hand: {', '.join(rounds)}."
    for_two = f", or {deal.cards_for_two} when two play" if deal.cards_for_two else ""
    return f"{counted(deal.cards, 'card')} each{for_two}, starting at the dealer’s left."


def _play(play: Play) -> dict[str, str]:
    when = "Even with a match, you may" if play.draw_with_match else "With no match,"
    how_long = (
        f"up to {counted(play.draw_cap, 'card')}, and pass if you still cannot play"
        if play.draw_cap
        else "until you can play"
    )
    actions = {
        "A queen skips the next player.": play.queen_skips,
        "An ace reverses the direction (with two players it does nothing).": play.ace_reverses,
        "A two makes the next player draw two and miss their turn, unless they add a two; "
        "an eight cannot answer it.": play.two_draws,
    }
    return {
        "Drawing": f"{when} draw {how_long}. You may hold an eight back and draw instead.",
        "Empty stock": (
            "Shuffle the discards, less the top one, into a new stock."
            if play.reshuffle
            else "Play on without drawing; pass if you cannot play."
        ),
        "Action cards": " ".join(sentence for sentence, on in actions.items() if on),
    }


def _scoring(rules: Rules) -> str:
    sentence = {
        Scoring.HOLDERS: "Everyone scores the cards they still hold. Points are penalties.",
        Scoring.WINNER_COLLECTS: (
            "Whoever goes out scores everybody’s leftovers. In a blocked hand the lowest hand "
            "scores its difference from each of the others; tied hands split that, rounded down."
        ),
        Scoring.HANDS_WON: "Going out scores 1. Cards have no value.",
        Scoring.COUNTDOWN: "Going out lowers your own number by 1. Cards have no value.",
        Scoring.TRICKS: (
            f"Tricks taken, less your quota: {listed(map(str, rules.quotas))}, "
            "from the dealer leftwards."
        ),
        **dict.fromkeys(
            (Scoring.EARNED, Scoring.POINTS_HIGH, Scoring.POINTS_LOW),
            "Everyone scores the points written down for them.",
        ),
    }[rules.scoring]
    if cover := rules.values.cover:
        sentence += (
            f" Each {cover.rank.word} may cover one other card, but not the {cover.never.plural}, "
            f"and the two score only as the {cover.rank.word}; the app finds the lowest result. "
            f"Nothing but {cover.rank.plural} scores {cover.alone} each."
        )
    return sentence


def _finish(rules: Rules) -> str:
    number = rules.finish.number
    target = f"{number} times the number of players" if rules.finish.per_player else number
    wins = f"The {'highest' if rules.scoring.highest_wins else 'lowest'} total wins."
    return {
        Ending.TARGET: f"The game ends when a total equals or exceeds {target}. {wins}",
        Ending.HANDS: f"The game is {counted(number, 'hand')} long. {wins}",
        Ending.LAST_LEFT: f"You are out on reaching {target}. The last player left wins.",
        Ending.BIG_HAND: f"Taking {number} or more tricks in one hand wins.",
        Ending.ZERO: f"Everyone starts on {number}. The first to reach 0 wins.",
        Ending.OPEN: f"The game ends when the table stops. {wins}",
    }[rules.finish.ending]
