import subprocess
import sys

import pytest
from click.testing import CliRunner

from app import main
from server import banner
from support import servers
from tests.nights import REFERENCE_TOTALS
from tests.scorer import reference_night


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_a_taken_port_is_said_clearly(server, tmp_path):
    options = ["--host", "127.0.0.1", "--port", str(server.port), "--data", tmp_path / "second"]
    second = subprocess.run(
        [sys.executable, "app.py", *options],
        cwd=servers.ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert second.returncode == 1
    assert second.stderr.startswith(f"Error: Port {server.port} is already in use.")


@pytest.mark.parametrize(("encoding", "drawn_with"), [("utf-8", "▀"), ("ascii", "\x1b[7m")])
def test_the_terminal_shows_the_host_link_and_its_qr_code(monkeypatch, encoding, drawn_with):
    monkeypatch.setattr(banner, "lan_addresses", lambda _: ["192.0.2.7"])
    shown = banner.banner("0.0.0.0", 8808, "KEY", encoding)
    assert "http://192.0.2.7:8808/host/KEY" in shown
    assert drawn_with in shown


def test_a_backup_of_a_running_server_restores_its_latest_hand(server, remote, tmp_path):
    night, data, copy = reference_night(remote), tmp_path / "served", tmp_path / "copy.db"
    assert run("backup", copy, "--data", data).exit_code == 0
    night.enter(4, Ben="2")
    assert "Stop it first" in run("--data", data, "restore", copy).output

    server.stop()
    assert "What it replaced is in" in run("--data", data, "restore", copy).output
    server.start()
    remote.close()
    assert night.totals == REFERENCE_TOTALS


def test_what_is_not_a_backup_is_not_restored(tmp_path):
    (tmp_path / "notes.txt").write_text("Ann 30, Ben 215" * 100)
    result = run("restore", tmp_path / "notes.txt", "--data", tmp_path / "data")
    assert (result.exit_code, "not a database" in result.output) == (1, True)
    assert (
        "no database at" in run("backup", tmp_path / "copy.db", "--data", tmp_path / "data").output
    )


def test_a_hosted_server_can_print_its_host_link(tmp_path):
    printed = run("host-link", "https://cards.example/", "--data", tmp_path).output
    assert printed == f"https://cards.example/host/{(tmp_path / 'host-key').read_text()}\n"


def test_too_large_an_import_is_refused_with_a_sentence_not_a_dropped_connection(remote):
    response = remote.send("POST", "/api/import", bytes(21 << 20))
    assert (response.status, b"20 MB" in response.read()) == (413, True)
