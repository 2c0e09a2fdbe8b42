import os
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from support import servers
from support.browser import HOST, PHONE, installed_browser, launch
from tests.browser.phone import Phone

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not installed_browser(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "No browser found. Install Chromium or Chrome, or set CHROME to the path of one."
            )
        # The certificates of the HTTPS tests are their own.
        yield launch(playwright, "--ignore-certificate-errors")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for all: each test has a scorebook of its own."""
    program = [sys.executable, "-m", "tests.browser.stacked_deck"]
    with servers.laptop(tmp_path_factory.mktemp("browser") / "served", program) as running:
        yield running


@pytest.fixture
def new_phone(browser, server):
    """Pick up another phone, which has opened the link with this key, if one is given."""
    phones = []

    def pick_up(key=None, base=None, **options):
        context = browser.new_context(**PHONE | options)
        context.set_default_timeout(15_000)
        phones.append(Phone(context, base or f"http://{HOST}:{server.port}"))
        return phones[-1].go(f"/join/{key}" if key else "/")

    yield pick_up
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
