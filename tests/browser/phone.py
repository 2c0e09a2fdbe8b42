"""A person with a phone. Controls are found by role and name, and every gesture is counted."""

import re

from playwright.sync_api import expect

from tests.nights import OUT


class Phone:
    def __init__(self, context, base):
        self.context, self.base = context, base
        self.gestures = 0
        self.errors = []
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_policy_breach)

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def go(self, path):
        self.page.goto(self.base + path)
        return self

    def button(self, starts):
        return self.page.get_by_role("button", name=re.compile(rf"^{re.escape(starts)}(?!\w)"))

    def row(self, name):
        rows = self.page.get_by_role("list", name="Players").get_by_role("listitem")
        return rows.filter(has=self.page.get_by_text(name, exact=True))

    def key(self, rank):
        keypad = self.page.get_by_role("group", name=re.compile("^(Cards|Tricks)$"))
        return keypad.get_by_role("button", name=re.compile(rf"^{re.escape(rank)}(?!\w)"))

    def tap(self, *targets):
        for target in targets:
            self.gestures += 1
            (self.button(target) if isinstance(target, str) else target).tap()

    def follow(self, link):
        with self.page.expect_navigation():
            self.tap(self.page.get_by_role("link", name=link))

    def type(self, *keys):
        for key in keys:
            self.gestures += 1
            self.page.keyboard.press(key)

    def cards(self, cards):
        self.tap(*map(self.key, cards.split()))

    def flick(self, rank):
        self.gestures += 1
        box = self.key(rank).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch = self.context.new_cdp_session(self.page)
        for kind, rise in [("touchStart", 0), ("touchMove", 20), ("touchMove", 50)]:
            points = [{"x": x, "y": y - rise}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.detach()

    def score(self, hand, flicking=False):
        self.tap(next(name for name, said in hand.items() if said == OUT))
        holders = [said for said in hand.values() if said != OUT]
        for at, cards in enumerate(holders, 1):
            if flicking:
                *first, last = cards.split()
                self.cards(" ".join(first))
                self.flick(last)
            else:
                self.cards(cards)
                self.tap("Save" if at == len(holders) else "Next")

    def claim_to_be(self, name):
        self.tap("Menu", "Enter only my own cards", f"I’m {name}")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def sees_totals(self, totals):
        for name, total in totals.items():
            expect(self.row(name).locator(".total")).to_have_text(str(total))

    def saved(self):
        """Wait until the server has all that this phone entered."""
        waiting = "Object.keys(localStorage).some(key => key.endsWith('outbox'))"
        for _ in range(300):
            if not self.page.evaluate(waiting):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("A hand is still waiting on the phone.")
