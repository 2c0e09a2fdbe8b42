"""The first screen's other uses, from the server's page and from the phone's own copy."""

from playwright.sync_api import expect

from tests.scorer import ScoredGame


def test_a_newcomer_sees_the_names_start_and_every_use_without_scrolling(new_phone):
    phone = new_phone()
    uses = [phone.button(use) for use in ("Keep score", "Deal on the phones", "Practise")]
    for control in (phone.button("Start"), *uses, phone.link("Learn the rules")):
        expect(control).to_be_in_viewport(ratio=1)
    assert phone.button("Start").bounding_box()["y"] < uses[0].bounding_box()["y"]
    phone.follow("Learn the rules")
    assert phone.page.url.endswith("/rules")


def test_a_newcomer_practises_with_one_tap(new_phone):
    phone = new_phone()
    phone.tap("Practise")
    phone.sees("Your turn")


def test_dealing_is_chosen_before_the_names_and_outlasts_a_refusal(new_phone):
    phone = new_phone()
    phone.tap("Deal on the phones")
    phone.page.keyboard.type("Ann\nann")
    with phone.page.expect_navigation():
        phone.tap("Start dealing")
    phone.page.get_by_label("Player 2").fill("Ben")
    phone.tap("Start dealing")
    phone.page.wait_for_url("**/deal")


def test_keeping_score_is_chosen_after_all(new_phone):
    phone = new_phone()
    phone.tap("Deal on the phones", "Keep score")
    phone.page.keyboard.type("Ann\nBen")
    phone.tap("Start")
    phone.sees("Who went out?")


def test_the_phones_own_copy_deals_once_the_server_is_back(new_phone, remote):
    ScoredGame(remote)
    phone = new_phone(remote.key).ready()
    phone.context.set_offline(True)
    phone.tap("Menu", phone.link("New game"))
    phone.sees("Who’s playing?")
    phone.tap("Ben", "Ann", "Deal on the phones")
    phone.sees("Dealing needs the server")
    phone.context.set_offline(False)
    phone.tap("Deal on the phones")
    phone.page.wait_for_url("**/deal")
    newest, _ = remote.ok("GET", "/api/games")["games"]
    assert [player["name"] for player in newest["players"]] == ["Ben", "Ann"]
