"""Brings the catalogues up to date with the source. Name a language to start a new one."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from formats.catalogues import ENGLISH, FOLDER, catalogue, file_of, languages

_SOURCES = {
    "python": ("crazy_eights/**/*.py", "formats/**/*.py", "models/**/*.py", "views/**/*.py"),
    "jinja2.ext:babel_extract": ("templates/**/*.html",),
    "javascript": ("static/js/**/*.js",),
}
_MARKS = {
    **dict.fromkeys(["say"], (1,)),
    **dict.fromkeys(["say_count", "sayCount"], (1, 2)),
    **dict.fromkeys(["say_as", "sayAs", "kept_as"], ((1, "c"), 2)),
}
_OPTIONS = {"silent": "false", "template_string": True, "parse_template_string": True}


@cache
def marked() -> Catalog:
    """Return every message that the source marks, untranslated."""
    found, root = Catalog(), FOLDER.parent
    for method, patterns in _SOURCES.items():
        for file in sorted(file for pattern in patterns for file in root.glob(pattern)):
            where = [(file.relative_to(root).as_posix(), 0)]
            for _, text, notes, context in extract_from_file(
                method, file, _MARKS, ["Translators:"], _OPTIONS, strip_comment_tags=True
            ):
                found.add(text, locations=where, auto_comments=notes, context=context)
    return found


def write(translated: Catalog, file: Path) -> None:
    translated.update(marked(), no_fuzzy_matching=True, update_creation_date=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as out:
        write_po(out, translated, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for language in {*languages(), *sys.argv[1:]} - {ENGLISH}:
        known = language in languages()
        new = Catalog(language, project="Crazy Eights", header_comment="", fuzzy=False)
        write(catalogue(language) if known else new, file_of(language))
