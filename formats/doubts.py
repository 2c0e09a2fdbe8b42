"""Sheets that could be read another way, but hardly ever should be.

A script that sends the sheet of one game has always had it read without these questions, so it
gets the usual reading, and a remark. A person is asked, and so is a script with several games.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from crazy_eights.messages import say
from crazy_eights.refusals import Question
from formats.options import Options


@dataclass(frozen=True)
class Doubt:
    question: Question
    usual: str  # The answer that is taken for granted.


def remarks_on(doubts: Sequence[Doubt], games: int, options: Options) -> list[str]:
    """Say what was taken for granted, unless it may be asked instead."""
    if doubts and (options.asks_freely or games > 1):
        raise doubts[0].question
    return [
        say(
            "{question} It was taken as: {answer}.",
            question=doubt.question.args[0],
            answer=doubt.question.answers[doubt.usual],
        )
        for doubt in doubts
    ]
