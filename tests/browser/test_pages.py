"""Every page and dialog: light, dark, narrow, with large text, and by axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browser import first_load
from tests.browser.test_deal import with_an_eight
from tests.nights import OUT, TEN_NAMES
from tests.scorer import ScoredGame, reference_night

AWKWARD = ["Wolfeschlegelsteinhausenberger", "مريم عبد الرحمن", *TEN_NAMES[:8]]
TOO_SMALL = """() => [...document.querySelectorAll('button, select, summary, .button, nav a')]
    .filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest('[inert]'))
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML.slice(0, 80))"""
WIDEST = """() => new Promise(requestAnimationFrame)
    .then(() => document.documentElement.scrollWidth)"""
# The dark pages are the light ones in other colours.
SCHEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
# Width, height and text size. The last is the usual one, at which the walk goes on.
SIZES = [(320, 568, 16), (390, 844, 32), (844, 390, 16), (390, 844, 16)]


def every_screen(phone, remote):
    hand = dict.fromkeys(AWKWARD, "K 2") | {"Ann": OUT}
    done = ScoredGame(remote, AWKWARD, [hand | dict.fromkeys(AWKWARD[3:], 50)], target=50)
    game = ScoredGame(remote, AWKWARD, [hand | dict.fromkeys(AWKWARD[3:], 5)])
    player = game.ids[AWKWARD[0]]
    deleted = ScoredGame(remote, [AWKWARD[0], "Bne"])
    typo = deleted.ids["Bne"]
    remote.ok("DELETE", deleted.path)
    phone.go("/house-rules").tap("Save and use")
    phone.page.wait_for_url("**/?rules=*")
    phone.go("/scorebook").tap("Start a scorebook for another group")
    phone.page.wait_for_url("**/name")
    phone.go(f"/join/{remote.key}")
    pages = [
        "/",
        "/history",
        "/history/deleted",
        "/players",
        "/rules",
        "/rules/uno",
        "/house-rules",
    ]
    pages += ["/share", "/links", "/nowhere", deleted.url, "/house-rules/read?rules=House rules"]
    pages += [f"/scorebook{rest}" for rest in ("", "/name", "/import", "/delete")]
    pages += [f"/players/{player}{rest}" for rest in ("", "/edit", "/merge")]
    pages += [
        f"/players/{typo}/remove",
        f"{game.url}/seats/{player}/take-over",
        f"{done.url}/seats",
    ]
    pages += [f"{game.url}/{rest}" for rest in ("settings", f"seats?player={player}", "seats/new")]
    pages += ["/players?from=2020-01-01&to=2019-01-01", "/tv/new"]
    for path in pages:
        phone.go(path)
        yield path
    phone.page.goto(phone.page.locator(".address").inner_text())
    yield "agreeing to a television"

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

    yield from with_no_server(phone, remote)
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
    phone.tap("Menu")
    yield "seats in mid-hand"
    short = ScoredGame(remote, AWKWARD, target=1)
    for player in short.ids.values():
        remote.ok("POST", f"{short.path}/seats/{player}", {"computer": True})
    remote.ok("POST", f"{short.path}/deal", {})
    phone.go(f"{short.url}/deal").sees("Play again")
    yield "leftovers and the winner"
    with_an_eight(phone, remote, AWKWARD[:2])
    yield "calling a suit"


def with_no_server(phone, remote):
    phone.go(ScoredGame(remote, AWKWARD[:4], rules="countdown").url).sees("wild")
    yield "countdown"
    game = ScoredGame(remote, AWKWARD[:4], rules="points-high", teams=[[0, 2], [1, 3]])
    phone.go(game.url).ready().context.set_offline(True)
    phone.tap(phone.key("7"), "Next", phone.key("5"), "Save")
    yield "plain points in pairs, waiting"
    phone.tap("Menu", phone.link("end game"))
    yield "the finish"
    phone.tap("Close", "Menu", phone.link("New game"), phone.page.locator("summary"))
    yield "the phone's own first screen"
    phone.tap(phone.link("Players"), phone.link("new address"))
    yield "a new address"
    phone.tap(phone.link("History"), phone.link("waiting on this phone"))
    game.play(**dict.fromkeys(AWKWARD[:2], 1))
    phone.context.set_offline(False)
    phone.sees("Which is right?")
    yield "a disagreement"
    phone.tap("Keep theirs")


def faults(page, axe, settings):
    """Look at the screen as it stands in each colour scheme and at each size."""
    found = page.evaluate(TOO_SMALL)
    for scheme, rules in SCHEMES.items():
        page.emulate_media(color_scheme=scheme)
        broken = axe.run(page, options={"resultTypes": ["violations"], **rules}).response
        found += [(scheme, rule["id"], rule["nodes"][0]["html"]) for rule in broken["violations"]]
    for width, height, text in SIZES:
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.set_viewport_size({"width": width, "height": height})
        if page.evaluate(WIDEST) > width:
            found.append(f"scrolls sideways at {width}x{height} with {text} px text")
    return found


def test_every_screen_passes_axe_has_large_targets_and_never_scrolls_sideways(new_phone, remote):
    phone, axe = new_phone(remote.key, reduced_motion="reduce"), Axe()
    settings = phone.context.new_cdp_session(phone.page)
    found = {screen: faults(phone.page, axe, settings) for screen in every_screen(phone, remote)}
    assert {screen: each for screen, each in found.items() if each} == {}


@pytest.mark.parametrize("hands", [3, 4], ids=["in play", "finished"])
def test_the_game_screens_first_load_is_small_and_all_our_own(new_phone, remote, hands):
    night, phone = reference_night(remote, hands), new_phone(remote.key)
    first, rest = first_load(phone.page, phone.base + night.url)
    assert all(address.startswith(phone.base) for address in first)
    assert 15_000 < sum(first.values()) <= 25_000, first
    assert 15_000 < sum(rest.values()) <= 120_000 - 25_000, rest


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


def test_house_rules_show_only_the_number_of_the_ending_that_is_chosen(new_phone):
    page = new_phone().go("/house-rules").page
    target, hands = (page.get_by_role("textbox", name=name) for name in ("Target", "Number of"))
    expect(target).to_have_value("500")
    expect(hands).to_be_hidden()
    page.get_by_role("radio", name="After a number of hands").check()
    expect(hands).to_have_value("")
    expect(target).to_be_hidden()
