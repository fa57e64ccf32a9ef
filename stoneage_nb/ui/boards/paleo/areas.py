"""What lies where in Paleo."""

from collections.abc import Iterator, Sequence

import msgspec

from stoneage_nb.core.messages import _, card_text, joined, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.faces import back_picture
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.cards.wording import back_name, die_face, goods
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.ui.boards.paleo.tonight import tonight
from stoneage_nb.ui.zones import Area, Cards, Counter, Dice, Note, Piece, Pile, Zone, pieces

_BACKS_LISTED = 5


def areas(box: PaleoBox, view: View, names: Names) -> list[Area]:
    groups = [
        Area([*_group(box, view, seat, names)], seat, seat in view["to_move"])
        for seat in box.everyone
    ]
    return [Area([*_camp(box, view)]), Area([*_at_stake(box, view)]), *groups]


def _camp(box: PaleoBox, view: View) -> Iterator[Zone]:
    def towards_the_end(key: str, goal: int) -> str:
        return _("{have} of {goal}", have=view[key], goal=goal)

    yield Counter(_("Night") if view["night"] else _("Day"), str(view["day"]))
    yield Counter(_("Painting"), towards_the_end("victory", box.tokens_to_win), "victory")
    yield Counter(_("Skulls"), towards_the_end("skulls", box.skulls_to_lose), "skull")
    for good, label in (("food", _("Food")), ("wood", _("Wood")), ("stone", _("Stone"))):
        yield Counter(label, str(view[good]), good)
    yield Counter(_("Face-down discards"), str(len(view["face_down"])))
    yield Counter(_("Face-up discards"), str(len(view["face_up"])))
    yield Counter(_("Graveyard"), str(len(view["graveyard"])))
    ideas = pieces([*box.known_ideas, *view["workbench"]])
    building = view["steps"] and _step_kind(view) == "build"
    yield Cards(_("Workbench"), ideas, "text" if building else "name")
    if not view["night"] and not view["outcome"]:
        yield Note("", tonight(box, view)["sentence"])
    if view["missions"]:
        yield Cards(_("Missions"), _laid(box, view["missions"]))
    if view["waiting"]:
        yield Cards(_("Waiting area"), _laid(box, view["waiting"]))
    for pile in view["piles"]:
        label = _("{pile} pile", pile=card_text(pile["name"]))
        yield Pile(label, pile["size"], _back(pile["top"]) if pile["top"] else Piece())


def _step_kind(view: View) -> str:
    return msgspec.convert(view["steps"][-1], Clause).kind


def _at_stake(box: PaleoBox, view: View) -> Iterator[Zone]:
    if view["offered"]:
        yield Cards(_("To choose from"), pieces(view["offered"]))
    attempt = outlook.attempt(box, view) if view["steps"] and not view["outcome"] else None
    if attempt and attempt.rolled:
        yield Dice(_("The roll is needed too."), [die_face(face_name(x)) for x in attempt.rolled])
    if attempt and attempt.called:
        yield Dice(_("This comes to your aid."), [die_face(face_name(x)) for x in attempt.called])


def _group(box: PaleoBox, view: View, seat: int, names: Names) -> Iterator[Zone]:
    group, points = view["players"][seat], outlook.totals(box, view)[seat]
    abilities = (f"{n} [{ability}]" for n, ability in zip(points, ABILITIES, strict=True))
    people = _("People: {abilities}", abilities=joined(abilities))
    yield Cards(people, _laid(box, group["people"]), "picture")
    if group["revealed"]:
        yield Cards(_("Revealed"), pieces(group["revealed"]))
    if group["chosen"]:
        yield Cards(_("Has chosen"), [_back(group["chosen"])])
    if group["kept"]:
        yield Cards(_("Kept cards"), _laid(box, group["kept"]))
    known = dict(group["known"])
    top = [
        Piece(known[depth]) if depth in known else _back(back)
        for depth, back in enumerate(group["backs"][: box.reach])
    ]
    size = len(group["backs"])
    label = ngettext("Deck: {n} card", "Deck: {n} cards, top first", size)
    yield Cards(label, top, "picture")
    if group["tools"]:
        yield Note(_("Tools"), _tokens(group["tools"]))
    if below := [*map(back_name, group["backs"][box.reach :])]:
        shown = [*below[:_BACKS_LISTED], "…" if len(below) > _BACKS_LISTED else ""]
        yield Note(_("Further down the deck"), joined(shown, ", "))
    if group["helping"] is not None:
        yield Note("", _("Helps {who}", who=names[group["helping"]]))
    if group["asleep"]:
        yield Note("", _("Asleep until morning"))


def _back(back: str) -> Piece:
    return Piece(back=back_picture(back), notes=[back_name(back)])


def _tokens(tokens: Sequence[str]) -> str:
    return joined((goods(tokens.count(good), good) for good in dict.fromkeys(tokens)), ", ")


def _laid(box: PaleoBox, row: Sequence[View]) -> list[Piece]:
    laid = []
    for one in row:
        spec, wounds = box.specs[one["card"]], one["wounds"]
        points = (f"{n} [{name}]" for n, name in zip(spec.points, ABILITIES, strict=True) if n)
        health = ["[heart]"] * (spec.hearts - wounds) + ["[wound]"] * wounds
        notes = [joined(points), joined(health, ""), _tokens(one["tokens"])]
        laid.append(Piece(one["card"], notes=[note for note in notes if note]))
    return laid
