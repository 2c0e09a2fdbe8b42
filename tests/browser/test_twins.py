"""The phone counts as the server does."""

import json
import random

from crazy_eights.rules.presets import PRESETS
from tests.evenings import untidy_game
from views.api.game_json import game_json

RECOUNT = """async (games) => {
    const { recount } = await import("/static/js/standings.js");
    const all = games.map((game) => JSON.parse(game)).map(recount);
    return JSON.stringify(all.map(({ counted, open, ...standings }) => ({
        ...standings,
        lines: [...counted, open]
            .map((l) => [l.number, l.ordinal, l.fromDealer, l.missing, l.points]),
    })));
}"""


def expected(standings):
    lines = (*standings.counted, standings.open)
    figures = {name: getattr(standings, name) for name in ("totals", "reached", "places", "over")}
    figures["lines"] = [[n.number, n.ordinal, n.from_dealer, n.missing, n.points] for n in lines]
    return json.loads(json.dumps(figures))


def test_the_phones_points_and_standings_agree_with_the_servers_in_every_preset(new_phone):
    page = new_phone().page
    for key, preset in PRESETS.items():
        games = [untidy_game(preset.rules, random.Random(seed), steps=25) for seed in range(30)]
        assert sum(len(game.standings.counted) for game in games) > 30
        counted = json.loads(page.evaluate(RECOUNT, [game_json(game).decode() for game in games]))
        assert counted == [expected(game.standings) for game in games], key
