"""The floor: bare Flask and Flask-SQLAlchemy, on the same server and database settings."""

from pathlib import Path

import click
from flask import Flask, render_template, request
from jinja2 import DictLoader
from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from models import database, hub
from models.base import Base, db
from models.transactions import writing
from server.commands import serve


class Line(Base):
    __tablename__ = "line"

    id: Mapped[int] = mapped_column(primary_key=True)
    sheet: Mapped[int] = mapped_column(index=True)
    name: Mapped[str]
    points: Mapped[int]


app = Flask(__name__)
_PAGE = "<table>{% for l in lines %}<tr><td>{{ l.name }}<td>{{ l.points }}{% endfor %}</table>"
app.jinja_env.loader = DictLoader({"page.html": _PAGE})


@app.get("/healthz")
def health() -> dict[str, str]:
    return {}


@app.get("/page")
def page() -> str:
    lines = db.session.scalars(select(Line).where(Line.sheet == 1).limit(20)).all()
    return render_template("page.html", lines=lines)


@app.patch("/save")
def save() -> dict[str, int]:
    with writing():
        db.session.add(line := Line(sheet=2, name="Ann", points=len(request.get_json())))
    return {"id": line.id}


@click.command()
@click.option("--host")
@click.option("--port", type=int)
@click.option("--data", type=Path)
def main(host: str, port: int, data: Path) -> None:
    data.mkdir()
    url = database.database_url(None, data)
    database.connect(app, url)
    hub.install(app, url, room=0)
    app.config["HOST_KEY"] = ""
    with app.app_context():
        db.session.connection().exec_driver_sql("PRAGMA journal_mode=WAL")
        Base.metadata.tables["line"].create(db.engine)
        with writing():
            db.session.add_all(Line(sheet=1, name=f"Player {n}", points=n) for n in range(20))
    serve(app, host, port)


if __name__ == "__main__":
    main()
