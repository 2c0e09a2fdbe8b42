"""Chromium as a phone on the Wi-Fi, for the benchmarks and the tests."""

import os
import shutil
from typing import Any

from playwright.sync_api import Browser, Playwright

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
