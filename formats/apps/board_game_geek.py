"""The XML of a BoardGameGeek user's plays."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from formats.apps.logged import Skipped, day_of, distinct, from_totals
from formats.options import Options
from formats.plays import Play


def read_plays(elements: Iterable[Element], options: Options) -> Iterator[Play | Skipped]:
    for logged in elements:
        players, game = logged.findall("players/player"), logged.find("item")
        names = distinct(each.get("name") or each.get("username", "") for each in players)
        play = Play(
            names=names,
            hands=[],
            played_on=day_of(logged.get("date", ""), options),
            title="" if game is None else game.get("name", "").strip(),
            key=logged.get("id", "").encode(),
            winners={n for n, each in zip(names, players, strict=True) if each.get("win") == "1"},
            finished=logged.get("incomplete") != "1",
        )
        yield from_totals(play, [each.get("score", "") for each in players])
