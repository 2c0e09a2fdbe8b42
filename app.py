"""Crazy Eights: the application factory and the command line."""

from pathlib import Path

import click
from flask import Flask

import views
from models import database, games, hub, schema
from server import commands
from server.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    """Return the application, with its database ready."""
    settings = settings or Settings.from_environment()
    app = Flask(__name__)
    settings.apply_to(app)
    database.connect(app, settings.database)
    schema.prepare(settings.database)
    hub.install(app, settings.database, settings.streams)
    games.install(app)
    views.install(app)
    return app


@click.group(cls=commands.Commands, invoke_without_command=True)
@click.option("--host", default="0.0.0.0", help="Where to listen.  [default: every interface]")
@click.option("--port", default=8808, type=click.IntRange(0, 65535), show_default=True)
@commands.data_option
@click.pass_context
def main(context: click.Context, host: str, port: int, data: Path | None) -> None:
    """Keep score at Crazy Eights. With no command, serve the app to this network."""
    context.obj = data
    if context.invoked_subcommand is None:
        commands.serve(create_app(Settings.from_environment(data)), host, port)


main.add_command(commands.backup)
main.add_command(commands.restore)
main.add_command(commands.host_link)

if __name__ == "__main__":
    main()
