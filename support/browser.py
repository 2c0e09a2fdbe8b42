"""Chromium as a phone on the Wi-Fi, for the benchmarks and the tests."""

import os
import shutil
from collections import Counter
from typing import Any

from playwright.sync_api import Browser, Page, Playwright

# Browsers trust 127.0.0.1 as they do HTTPS, which would hide what plain http lacks.
HOST = "table.test"
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
_USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def installed_browser(playwright: Playwright) -> str | None:
    places = (os.environ.get("CHROME", ""), *_USUAL_PLACES, playwright.chromium.executable_path)
    return next((found for place in places if (found := shutil.which(place))), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=installed_browser(playwright), args=[rules, "--no-proxy-server", *flags]
    )


def first_load(page: Page, address: str) -> dict[str, int]:
    """Return the bytes on the wire, headers included, of each thing that a cold load fetches."""
    network = page.context.new_cdp_session(page)
    addresses: dict[str, str] = {}
    sizes: Counter[str] = Counter()

    def note(event: dict[str, Any]) -> None:
        if "request" in event:
            addresses[event["requestId"]] = event["request"]["url"]
            sizes[event["request"]["url"]] += 0
        elif event["requestId"] in addresses:
            sizes[addresses[event["requestId"]]] += int(event["encodedDataLength"])

    page.goto("about:blank")
    network.on("Network.requestWillBeSent", note)
    network.on("Network.loadingFinished", note)
    network.send("Network.enable")
    network.send("Network.clearBrowserCache")
    page.goto(address)
    page.wait_for_timeout(1000)
    return dict(sizes)
