"""An installed copy works outside the checkout."""

import subprocess
import sys

import pytest

from support import servers
from support.script import Script
from tests.nights import REFERENCE_TOTALS
from tests.scorer import reference_night


def built_wheel(folder):
    """Built from the sdist, so this covers both."""
    subprocess.run([sys.executable, "-m", "build", "-o", folder, servers.ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_scores_a_game_and_leaves_no_general_name(source, tmp_path):
    package = built_wheel(tmp_path) if source == "wheel" else f"git+{servers.ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([tmp_path / "venv/bin/pip", "install", "--quiet", package], check=True)

    server = servers.laptop(tmp_path / "data", [tmp_path / "venv/bin/crazy-eights"])
    server.folder = tmp_path
    with server, Script(server.port) as script:
        script.new_scorebook()
        assert reference_night(script).totals == REFERENCE_TOTALS
        assert b"/assets/" in script.send("GET", "/rules").read()
    installed = {path.stem for path in tmp_path.glob("venv/lib/*/site-packages/*")}
    assert not installed & {"app", "formats", "models", "server", "static", "templates", "views"}
