"""The catalogues that we ship, and the tool that keeps them."""

import os
import shutil
import subprocess
import sys

import pytest

from stoneage_nb.core import languages
from stoneage_nb.core.compiling import compiled
from tools.catalogues.checking import faults, misspelt
from tools.catalogues.extraction import Entry
from tools.catalogues.updating import update

TRANSLATED = [code for code in languages.names() if code != "en"]
needs_hunspell = pytest.mark.skipif(
    not (shutil.which("hunspell") or os.environ.get("CI")), reason="Hunspell is not installed."
)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_as_its_source_has_it(code):
    assert not list(faults(languages.FOLDER / code))[:20], "See docs/contributor/languages.md."


@needs_hunspell
@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_spelt_right(code):
    assert not list(misspelt(languages.FOLDER / code))


def test_without_hunspell_the_check_says_what_to_install():
    command = [sys.executable, "-m", "tools.catalogues", "check", "nl"]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert done.stdout == "nl: the spelling was not checked; install Hunspell.\n"
    assert done.returncode == 1


def source(*texts):
    return {text: Entry(None, (text,), ("ui/screen.py",)) for text in texts}


def translate(folder, english, german):
    update(folder, source(english))
    file = folder / "LC_MESSAGES/general.po"
    head, _, _ = file.read_text("utf-8").rpartition('msgstr ""')
    file.write_text(f'{head}msgstr "{german}"\n', "utf-8")


@pytest.mark.parametrize(
    ("german", "problems"),
    [
        ("**Nimm** {card:Plain}: {share:.0%} [food]", []),
        ("", ["missing"]),
        ("**Nimm** {karte}: {share:.0%} [food]", ["the source has no {karte}", "lacks {card}"]),
        ("**Nimm** {card}: {share} [food]", ["the source has no {share}"]),
        ("**Nimm** {card:akk}: {share:.0%} [food]", ["no entry has the form akk"]),
        ("Nimm {card}: {share:.0%} [essen]", ["lacks **", "lacks [food]", "adds [essen]"]),
        ("**Nimm** {card}: {share:.0%} [food] {", ["a stray brace"]),
    ],
)
def test_the_check_finds_what_a_translation_would_lose(tmp_path, german, problems):
    english = "**Take** {card}: {share:.0%} [food]"
    translate(tmp_path / "de", english, german)
    found = list(faults(tmp_path / "de", source(english)))
    assert found == [f"general.po: {problem}: {english!r}" for problem in problems]


def test_a_reworded_message_is_stale_then_fuzzy_and_meanwhile_english(tmp_path):
    folder, reworded = tmp_path / "de", source("Take one card.")
    translate(folder, "Take a card.", "Nimm eine Karte.")
    update(folder, source("Take a card."))
    assert compiled(folder).messages["Take a card."] == ["Nimm eine Karte."]
    assert [line.split(": ")[1] for line in faults(folder, reworded)] == ["stale", "missing"]
    for _ in range(2):
        update(folder, reworded)
        assert list(faults(folder, reworded)) == ["general.po: fuzzy: 'Take one card.'"]
    assert "Nimm eine Karte." in (folder / "LC_MESSAGES/general.po").read_text("utf-8")
    assert "Take one card." not in compiled(folder).messages


@needs_hunspell
def test_hunspell_finds_a_typo_and_passes_listed_names(tmp_path):
    folder = tmp_path / "de"
    translate(folder, "x", "Zieh [food] für {who} die Paleo-Karte, größer als die Kartte.")
    settings = 'hunspell = "de_DE"\nhunspell_package = "hunspell-de-de"\nwords = ["Paleo"]'
    (folder / "language.toml").write_text(settings)
    assert list(misspelt(folder)) == ["general.po: spelling: Kartte"]


@needs_hunspell
@pytest.mark.parametrize(
    ("english", "wrong"), [("Write 'gain food' in hand_size.", 0), ("A size to gain food.", 3)]
)
def test_english_passes_only_where_the_source_gives_it_to_be_typed(tmp_path, english, wrong):
    folder = tmp_path / "de"
    translate(folder, english, "Schreibe „gain food“ in hand_size.")
    settings = 'hunspell = "de_DE"\nhunspell_package = "hunspell-de-de"\nwords = ["hand"]'
    (folder / "language.toml").write_text(settings)
    assert len(list(misspelt(folder))) == wrong
