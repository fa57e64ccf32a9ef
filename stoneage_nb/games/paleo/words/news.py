"""What has happened since a player's last move, as it is told to them."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Event, Names
from stoneage_nb.core.news import Highlight, News, Weight
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.wording import goods

HIGHLIGHTS = {
    "roll": "plain hunter tracks",
    "call": "plain help",
    "death": "cave grave",
    "skull": "danger skull",
    "victory": "cave cave-painting",
    "night": "night campfire tent",
}

_DETAILS = frozenset(
    {"choose", "venture", "wait", "spend", "boost", "pay", "pay-cards", "lay", "destroy"}
    | {"look", "put-back", "old-secret", "slip", "place", "run-out", "decline"}
)
_NOTABLE = frozenset({"miss", "secret", "idea", "unskull", "lose", "won", "lost", "skip"})
_ROUTINE = frozenset(
    {"start", "ignore", "sleep", "help", "ask", "dream", "wound", "dawn", "resume"}
)
_NEXT_DEED = frozenset({"option", "ignore", "charm", "fallback", "reveal", "night", "dawn"})
_LOOT = ("gain", "carry")
_WHY_SKULLS = {
    "hunger": _("Not everyone could eat."),
    "mission": _("A mission was left undone."),
}


def news(
    box: PaleoBox, events: Sequence[Event], at: int, reader: int | None, names: Names
) -> News | None:
    event, later = events[at], events[at + 1 :]
    kind, facts = event.kind, event.data
    own = reader is not None and event.seat == reader
    said = box.rules.sentence(event, names)
    match kind:
        case "choose" | "venture" if any(one.kind == "reveal" for one in later):
            return None
        case "reveal":
            settled = any(one.kind in _NEXT_DEED - {"reveal"} for one in later)
            return News(said, Weight.DETAIL if settled else Weight.ROUTINE)
        case "option":
            return _deed(event, later, said, own, names)
        case "gain" | "carry":
            deed = next((one for one in events[at::-1] if one.kind in _NEXT_DEED), None)
            return None if deed and _brings_loot(deed) else News(said)
        case "roll" | "call":
            title = _("The dice fall") if kind == "roll" else _("A call for help")
            shown = Highlight(title, "dice", dice=[_die(face) for face in facts["faces"]])
            decided = any(one.kind in ("miss", *_LOOT, *_NEXT_DEED) for one in later)
            return News(said, Weight.DETAIL if decided else Weight.NOTABLE, shown)
        case "wound" if own:
            card = card_text(facts["card"])
            hurt = ngettext(
                "Your {card} suffers {n} wound.",
                "Your {card} suffers {n} wounds.",
                facts["n"],
                card=card,
            )
            return News(hurt, Weight.PERSONAL)
        case "heal":
            return News(said, Weight.ROUTINE if own else Weight.DETAIL)
        case "death":
            shown = Highlight(_("A death"), "bad", [facts["card"]])
            if own:
                died = _("Your {card} dies.", card=card_text(facts["card"]))
                return News(died, Weight.PERSONAL, shown)
            return News(said, Weight.NOTABLE, shown)
        case "skull":
            title = ngettext("{n} skull", "{n} skulls", facts["n"])
            shown = Highlight(title, "bad", tally=(facts["total"], box.skulls_to_lose, "skull"))
            return News(joined([_WHY_SKULLS.get(facts["cause"], ""), said]), Weight.PERSONAL, shown)
        case "victory":
            tally = (facts["total"], box.tokens_to_win, "victory")
            shown = Highlight(_("A piece of the painting!"), "good", tally=tally)
            return News(said, Weight.PERSONAL, shown)
        case "night":
            return News(said, Weight.NOTABLE, Highlight(_("Nightfall"), "dusk"))
        case "meal":
            return News(said, Weight.NOTABLE)
        case "ask" | "help" if facts["other"] == reader:
            return News(said, Weight.PERSONAL if kind == "ask" else Weight.NOTABLE)
        case "join":
            return News(said, Weight.DETAIL if events[0].kind == "start" else Weight.NOTABLE)
    for kinds, weight in (
        (_DETAILS, Weight.DETAIL),
        (_ROUTINE, Weight.ROUTINE),
        (_NOTABLE, Weight.NOTABLE),
    ):
        if kind in kinds:
            return News(said, weight)
    return Rules.news(box.rules, box, events, at, reader, names)


def _brings_loot(deed: Event) -> bool:
    """Whether this event's news tells what was gained after it."""
    return deed.kind == "option" and deed.data["timing"] not in ("night", "arrival", "idea")


def _deed(event: Event, later: Sequence[Event], said: str, own: bool, names: Names) -> News:
    outcome = list(takewhile(lambda one: one.kind not in _NEXT_DEED, later))
    loot: Counter[str] = Counter()
    for one in outcome:
        if one.kind in _LOOT:
            loot[one.data["good"]] += one.data["n"]
    if not loot or not _brings_loot(event):
        missed = any(one.kind == "miss" for one in outcome)
        return News(said, Weight.DETAIL if missed else Weight.ROUTINE)
    got = _("You get {loot} from {card}.") if own else _("{who} gets {loot} from {card}.")
    text = got.format(
        who=names[event.seat or 0],
        loot=listed(goods(count, good) for good, count in loot.items()),
        card=card_text(event.data["card"]),
    )
    return News(text, Weight.PERSONAL if own else Weight.NOTABLE)


def _die(face: str) -> tuple[int, str]:
    """A face's id is "blank", or a number and an ability."""
    count, _space, ability = face.partition(" ")
    return (int(count), ability) if ability else (0, "")
