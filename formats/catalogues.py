"""The translations: a folder for each language, with one `.po` file that is read when needed."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from babel.support import Translations

from crazy_eights.messages import Message, recalled

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = Path(__file__).parent.parent / "translations"
ENGLISH = "en"
_FILE = "LC_MESSAGES/messages.po"


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(file.parts[-3] for file in FOLDER.glob(f"*/{_FILE}")))


def file_of(language: str) -> Path:
    return FOLDER / language / _FILE


@cache
def catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po  # noqa: PLC0415  An English table never needs it.

    with file_of(language).open("rb") as file:
        return read_po(file, language, ignore_obsolete=True)


@cache
def translations(language: str) -> Translations:
    """Compiled here, so that no `.mo` file can fall behind its catalogue."""
    from babel.messages.mofile import write_mo  # noqa: PLC0415

    compiled = BytesIO()
    write_mo(compiled, catalogue(language))
    compiled.seek(0)
    return Translations(compiled)


def wording(message: Message, language: str) -> str:
    """Return a message's text in a language, with its placeholders still to fill."""
    if language == ENGLISH:
        return message.english
    known = translations(language)
    if message.plural:
        return known.ngettext(message.text, message.plural, message.how_many)
    if message.context:
        return str(known.pgettext(message.context, message.text))
    return known.gettext(message.text) if message.text else ""  # The empty id is the header's.


def every_form(one: str, several: str, language: str) -> list[str]:
    """Return the forms of a message that has a count, in the order that the language's rule has."""
    if language == ENGLISH:
        return [one, several]
    found = catalogue(language).get(one)
    forms = list(found.string or ()) if found and not found.fuzzy else []
    untranslated = [one] + [several] * (catalogue(language).num_plurals - 1)
    return forms if forms and all(forms) else untranslated


def in_context(context: str, language: str) -> dict[str, str]:
    """Return each of a context's messages that differs from its English."""
    texts = [str(each.id) for each in catalogue(language) if each.context == context]
    said = {text: wording(recalled(context, text), language) for text in texts}
    return {text: each for text, each in said.items() if each != text}


def in_every_language(message: Message) -> list[str]:
    """Return each wording of a message that has no values, the English first."""
    return [wording(message, language) for language in languages()]
