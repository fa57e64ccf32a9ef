"""What is wrong with a language's catalogues, each fault as a line."""

import os
import re
import subprocess
import tomllib
from collections import Counter

from stoneage_nb.core.compiling import as_list, key_of, read_catalogues
from stoneage_nb.core.languages import SETTINGS
from stoneage_nb.core.messages import FORM, PLACEHOLDER, choices_of, forms_of
from tools.catalogues.extraction import COLUMN_NOTE, entries

_MARKUP = re.compile(r"\[[a-z -]+\](?!\()|\]\([^)]*\)|</?\w+>|&\w+;|`[^`]*`|\*\*")
"""Symbols, links' targets, tags, code and bold type."""
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_TYPED = re.compile(r"""(?<!\w)(['"]).+?\1(?!\w)|\w+(?:[_.=]\w+)+|--[\w-]+""")
"""What a source gives to be typed: 'gain 2 food', hand_size, sa.simulate or --origin."""
_EXAMPLES = re.compile(r": [^.]+")
_UTF8 = os.environ | {"LC_ALL": "C.UTF-8"}


def faults(folder, wanted=None):
    """Messages that are missing, fuzzy or stale, or that would not show what their source does."""
    wanted = entries() if wanted is None else wanted
    catalogues = read_catalogues(folder)
    found = [(domain, one) for domain, each in catalogues.items() for one in each if one.id]
    texts = [text for _, one in found for text in as_list(one.string)]
    defined = {"plain"}.union(*map(forms_of, texts))
    for domain, message in found:
        entry, strings = wanted.get(key_of(message)), as_list(message.string)
        if not entry or entry.domain != domain or [*entry.forms] != as_list(message.id):
            problems = ["stale"]
        elif not all(strings):
            problems = ["missing"]
        elif message.fuzzy:
            problems = ["fuzzy"]
        else:
            problems = dict.fromkeys(_differences(entry.forms, strings, defined))
        yield from (f"{domain}.po: {problem}: {as_list(message.id)[0]!r}" for problem in problems)
    present = {key_of(one) for _, one in found}
    for key, entry in wanted.items():
        if key not in present:
            yield f"{entry.domain}.po: missing: {entry.forms[0]!r}"


def _differences(sources, strings, defined):
    formats = {one for source in sources for one in _placeholders(source)}
    for at, string in enumerate(strings):
        source = sources[min(at, len(sources) - 1)] if len(strings) > 1 else sources[-1]
        # "One card" needs no number.
        optional = {"n"} if len(sources) > 1 and at == 0 else set()
        needed = {name for name, _ in _placeholders(source)} - optional
        for form, text in forms_of(string).items():
            shown = set()
            for name, spec in _placeholders(text):
                asked = FORM.fullmatch(spec)
                if (name, "" if asked else spec) not in formats:
                    yield f"the source has no {{{name}{spec and ':'}{spec}}}"
                elif asked and asked[1].lower() not in defined:
                    yield f"no entry has the form {asked[1].lower()}"
                elif asked and asked[2] is not None and "" not in choices_of(asked[2]):
                    yield f"{{{name}:{spec}}} needs a last choice, without a ="
                if not asked or asked[2] is None:
                    shown.add(name)
            if _stray_braces(text) != _stray_braces(source):
                yield "a stray brace"
            if form == "":
                yield from (f"lacks {{{name}}}" for name in sorted(needed - shown))
                ours, theirs = Counter(_MARKUP.findall(source)), Counter(_MARKUP.findall(text))
                yield from (f"lacks {mark}" for mark in ours - theirs)
                yield from (f"adds {mark}" for mark in theirs - ours)


def _placeholders(text):
    return [(name, spec) for name, spec in PLACEHOLDER.findall(text) if name]


def _stray_braces(text):
    return re.findall("[{}]", PLACEHOLDER.sub("", text))


def misspelt(folder):
    """Words that neither Hunspell nor the language's own list knows, and that nobody types."""
    settings = tomllib.loads((folder / SETTINGS).read_text(encoding="utf-8"))
    words = {}
    for domain, catalogue in read_catalogues(folder).items():
        for message in catalogue:
            typed = _typed(message)
            for text in as_list(message.string) if message.id else ():
                words |= {word: domain for word in _words(text) if word not in typed}
    listed = {word.casefold() for word in settings["words"]}
    unknown = _unknown([word for word in words if word.casefold() not in listed], settings)
    # A compound with a hyphen is right if its parts are.
    parts = {part for word in unknown for part in word.split("-") if part.casefold() not in listed}
    wrong = _unknown(parts, settings)
    for word in sorted(unknown):
        if wrong.intersection(word.split("-")):
            yield f"{words[word]}.po: spelling: {word}"


def _typed(message):
    """The words that may stay English in this one message."""
    source = PLACEHOLDER.sub(" ", " ".join(as_list(message.id)))
    spans = [found[0] for found in _TYPED.finditer(source)]
    if any(note.startswith(COLUMN_NOTE) for note in message.auto_comments):
        spans += _EXAMPLES.findall(source)
    return set(_WORD.findall(" ".join(spans)))


def _words(translation):
    def choices(found):
        asked = FORM.fullmatch(found[2] or "")
        return f" {' '.join(choices_of(asked[2]).values())} " if asked and asked[2] else " "

    for form, text in forms_of(translation).items():
        if form != "gender":
            plain = _MARKUP.sub(" ", PLACEHOLDER.sub(choices, text)).replace("\xad", "")
            yield from (word for word in _WORD.findall(plain) if len(word) > 1)


def _unknown(words, settings):
    """With -L, Hunspell prints each line that has a mistake."""
    command = ["hunspell", "-i", "utf-8", "-L", "-d", settings["hunspell"]]
    lines = "".join(f"{word}\n" for word in words)
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", env=_UTF8)
    if done.returncode:
        raise RuntimeError(
            f"Hunspell has no dictionary {settings['hunspell']!r}; name one in {SETTINGS}, "
            f"and install {settings['hunspell_package'] or 'it'}."
        )
    return set(done.stdout.split())
