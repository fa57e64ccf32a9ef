"""What can be chosen at set-up: the level or modules, the variants and the house rules."""

import re
from collections.abc import Mapping
from typing import Any

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, listed, ngettext
from stoneage_nb.core.options import Choice, Number, Pick, PickMany, Text
from stoneage_nb.core.spelling import match
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.reading import Points, Spec

LEVELS = {1: "AB", 2: "CD", 3: "EF", 4: "CG", 5: "AH", 6: "BI", 7: "DEJ"}
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")
EASIER = (
    Choice("big-tribe", _("Big Tribe"), _("Easier: draw two people for each one that you keep.")),
    Choice("supplies", _("Supplies"), _("Easier: start with 2 ideas, 2 wood and 2 stone.")),
    Choice("teamwork", _("Teamwork"), _("Easier: helpers may pay some or all of the cards.")),
)
HARDER = (
    Choice("backpack", _("Backpack"), _("Harder: people carry resources, two each, until Home.")),
    Choice("fog", _("Fog"), _("Harder: choose from your top two cards instead of three.")),
    Choice("weakness", _("Weakness"), _("Harder: every person arrives with a wound.")),
)
USUAL_DIE = ", ".join(f"{n} {ability}" for ability in ABILITIES for n in (1, 2))
USUAL_GOAL = 5
"""The skulls that lose and the victory tokens that win, by the printed rules."""
LARGEST_GOAL = 8
FIRST_GAME_ADVICE = _("For a first game use three groups at most: two players can share one.")

OPTIONS = (
    Pick(
        name="level",
        label=_("Level"),
        doc=joined([_("Win one level before you try the next."), FIRST_GAME_ADVICE]),
        choices=tuple(
            Choice(
                level,
                _("Level {numeral}", numeral=numeral),
                _("Modules {letters}", letters=listed(modules)),
            )
            for (level, modules), numeral in zip(LEVELS.items(), NUMERALS, strict=True)
        ),
        default=None,
    ),
    Text(
        name="modules", label=_("Modules"), doc=_("Your own mix in place of a level, such as AH.")
    ),
    PickMany(
        name="variants",
        label=_("Variants"),
        doc=_("Any mix. Add one after three wins, or three losses, in a row."),
        choices=EASIER + HARDER,
    ),
    Number(
        name="starting_food",
        label=_("Starting food"),
        doc=_("Food in the camp on the first morning: usually 5, or none for one group."),
        low=0,
        high=20,
        default=None,
        house_rule=True,
    ),
    Text(
        name="dice",
        label=_("Dice faces"),
        doc=_("The faces of each die, with commas between them. A face may be blank."),
        default=USUAL_DIE,
        house_rule=True,
    ),
    Number(
        name="skulls_to_lose",
        label=_("Skulls to lose"),
        doc=_("How many skulls end the game."),
        low=1,
        high=LARGEST_GOAL,
        default=USUAL_GOAL,
        house_rule=True,
    ),
    Number(
        name="tokens_to_win",
        label=_("Tokens to win"),
        doc=_("How many pieces the cave painting has."),
        low=1,
        high=LARGEST_GOAL,
        default=USUAL_GOAL,
        house_rule=True,
    ),
)


def chosen_modules(options: Mapping[str, Any], missions: Mapping[str, Spec]) -> str:
    """The letters of the modules in play. Raises `SetupError` for a mix that the rules forbid."""
    letters = "".join(sorted(re.sub(r"[\s,+]", "", options["modules"].upper())))
    if letters and options["level"] and letters != LEVELS[options["level"]]:
        raise SetupError(_("Give a level or modules, not both: a level is a mix of modules."))
    if not letters:
        letters = LEVELS[options["level"]] if options["level"] else _usual_modules(missions)
    for letter in letters:
        if letter not in missions:
            if missions:
                said = _("These cards have no module {letter}; they have {letters}.")
            else:
                said = _("These cards have no module {letter}; they have none.")
            raise SetupError(said.format(letter=shown(letter), letters=listed(sorted(missions))))
    if len(set(letters)) < len(letters):
        raise SetupError(
            _("modules={given} names a module twice.", given=shown(options["modules"]))
        )
    demands = {x: step.n for x in letters if (step := missions[x].trait("other-modules"))}
    if not demands and len(letters) != 2:
        raise SetupError(_("Choose two modules, such as A and H, not {count}.", count=len(letters)))
    for letter, others in demands.items():
        if len(letters) != others + 1:
            raise SetupError(
                ngettext(
                    "Module {letter} goes with exactly {n} other module.",
                    "Module {letter} goes with exactly {n} other modules.",
                    others,
                    letter=letter,
                )
            )
    return letters


def _usual_modules(missions: Mapping[str, Spec]) -> str:
    """Level I, unless the cards hold a module of the user's own: that is played beside A."""
    own = sorted(letter for letter in missions if letter not in "".join(LEVELS.values()))
    if not own:
        return LEVELS[1]
    others = missions[own[0]].trait("other-modules")
    return "".join(sorted([*own, "A", "B"][: 1 + (others.n if others else 1)]))


def die_faces(text: str) -> tuple[Points, ...]:
    faces = []
    for part in (text or USUAL_DIE).split(","):
        found = re.fullmatch(r"\s*(\d)\s*(\w+)\s*", part)
        ability = match(found[2], ABILITIES) if found else None
        if not ability and not match(part, ["blank"]):
            raise SetupError(
                _(
                    "dice has the face {face}; write faces such as {example}.",
                    face=shown(part.strip()),
                    example="'1 strength, 2 perception, 1 dexterity, blank'",
                )
            )
        a, b, c = (int(found[1]) if found and name == ability else 0 for name in ABILITIES)
        faces.append((a, b, c))
    if len(faces) > 12:
        raise SetupError(_("A die has at most 12 faces, not {count}.", count=len(faces)))
    return tuple(faces)


def suggested_variants(results: list[bool]) -> tuple[Choice, ...]:
    """The variants to suggest after these wins and losses, the latest last."""
    last = results[-3:]
    if len(last) < 3 or len(set(last)) > 1:
        return ()
    return HARDER if last[0] else EASIER
