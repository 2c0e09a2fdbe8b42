"""What lets a phone go on alone, and come back."""

import re

import pytest

from support.script import Script
from tests.callers import Caller, Visitor
from tests.nights import OUT
from tests.scorer import ScoredGame
from views.addresses import own_name


def send(visitor, path, body):
    return visitor.client.post(
        f"/api/phone{path}", json=body, headers={"X-CSRFToken": visitor.token}
    )


def started(like, game_id, **more):
    game = {"id": game_id, "players": ["ann", "Zoe"], "dealer": 1, "played_on": "2026-03-14"}
    return game | {"rules": like.json["rules"]["stored"], **more}


@pytest.fixture
def finished(script):
    return ScoredGame(script, hands=[{"Ann": OUT, "Ben": "8"}], target=50)


def test_a_game_from_a_phone_is_made_once_whatever_has_happened_to_it(script, visitor, finished):
    body = started(finished, "aaaaaaaaaa")
    game = send(visitor, "/games", body).json
    assert (game["players"][0]["id"], game["played_on"]) == (finished.ids["Ann"], "2026-03-14")
    script.ok("PATCH", "/api/games/aaaaaaaaaa", {"target": 900})
    assert send(visitor, "/games", body).json["target"] == 900
    assert len(script.ok("GET", "/api/games")["games"]) == 2


def test_an_empty_rematch_joins_the_one_under_way_and_one_with_hands_stays_apart(visitor, finished):
    ids = [
        send(visitor, "/games", started(finished, letter * 10, follows=finished.id, joins=joins))
        for letter, joins in (("a", True), ("b", True), ("c", False))
    ]
    assert [answer.json["id"][0] for answer in ids] == ["a", "a", "c"]
    assert finished.json["rematch"] == "a" * 10


def test_a_phone_cannot_reach_another_groups_game_by_its_id(app, finished):
    other, before = Visitor(app, Caller(app).new_scorebook().key), finished.json
    game = send(other, "/games", started(finished, finished.id, follows=finished.id, joins=True))
    assert (game.json["id"] != finished.id, game.json["hands"], finished.json) == (True, [], before)


def test_a_look_says_whether_the_game_the_scorebook_or_the_link_is_gone(
    app, script, visitor, finished
):
    def look(phone, game_id):
        return phone.get(f"/api/phone/games/{game_id}?book=1").status_code

    outsider = Visitor(app, Caller(app).new_scorebook().key)
    script.ok("DELETE", finished.path)
    assert [look(visitor, finished.id), look(visitor, "z" * 10)] == [410, 404]
    assert [look(outsider, finished.id), look(outsider, "z" * 10)] == [401, 401]


def test_the_phones_own_copy_is_the_same_for_everyone_and_names_only_files_that_it_stores(
    app, visitor, finished
):
    address = visitor.get("/manifest.webmanifest").json["start_url"]
    page, files = visitor.get(address), visitor.get("/play/files").json["files"]
    assert page.text == Visitor(app).get(address).text
    assert ("immutable" in page.headers["Cache-Control"], "Cookie" in page.vary) == (True, False)
    named = {file for file in re.findall(r'"(/assets/[^"]+)', page.text) if ".png" not in file}
    assert named == set(files)
    assert {visitor.get(file).status_code for file in files} == {200}


@pytest.fixture
def laptop(own_app):
    own_app.config["LISTENING_ON"] = "0.0.0.0"
    return own_app


def test_only_this_installation_can_answer_a_phones_challenge(laptop, open_app, tmp_path):
    home = Visitor(laptop, Caller(laptop).new_scorebook().key).get("/api/phone").json["home"]
    proofs = [
        each.test_client().get(f"/api/phone/proof?challenge={home['challenge']}").json["answer"]
        for each in (laptop, open_app(tmp_path / "another"))
    ]
    assert [proof == home["answer"] for proof in proofs] == [True, False]


def test_a_ticket_opens_its_own_scorebooks_while_their_links_last_and_no_other(laptop):
    ours, theirs = (Caller(laptop).new_scorebook() for _ in range(2))
    game, phone = ScoredGame(ours), Visitor(laptop, ours.key)
    ticket, strangers = (
        each.get("/api/phone").json["home"]["ticket"]
        for each in (phone, Visitor(laptop, theirs.key))
    )

    def moved(ticket, visitor):
        status = send(visitor, "/move", {"ticket": ticket, "games": {game.id: 1}}).status_code
        return status, visitor.get(game.url).status_code

    assert moved(ticket, Visitor(laptop)) == (200, 200)
    assert moved(ticket[:-2], Visitor(laptop)) == (422, 404)
    assert moved(strangers, Visitor(laptop, ours.key))[0] == 403
    phone.post("/share/invite/reset")
    assert moved(ticket, Visitor(laptop)) == (200, 404)


def test_links_keep_the_numeric_address_on_a_phone_that_has_moved(app, monkeypatch):
    monkeypatch.setattr("views.addresses.lan_addresses", lambda _: ["192.0.2.7"])
    made = app.test_client().post("/api/scorebooks", base_url=f"http://{own_name()}:8808")
    assert made.json["invite_url"].startswith("http://192.0.2.7:8808/")


def test_only_a_stream_that_asks_hears_of_other_games(remote):
    game = ScoredGame(remote)
    with Script(remote.port, remote.key) as one, Script(remote.port, remote.key) as other:
        streams = [
            one.send("GET", f"{game.path}/events?others"),
            other.send("GET", f"{game.path}/events"),
        ]
        ScoredGame(remote)
        game.change(note="Next")
        heard = [b"".join(iter(stream.readline, b"data: 2\n")) for stream in streams]
    assert [b"started" in each for each in heard] == [True, False]
