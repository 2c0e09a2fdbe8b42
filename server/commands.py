"""What the command line can do."""

import errno
import gc
import signal
import sys
import threading
from datetime import datetime
from pathlib import Path

import click
from cheroot import wsgi
from flask import Flask

from crazy_eights.refusals import Refusal
from models import copies, schema
from server.banner import banner
from server.settings import THREADS, Settings

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for games and keys.  [default: your user data folder]",
)


class Commands(click.Group):
    """Prints a refusal as its sentence, without a traceback."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


def collect_garbage_less_often() -> None:
    """By default Python rescans every live object many times while a big scorebook is read."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


def serve(app: Flask, host: str, port: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    server = wsgi.Server(
        (host, port), app, numthreads=THREADS, request_queue_size=256, shutdown_timeout=2
    )
    server.keep_alive_conn_limit = 200
    server.max_request_header_size = 32 * 1024
    try:
        server.prepare()
    except OSError as error:
        raise Refusal(_why_not_listening(error, host, port)) from None
    app.config["LISTENING_ON"] = host
    collect_garbage_less_often()

    stop = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    threading.Thread(target=server.serve, daemon=True).start()
    try:
        encoding = sys.stdout.encoding or "ascii"
        click.echo(banner(host, int(server.bind_addr[1]), app.config["HOST_KEY"], encoding))
        while not stop.wait(0.2):  # A wait with no limit cannot be interrupted on Windows.
            pass
    finally:
        app.extensions["hub"].close()
        server.stop()


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.pass_obj
def backup(earlier_data: Path | None, file: Path, data: Path | None) -> None:
    """Copy the database to FILE. The server may keep running."""
    database = _sqlite_file(data or earlier_data, instead="pg_dump")
    if not database.exists():
        raise Refusal(f"There is no database at {database}. Is --data right?")
    if file.resolve() == database:
        raise Refusal("That is the database itself. Choose another file.")
    copies.check_intact(database)
    copies.copy_database(database, file)
    click.echo(f"Every scorebook is saved in {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@click.pass_obj
def restore(earlier_data: Path | None, file: Path, data: Path | None) -> None:
    """Put the backup FILE in place of the database, which is kept beside it."""
    database = _sqlite_file(data or earlier_data, instead="pg_restore")
    copies.check_intact(file)
    schema.check_version(copies.stored_version(file), has_tables=True)
    if database.exists() and copies.in_use(database):
        raise Refusal("Crazy Eights is running. Stop it first.")
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    aside = database.with_stem(f"{database.stem}.replaced-{datetime.now():%Y%m%d-%H%M%S}")
    copies.replace_database(file, database, aside)
    click.echo(f"Restored {file}." + (f" What it replaced is in {aside}." * aside.exists()))


@click.command()
@click.argument("address")
@data_option
@click.pass_obj
def host_link(earlier_data: Path | None, address: str, data: Path | None) -> None:
    """Print the link that opens every scorebook of the server at ADDRESS."""
    key = Settings.from_environment(data or earlier_data).host_key
    click.echo(f"{address.rstrip('/')}/host/{key}")


def _sqlite_file(data: Path | None, instead: str) -> Path:
    url = Settings.from_environment(data).database
    if url.get_backend_name() != "sqlite":
        raise Refusal(f"This server’s games are in PostgreSQL. Use {instead}.")
    return Path(url.database or "")


def _why_not_listening(error: OSError, host: str, port: int) -> str:
    # cheroot folds the real error into the text of its own.
    if str(errno.EADDRINUSE) in str(error).rpartition("Errno")[2][:7] or "10048" in str(error):
        return f"Port {port} is already in use. Stop what has it, or try --port {port + 1}."
    return f"Cannot listen on {host}, port {port}: {error}"
