import pytest
from sqlalchemy import func, select

from crazy_eights.rules.presets import PRESETS
from models import transfer
from models.base import db
from tests.formats.test_backup import JSON, backup_of, untidy_backup
from tests.scorer import ScoredGame


def rows(app):
    with app.app_context():
        tables = db.metadata.tables
        return {
            name: db.session.scalar(select(func.count()).select_from(tables[name]))
            for name in tables
        }


@pytest.fixture
def after_each_batch(monkeypatch):
    def install(action):
        stage = transfer._stage
        monkeypatch.setattr(transfer, "BATCH", 4)
        monkeypatch.setattr(transfer, "_stage", lambda *batch: (stage(*batch), action()))

    return install


def test_an_import_that_fails_half_way_leaves_nothing(app, script, after_each_batch):
    before = rows(app)
    after_each_batch(lambda: 1 / 0)
    assert script.upload(untidy_backup(1), JSON)[0] == 500
    assert rows(app) == before


def test_others_write_during_an_import_and_see_none_of_it_early(app, script, after_each_batch):
    seen = []

    def someone_starts_a_game():
        with app.app_context():
            ScoredGame(script, ["Ann", "Ben"])
            seen.append(len(script.ok("GET", "/api/games")["games"]))

    after_each_batch(someone_starts_a_game)
    assert len(script.upload(untidy_backup(1), JSON)[1]["added"]) == len(PRESETS)
    assert seen[:3] == [1, 2, 3]
    assert [p["name"] for p in script.ok("GET", "/api/players")["players"]].count("Ann") == 1


def test_a_deleted_scorebook_leaves_no_row_and_no_working_link(app, script, visitor):
    script.upload(untidy_backup(1), JSON)
    assert "Nothing was deleted" in visitor.post("/scorebook/delete", confirmation="no").text
    assert b"Ann" in backup_of(script)

    visitor.post("/scorebook/delete", confirmation="Delete ")
    assert set(rows(app).values()) == {0}
    assert script.call("GET", "/api/games")[0] == 401
    assert visitor.get(f"/watch/{script.keys['watch_key']}").status_code == 404
