import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from app import create_app
from models import database
from models.base import db
from server.settings import Settings
from support import servers
from support.script import Script
from tests.callers import Caller, Visitor

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql", action="store_true", help="Keep the tests' games in a real PostgreSQL."
    )


@pytest.fixture(scope="session")
def postgresql():
    from support.postgresql import PostgreSQL  # noqa: PLC0415 (make test has no driver)

    with PostgreSQL() as cluster:
        yield cluster


@pytest.fixture(autouse=True)
def database_url(request, monkeypatch):
    """Never the developer's own database."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    if request.config.getoption("--postgresql"):
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue("postgresql").new_database())
    return os.environ.get("DATABASE_URL", "")


def shut(app):
    app.extensions["hub"].close()
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def open_app(compiled_templates):
    """Open the application on a data folder."""
    opened = []

    def open_(data):
        opened.append(create_app(Settings.from_environment(data)))
        opened[-1].jinja_env.bytecode_cache = compiled_templates
        return opened[-1]

    yield open_
    for app in opened:
        shut(app)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A data folder to copy, which is quicker than migrating for every test."""
    data = tmp_path_factory.mktemp("migrated")
    shut(create_app(Settings(data, database.database_url(None, data))))
    return data


@pytest.fixture
def app(open_app, tmp_path, migrated):
    shutil.copytree(migrated, tmp_path / "data")
    return open_app(tmp_path / "data")


@pytest.fixture
def script(app):
    """The key-holder of a new scorebook."""
    return Caller(app).new_scorebook()


@pytest.fixture
def visitor(app, script):
    """A browser that has opened that scorebook's invite link."""
    return Visitor(app, script.key)


@pytest.fixture
def server(tmp_path, database_url):
    """A real server of the test's own."""
    with servers.laptop(tmp_path / "served", DATABASE_URL=database_url) as running:
        yield running


@pytest.fixture
def remote(server):
    """The key-holder of a new scorebook on that server."""
    with Script(server.port) as script:
        script.keys = script.new_scorebook()
        yield script
