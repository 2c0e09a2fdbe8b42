"""What a secure context adds. Browsers count localhost as one; `tests/hosting` uses real HTTPS."""

import shutil

from support import servers
from support.script import Script
from tests.nights import REFERENCE_NIGHT
from tests.scorer import reference_night


def wait_until_kept(phone, path):
    for _ in range(200):
        if phone.page.evaluate(
            "path => caches.match(path, {ignoreVary: true}).then(Boolean)", path
        ):
            return
        phone.page.wait_for_timeout(50)
    raise AssertionError(f"{path} was never kept for offline use.")


def test_the_game_and_its_rules_open_with_no_server_and_an_upgrade_is_never_hidden(
    new_phone, tmp_path
):
    server = servers.laptop(tmp_path / "data")
    server.folder = shutil.copytree(
        servers.ROOT, tmp_path / "app", ignore=shutil.ignore_patterns(".*", "node_modules", "tests")
    )
    with server, Script(server.port) as script:
        script.new_scorebook()
        night = reference_night(script, hands=2)
        phone = new_phone(script.key, base=f"http://localhost:{server.port}")
        wait_until_kept(phone, f"{night.url}/rules")
        phone.score(REFERENCE_NIGHT[2])
        phone.saved()

    phone.go("/current").sees("Hand 4 ·")
    phone.score(REFERENCE_NIGHT[3])
    phone.follow("Rules")
    phone.sees("What leftovers are worth")
    phone.go("/history").sees("No network")

    dock = server.folder / "static/js/game/dock.js"
    dock.write_text(dock.read_text().replace("Who went out?", "Who is out?"))
    with server:
        phone.go(night.url).saved()
        phone.tap("Rematch")
        phone.sees("Who is out?")


def test_the_screen_stays_awake_until_the_game_is_over(new_phone, server, remote):
    night = reference_night(remote, hands=3)
    phone = new_phone(remote.key, base=f"http://localhost:{server.port}")
    phone.page.add_init_script(
        "navigator.wakeLock.request = async () => "
        "(window.awake = true, {release: () => window.awake = false})"
    )
    phone.go(night.url).sees("Hand 4")
    assert phone.page.evaluate("window.awake") is True
    phone.score(REFERENCE_NIGHT[3])
    assert phone.page.evaluate("window.awake") is False
