import sys

import pytest

from support import servers
from support.browser import HOST
from tests.engines import browsers
from tests.engines.phone import Phone

SCREENSHOTS = servers.ROOT / "screenshots"
# A process for each, so that neither browser is started twice.
ENGINES = [pytest.param(e, marks=pytest.mark.xdist_group(e)) for e in ("webkit", "firefox")]


@pytest.fixture(scope="package", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for all: each test has a scorebook of its own."""
    program = [sys.executable, "-m", "tests.browser.stacked_deck"]
    with servers.laptop(tmp_path_factory.mktemp("engines") / "served", program) as running:
        yield running


@pytest.fixture(scope="package")
def shared_phone(engine, server, tmp_path_factory):
    """Starting a browser takes longer than most of the tests."""
    base = f"http://{HOST}:{server.port}"
    phone = Phone(getattr(browsers, engine), tmp_path_factory.mktemp(engine), base)
    yield phone
    phone.driver.quit()


@pytest.fixture
def phone(shared_phone, remote):
    """A phone that has opened the invite link of a new scorebook."""
    return shared_phone.go(f"/join/{remote.key}")


@pytest.fixture
def new_phone(engine, tmp_path_factory):
    phones = []

    def pick_up(server, host=HOST):
        base = f"http://{host}:{server.port}"
        phones.append(Phone(getattr(browsers, engine), tmp_path_factory.mktemp(engine), base))
        return phones[-1]

    yield pick_up
    for phone in phones:
        phone.driver.quit()


@pytest.fixture
def look(engine):
    """Check that a screen fits the phone, and leave a picture of it for a person to judge."""

    def at(phone, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        phone.run("return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        phone.driver.save_screenshot(SCREENSHOTS / f"{engine}-{name}.png")
        assert not phone.slides_sideways("html")

    return at
