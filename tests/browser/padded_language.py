"""The app with one more catalogue: English that is a third longer, with every word marked.

The mark is a zero-width space, which Playwright ignores, so controls are found as in English.
It is filed as Russian, whose dates and lists have no Latin letter, and which has three plurals.
"""

import re
import shutil
import tempfile
import textwrap
from pathlib import Path

from babel.messages import Catalog

from formats import catalogues
from support.catalogues import marked, write
from tests.browser import stacked_deck

LANGUAGE, MARK, PADDING = "ru", "\u200b", "я"


def padded(text, context):
    words = re.sub(r"{.*?}|([A-Za-z]+)", lambda word: word[0] + MARK * bool(word[1]), text)
    letters = len(re.sub(r"{.*?}|\W", "", text))
    extra = "" if context in {"card face", "place"} else PADDING * round(letters / 3)
    return words + " ".join(textwrap.wrap(extra, 6))


def write_catalogue():
    catalogue = Catalog(LANGUAGE, fuzzy=False)
    for message in (each for each in marked() if each.id):
        if message.pluralizable:
            one, several = (padded(text, None) for text in message.id)
            catalogue.add(message.id, (one, several, several))
        else:
            read_not_shown = (message.context or "").startswith("typed") and message.id != "delete"
            said = message.id if read_not_shown else padded(message.id, message.context)
            catalogue.add(message.id, said, context=message.context)
    write(catalogue, catalogues.file_of(LANGUAGE))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        marked()
        catalogues.FOLDER = Path(shutil.copytree(catalogues.FOLDER, folder, dirs_exist_ok=True))
        catalogues.languages.cache_clear()
        write_catalogue()
        stacked_deck.serve()
