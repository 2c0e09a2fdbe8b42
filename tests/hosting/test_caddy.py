"""A household's way to HTTPS: the shipped Caddyfile, with its own certificate, before SQLite."""

import os
import subprocess
import time

import pytest

from support import servers
from support.browser import HOST
from tests.browser.evening import play_an_evening_with_no_server

ON_LOOPBACK_ALONE = "{\n admin off\n skip_install_trust\n auto_https disable_redirects\n log {"


@pytest.fixture
def laptop(tmp_path):
    return servers.laptop(tmp_path / "data", CRAZY_EIGHTS_PROXIES="1")


@pytest.fixture
def site(laptop, tmp_path):
    port, site = servers.free_port(), (servers.ROOT / "deploy/Caddyfile").read_text()
    for shipped, ours in {
        "{\n\tlog {": ON_LOOPBACK_ALONE,
        "cards.example.org": f"{HOST}:{port}",
        "# tls internal": "tls internal\n bind 127.0.0.1",
        "127.0.0.1:8808": f"127.0.0.1:{laptop.port}",
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    (tmp_path / "Caddyfile").write_text(site)
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with (
        (tmp_path / "caddy.log").open("w") as log,
        subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=os.environ | folders, stderr=log
        ) as caddy,
    ):
        try:
            wait_for_certificate(tmp_path / "caddy.log")
            yield f"https://{HOST}:{port}"
        finally:
            caddy.terminate()


def wait_for_certificate(log):
    for _ in range(600):
        if "certificate obtained successfully" in log.read_text():
            return
        time.sleep(0.1)
    raise AssertionError(log.read_text())


def test_a_whole_evening_on_https_and_no_key_in_the_log(laptop, site, switched_on, tmp_path):
    play_an_evening_with_no_server(laptop, site, switched_on)
    phone = switched_on(site).go("/join/AKeyThatNobodyMayRead0")
    phone.sees("needs the server")
    assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]
    assert "AKeyThat" not in (tmp_path / "caddy.log").read_text()
