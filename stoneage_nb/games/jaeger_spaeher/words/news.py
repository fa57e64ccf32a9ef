"""What has happened since a player's last move, as it is told to them."""

from collections import Counter
from collections.abc import Sequence

from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Event, Names
from stoneage_nb.core.news import Highlight, News, Weight, run_ending_at
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.terms import amount, place_name, signed

HIGHLIGHTS = {
    "sunset": "camp sun",
    "starve": "night hunger",
    "last_turn": "mountain point",
}

_DETAILS = frozenset(
    {"lay", "draft", "reshuffle", "draw", "hunger", "feed", "keep_one", "cover_field", "leave"}
)
_NOTABLE = frozenset({"build", "score", "too_hungry", "end"})
_ON_THE_WAY_HOME = ("cover_field", "used_up", "leave", "bless", "favour")


def news(
    box: JaegerBox, events: Sequence[Event], at: int, reader: int | None, names: Names
) -> News | None:
    event = events[at]
    facts, who = event.data, names[event.seat or 0]
    own = reader is not None and event.seat == reader
    usual = Weight.DETAIL if own else Weight.ROUTINE
    match event.kind:
        case "place":
            run = run_ending_at(events, at)
            places = Counter(one.data["card"] for one in run)
            lines = [_sent(who, card, count) for card, count in places.items()]
            return News(joined(lines), usual) if run else None
        case "take":
            run = run_ending_at(events, at, *_ON_THE_WAY_HOME)
            haul = Counter(one.data["resource"] for one in run)
            goods = listed(amount(count, resource) for resource, count in haul.items())
            return (
                News(_("{who} brings home {goods}.", who=who, goods=goods), usual) if run else None
            )
        case "sunset":
            return _sunset(box, events, at, names)
        case "score" if at and events[at - 1].kind == "sunset":
            return None
        case "starve":
            lost = len(run_ending_at(events, at))
            return _starved(lost, own, who) if lost else None
        case "used_up" if reader in facts["members"]:
            sent_home = ngettext(
                "{card} is used up: your member there comes home with nothing.",
                "{card} is used up: your {n} members there come home with nothing.",
                facts["members"].count(reader),
                card=place_name(facts["card"]),
            )
            return News(sent_home, Weight.PERSONAL)
        case "last_turn":
            weight = Weight.NOTABLE if own or reader is None else Weight.PERSONAL
            return News(
                box.rules.sentence(event, names), weight, Highlight(_("Last turn!"), "alarm")
            )
        case kind if kind in _DETAILS:
            return News(box.rules.sentence(event, names), Weight.DETAIL)
        case kind if kind in _NOTABLE:
            return News(box.rules.sentence(event, names), Weight.NOTABLE)
        case "lead":
            return None  # The scores have just been told.
        case "start":
            return News(box.rules.sentence(event, names))
    return Rules.news(box.rules, box, events, at, reader, names)


def _sent(who: str, card: str, count: int) -> str:
    return ngettext(
        "{who} sends {n} member to {card}.",
        "{who} sends {n} members to {card}.",
        count,
        who=who,
        card=card_text(card),
    )


def _sunset(box: JaegerBox, events: Sequence[Event], at: int, names: Names) -> News:
    """The track has ends, so the points are those of the move on it, not the sum's."""
    moved = next((one.data for one in events[at + 1 : at + 2] if one.kind == "score"), None)
    points, told = moved["points"] if moved else 0, box.rules.sentence(events[at], names)
    if moved:
        told = joined([told, _("That makes {points}.", points=amount(moved["score"], "point"))])
    title = _("Sunset: {points}", points=signed(points))
    return News(told, Weight.NOTABLE, Highlight(title, "good" if points > 0 else "dusk"))


def _starved(lost: int, own: bool, who: str) -> News:
    shown = Highlight(_("Hunger"), "bad")
    if own:
        said = ngettext("You lose {n} member to hunger.", "You lose {n} members to hunger.", lost)
        return News(said, Weight.PERSONAL, shown)
    said = ngettext(
        "{who} loses {n} member to hunger.", "{who} loses {n} members to hunger.", lost, who=who
    )
    return News(said, Weight.NOTABLE, shown)
