"""Brings a language's catalogues into line with the source, and keeps what is translated."""

import re
from difflib import get_close_matches
from io import BytesIO

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import write_po

from stoneage_nb.core.compiling import as_list, key_of, read_catalogues
from stoneage_nb.core.languages import SETTINGS
from tools.catalogues.extraction import entries

# Dates would change at every update, and nobody is to be named.
_UNWANTED_HEADERS = re.compile(
    rb'^"(Report-Msgid|POT-Creation|PO-Revision|Last-Translator|Language-Team|Generated-By).*\n',
    re.MULTILINE,
)


def update(folder, wanted=None):
    """A reworded message keeps its translation, marked fuzzy. One that is gone is dropped."""
    wanted = entries() if wanted is None else wanted
    locale = Locale.parse(folder.name, sep="-")
    old = {key_of(one): one for each in read_catalogues(folder).values() for one in each if one.id}
    gone = [key for key, one in old.items() if key not in wanted and any(as_list(one.string))]
    catalogues = {}
    for key, entry in wanted.items():
        if entry.domain not in catalogues:
            catalogues[entry.domain] = Catalog(
                locale, project="stoneage-nb", version="1", header_comment="", fuzzy=False
            )
        was = old.get(key) or next(map(old.get, get_close_matches(key, gone, 1, 0.75)), None)
        _add(catalogues[entry.domain], entry, was)
    (folder / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    for file in folder.glob("LC_MESSAGES/*.po"):
        if file.stem not in catalogues:
            file.unlink()
    for domain, catalogue in catalogues.items():
        stream = BytesIO()
        write_po(stream, catalogue, width=0, include_previous=True, include_lineno=False)
        text = _UNWANTED_HEADERS.sub(b"", stream.getvalue()).strip() + b"\n"
        (folder / "LC_MESSAGES" / f"{domain}.po").write_bytes(text)
    if not (folder / SETTINGS).exists():
        name = locale.get_display_name().capitalize()
        settings = f'name = "{name}"\nhunspell = ""\nhunspell_package = ""\nwords = []\n'
        (folder / SETTINGS).write_text(settings, encoding="utf-8")


def _add(catalogue, entry, was):
    plural = len(entry.forms) > 1
    count = catalogue.num_plurals if plural else 1
    strings = [*(as_list(was.string) if was else []), *[""] * count][:count]
    message = catalogue.add(
        entry.forms if plural else entry.forms[0],
        tuple(strings) if plural else strings[0],
        [(f"stoneage_nb/{place}", None) for place in entry.places],
        auto_comments=entry.notes,
        user_comments=was.user_comments if was else (),
        context=entry.context,
    )
    # Babel guesses a format from a percent sign or a brace, and other tools would enforce it.
    message.flags.clear()
    if any(strings) and (
        was.fuzzy or key_of(was) != entry.key or as_list(was.id) != [*entry.forms]
    ):
        message.flags.add("fuzzy")
