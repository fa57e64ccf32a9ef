import ast
import json
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.languages import from_json, to_json
from stoneage_nb.core.messages import (
    Language,
    Numbers,
    _,
    card_text,
    joined,
    listed,
    ngettext,
    pgettext,
    render,
    speaking,
)
from stoneage_nb.ui.encoding import Kit
from stoneage_nb.ui.screen import Screen
from tests.messages.catalogue import accented, english_in
from tools.catalogues.extraction import PACKAGE, extracted, sources

DUTCH = Language(
    "nl",
    {
        "{who} draws {cards}.": ["{cards}: dat trekt {who}."],
        "{n} card": ["{n} kaart", "{n} kaarten"],
        "{first} and {last}": ["{first} en {last}"],
        "result\x04Draw": ["Gelijkspel"],
        "card\x04Mammoth": ["Mammoet"],
    },
)


def draws(who, n):
    return _("{who} draws {cards}.", who=who, cards=ngettext("{n} card", "{n} cards", n))


@pytest.mark.parametrize(
    ("message", "english", "dutch"),
    [
        (draws("Ada", 1), "Ada draws 1 card.", "1 kaart: dat trekt Ada."),
        (draws("{who}", 2), "{who} draws 2 cards.", "2 kaarten: dat trekt {who}."),
        (_("{who} draws {cards}.").format(who=1, cards=2), "1 draws 2.", "2: dat trekt 1."),
        (pgettext("result", "Draw"), "Draw", "Gelijkspel"),
        (_("Draw"), "Draw", "Draw"),
        (
            listed(map(card_text, ["{x}", "b", "Mammoth"])),
            "{x}, b and Mammoth",
            "{x}, b en Mammoet",
        ),
        (joined([card_text("Mammoth"), "", "Mammoth"]), "Mammoth Mammoth", "Mammoet Mammoth"),
        (listed([]), "", ""),
    ],
)
def test_a_message_is_english_until_it_is_rendered(message, english, dutch):
    copy = pickle.loads(pickle.dumps(SetupError(message))).message
    assert message == copy == render(message) == english and type(render(message)) is str
    with speaking(DUTCH):
        assert render(message) == render(copy) == dutch


def test_two_screens_show_the_same_kit_and_frame_each_in_its_own_language():
    kit, news = Kit({"title": card_text("Mammoth")}), draws("Ada", 2)

    class Sign(Screen):
        script = Path("sign.js")

        def draw(self):
            return {"news": news}

    english = Sign()
    with speaking(DUTCH):
        dutch = Sign()
    shown = []
    for sign in (english, dutch):
        sign.set_kit(kit)
        sign.redraw()
        shown.append(json.loads(sign.kit)["data"] | json.loads(sign.frame)["data"])
    assert shown == [
        {"title": "Mammoth", "news": "Ada draws 2 cards."},
        {"title": "Mammoet", "news": "2 kaarten: dat trekt Ada."},
    ]


def test_the_pseudo_language_hides_marked_words_alone():
    text = accented("Gain [food] for {who}.").format(who="Ada and friends")
    assert "[food]" in text and english_in(text, ["Ada", "[food]"]) == ["and", "friends"]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_in_python_is_a_literal_that_gets_its_named_values():
    texts_of, faults = {"_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}, []
    for file in sources(".py"):
        source = file.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(source)) if "core.messages" in source else ():
            if not (isinstance(call, ast.Call) and getattr(call.func, "id", "") in texts_of):
                continue
            texts = call.args[texts_of[call.func.id]]
            place = f"{file.relative_to(PACKAGE)}:{call.lineno}"
            if not all(isinstance(text, ast.Constant) for text in texts):
                faults.append(f"{place} is no literal, so it cannot be extracted")
                continue
            wanted = set().union(*(placeholders(text.value) for text in texts))
            given = {keyword.arg for keyword in call.keywords}
            if call.func.id == "ngettext":
                wanted, given = wanted | {"n"}, given | {"n"}
            if not all(name.isidentifier() for name in wanted):
                faults.append(f"{place} has a placeholder that is no plain name")
            elif given and None not in given and wanted != given:
                faults.append(f"{place} wants {sorted(wanted)}, and gets {sorted(given)}")
    assert not faults


def test_every_message_in_a_script_is_a_literal():
    glued = re.compile(r'\b(?:_|ngettext|pgettext)\((?!\s*"(?:[^"\\]|\\.)*"\s*[,)])')
    scripts = [file for file in sources(".js") if file.name != "messages.js"]
    assert not [file.name for file in scripts if glued.search(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("suffix", [".py", ".js"])
def test_no_message_is_a_fragment_to_be_glued(suffix):
    entries = extracted(suffix)
    assert entries
    assert not [
        entry
        for entry in entries
        for form in entry.forms
        if form != form.strip(" ") or form.startswith((",", ";", ":", "'s")) or "(s)" in form
    ]


GERMAN = Language(
    "de",
    {
        "card\x04Wolf": ["Wolf | acc=den Wolf | gender=m"],
        "card\x04Cave": ["Höhle | acc=die Höhle | gender=f"],
        "{n} stone": ["{n} Stein", "{n} Steine | dat={n} Steinen"],
        "Take {card}.": ["{card:Acc} nehmen: {card:gender?m=er/f=sie/es} ist da."],
        "With {goods}": ["Mit {goods:dat}"],
        "{first} and {last}": ["{first} und {last}"],
    },
    numbers=Numbers(",", ".", "−", "{number} %"),
)
WOLF, CAVE, OWN = map(card_text, ("Wolf", "Cave", "my yak"))


@pytest.mark.parametrize(
    ("message", "german"),
    [
        (WOLF, "Wolf"),
        (_("Take {card}.", card=WOLF), "Den Wolf nehmen: er ist da."),
        (_("Take {card}.", card=listed([CAVE])), "Die Höhle nehmen: sie ist da."),
        (_("Take {card}.", card=OWN), "My yak nehmen: es ist da."),
        (
            _("Take {card}.", card=listed([CAVE, OWN, WOLF])),
            "Die Höhle, my yak und den Wolf nehmen: es ist da.",
        ),
        (_("With {goods}", goods=ngettext("{n} stone", "{n} stones", 2)), "Mit 2 Steinen"),
        (_("With {goods}", goods=ngettext("{n} stone", "{n} stones", 1)), "Mit 1 Stein"),
        (_("{a:,} {b:.1%} {c} {{x}}", a=10_000, b=0.125, c=-0.5), "10.000 12,5 % −0,5 {x}"),
    ],
)
def test_a_translation_inflects_names_and_writes_numbers_its_own_way(message, german):
    with speaking(from_json(to_json(GERMAN))):
        assert render(message) == german
