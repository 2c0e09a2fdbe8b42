"""Every page and dialog: light, dark, narrow, with large text, and by axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browser import first_load
from tests.nights import OUT, TEN_NAMES
from tests.scorer import ScoredGame, reference_night

AWKWARD = ["Wolfeschlegelsteinhausenberger", "مريم عبد الرحمن", *TEN_NAMES[:8]]
TOO_SMALL = """() => [...document.querySelectorAll('button, select, summary, .button, nav a')]
    .filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest('[inert]'))
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML.slice(0, 80))"""


def every_screen(phone, remote):
    hand = dict.fromkeys(AWKWARD, "K 2") | {"Ann": OUT}
    done = ScoredGame(remote, AWKWARD, [hand | dict.fromkeys(AWKWARD[3:], 50)], target=50)
    game = ScoredGame(remote, AWKWARD, [hand | dict.fromkeys(AWKWARD[3:], 5)])
    player = game.ids[AWKWARD[0]]
    remote.ok("DELETE", (deleted := ScoredGame(remote)).path)
    pages = [
        "/",
        "/history",
        "/history/deleted",
        "/players",
        "/rules",
        "/rules/uno",
        "/house-rules",
    ]
    pages += ["/share", "/links", "/nowhere", deleted.url]
    pages += [f"/scorebook{rest}" for rest in ("", "/name", "/import", "/delete")]
    pages += [f"/players/{player}{rest}" for rest in ("", "/edit", "/merge")]
    pages += [f"{game.url}/{rest}" for rest in ("settings", f"seats?player={player}", "seats/new")]
    for path in pages:
        phone.go(path)
        yield path

    phone.go(done.url).sees("The race")
    yield "result"
    phone.tap("Share result")
    yield "result as text"
    phone.go(game.url)
    for taps in (
        [],
        ["Menu"],
        ["Enter only my own"],
        ["Close", "Ann", phone.key("8")],
        ["More"],
        ["Extra points"],
        ["Close", "More", "Type or dictate"],
        ["Close", phone.key("123"), phone.key("7"), "Menu", "Enter only", "I’m Ben", "Save"],
    ):
        phone.tap(*taps)
        if "Save" in taps:
            phone.sees("No cards add up")
        yield f"game after {taps}"

    phone.go(f"{ScoredGame(remote, AWKWARD).url}/deal").sees("Who plays")
    yield "seats"
    phone.tap("Everyone")
    expect(phone.button("Hal")).to_have_attribute("aria-pressed", "true")
    phone.tap("Deal hand")
    phone.sees("Pass the phone")
    yield "cover"
    phone.tap("Show")
    phone.sees("Your turn")
    yield "own cards"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_and_every_target_is_large_enough(new_phone, remote, scheme):
    phone, axe = new_phone(remote.key, color_scheme=scheme, reduced_motion="reduce"), Axe()
    # The dark pages are the light ones in other colours.
    only = {"runOnly": ["color-contrast", "link-in-text-block"]} if scheme == "dark" else {}
    options, found = {"resultTypes": ["violations"], **only}, {}
    for screen in every_screen(phone, remote):
        broken = axe.run(phone.page, options=options).response["violations"]
        found[screen] = [(rule["id"], rule["nodes"][0]["html"]) for rule in broken]
        found[screen] += phone.page.evaluate(TOO_SMALL)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, 16), (390, 844, 32), (844, 390, 16)]
)
def test_nothing_scrolls_sideways(new_phone, remote, width, height, text):
    phone = new_phone(remote.key, viewport={"width": width, "height": height})
    settings = phone.context.new_cdp_session(phone.page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    widest = "document.documentElement.scrollWidth"
    assert [s for s in every_screen(phone, remote) if phone.page.evaluate(widest) > width] == []


@pytest.mark.parametrize("hands", [3, 4], ids=["in play", "finished"])
def test_the_game_screens_first_load_is_small_and_all_our_own(new_phone, remote, hands):
    night, phone = reference_night(remote, hands), new_phone(remote.key)
    sizes = first_load(phone.page, phone.base + night.url)
    assert all(address.startswith(phone.base) for address in sizes)
    assert 15_000 < sum(sizes.values()) <= 25_000, sizes


def test_a_spreadsheet_is_imported_through_a_question_and_a_preview(new_phone):
    phone = new_phone().go("/scorebook")
    phone.tap("Import a backup")
    sheet = {
        "name": "friday.csv",
        "mimeType": "text/csv",
        "buffer": "Ann;Zoë\n0;20\n10;20".encode("cp1252"),
    }
    phone.page.get_by_label("A backup, or a score sheet").set_input_files(sheet)
    phone.tap("Running totals")
    phone.sees("New players: Ann and Zoë")
    phone.tap("Import 1 game")
    phone.sees_totals({"Ann": 10, "Zoë": 20})


def test_the_names_wait_while_house_rules_are_written(new_phone):
    phone = new_phone()
    phone.tap(phone.page.get_by_label("Player 1"))
    phone.page.keyboard.type("Ann\nBen")
    phone.tap(phone.page.get_by_text("Ann deals"))
    phone.follow("House rules")
    phone.tap("Pip values", "Save and use")
    phone.page.wait_for_url("**/?rules=*")
    phone.tap("Start")
    phone.score({"Ann": OUT, "Ben": "A 7"})
    phone.sees_totals({"Ben": 8})


def test_a_long_game_shows_its_latest_hands_and_the_rest_on_request(new_phone, remote):
    ScoredGame(remote, hands=[{"Ann": OUT, "Ben": "2"}] * 35)
    phone = new_phone(remote.key)
    expect(phone.button("Hand 1, Ben")).to_have_count(0)
    phone.tap("Show the earlier hands")
    expect(phone.button("Hand 1, Ben")).to_have_count(1)
