"""Games leaving and entering a scorebook in bulk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import aliased

from crazy_eights.game import Game, new_game_id
from crazy_eights.hands import Hand
from crazy_eights.seats import Player, PlayerId
from crazy_eights.text import name_key
from formats.backup import Contents
from models.base import db
from models.hub import News
from models.loading import load_games
from models.players import hand_games_over, new_player, roster
from models.saved_rules import MOST_SAVED, add_rules, saved_rules
from models.scorebooks import delete_scorebook, lock_scorebook, new_key
from models.storing import insert_games
from models.tables import GameRow, PlayerRow, ScorebookRow
from models.transactions import writing

BATCH = 50  # Games to a transaction: short enough that a table's saves get in between.


@dataclass(frozen=True)
class Plan:
    """What an import would do."""

    games: list[Game]
    skipped: int
    known_names: list[str]
    new_names: list[str]


def every_game(scorebook_id: int) -> Iterator[Game]:
    """Yield the games, deleted ones too, oldest first and under the ids that backups know."""
    games = select(GameRow.id, GameRow.origin).where(GameRow.scorebook_id == scorebook_id)
    rows = db.session.execute(games.order_by(GameRow.played_on, GameRow.id)).all()
    for at in range(0, len(rows), BATCH):
        origins = dict(rows[at : at + BATCH])
        loaded = load_games(origins)
        yield from (replace(loaded[row], id=origins[row]) for row in origins if row in loaded)


def plan_import(scorebook_id: int, contents: Contents) -> Plan:
    origins = select(GameRow.origin).where(GameRow.scorebook_id == scorebook_id)
    here = set(db.session.scalars(origins))
    games = [game for game in contents.games if game.id not in here]
    known = {player.name_key: player.name for player in roster(scorebook_id)}
    names = {name_key(s.player.name): s.player.name for game in games for s in game.seats}
    return Plan(
        games=games,
        skipped=len(contents.games) - len(games),
        known_names=[known[key] for key in names if key in known],
        new_names=[name for key, name in names.items() if key not in known],
    )


def import_games(scorebook_id: int, contents: Contents) -> list[str]:
    """Add the games that the scorebook lacks, all or none, and return their ids.

    One long transaction would hold up every table on the server. So the games gather, a batch
    at a time, in a hidden scorebook, and move over in one short step.
    """
    _clear_abandoned_staging()
    plan = plan_import(scorebook_id, contents)
    staging = ScorebookRow(
        name="", edit_key=new_key(), watch_key=new_key(), staging_since=datetime.now(UTC)
    )
    with writing():
        db.session.add(staging)
        db.session.flush()
        rows = [new_player(staging.id, name, name in contents.retired) for name in plan.new_names]
    staging_id = staging.id
    try:
        players = {row.name_key: Player(row.id, row.name) for row in rows + roster(scorebook_id)}
        for at in range(0, len(plan.games), BATCH):
            _stage(staging_id, plan.games[at : at + BATCH], players)
        return _move_in(staging_id, scorebook_id, contents)
    finally:
        delete_scorebook(staging_id)


def _stage(staging_id: int, games: Sequence[Game], players: Mapping[str, Player]) -> None:
    # A game keeps its id, and so its address, unless this server has given that to another.
    ids = select(GameRow.public_id).where(GameRow.public_id.in_([game.id for game in games]))
    local = [(game.id, _with_players(game, players)) for game in games]
    with writing():
        taken = set(db.session.scalars(ids))
        insert_games(
            staging_id,
            [(at, replace(game, id=new_game_id()) if at in taken else game) for at, game in local],
        )


def _with_players(game: Game, players: Mapping[str, Player]) -> Game:
    local = {seat.player.id: players[name_key(seat.player.name)] for seat in game.seats}
    ids: dict[PlayerId | None, PlayerId] = {old: player.id for old, player in local.items()}
    return replace(
        game,
        seats=tuple(replace(seat, player=local[seat.player.id]) for seat in game.seats),
        hands=tuple(
            Hand(
                {ids[p]: v for p, v in hand.versions.items()},
                ids.get(hand.chosen_dealer),
                hand.note,
            )
            for hand in game.hands
        ),
    )


def _move_in(staging_id: int, scorebook_id: int, contents: Contents) -> list[str]:
    """Move what was staged. Whatever someone else added meanwhile is not doubled."""
    with writing() as news:
        lock_scorebook(scorebook_id)
        known = {row.name_key: Player(row.id, row.name) for row in roster(scorebook_id)}
        for player in roster(staging_id):
            if player.name_key in known:
                hand_games_over(player.id, known[player.name_key])
        staged = update(PlayerRow).where(PlayerRow.scorebook_id == staging_id)
        db.session.execute(staged.values(scorebook_id=scorebook_id))

        kept = saved_rules(scorebook_id)
        new_rules = [rules for rules in contents.house_rules if name_key(rules.name) not in kept]
        for rules in new_rules[: MOST_SAVED - len(kept)]:
            add_rules(scorebook_id, rules)

        here = aliased(GameRow)
        origins = select(here.origin).where(here.scorebook_id == scorebook_id)
        moved = (
            update(GameRow)
            .where(GameRow.scorebook_id == staging_id, GameRow.origin.not_in(origins))
            .values(scorebook_id=scorebook_id)
            .returning(GameRow.id, GameRow.public_id)
        )
        news.append(News(scorebook_id))
        return [public_id for _, public_id in sorted(db.session.connection().execute(moved))]


def _clear_abandoned_staging() -> None:
    """A crash in mid-import leaves its hidden scorebook behind."""
    yesterday = datetime.now(UTC) - timedelta(days=1)
    abandoned = select(ScorebookRow.id).where(ScorebookRow.staging_since < yesterday)
    for scorebook_id in db.session.scalars(abandoned).all():
        delete_scorebook(scorebook_id)
