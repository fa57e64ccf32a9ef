"""What speaks for an action, in the basic bot's view."""

from collections.abc import Collection

from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.paleo.bot.basic import Teammate
from stoneage_nb.games.paleo.bot.prices import IMPOSSIBLE
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.faces import goods, phrase, with_article
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import TERMS, Choice, Clause, Party
from stoneage_nb.games.paleo.rules.day import open_seats, party_of
from stoneage_nb.games.paleo.rules.flow import actions
from stoneage_nb.games.paleo.rules.needs import callable_dice, can_pay, margin, reserves
from stoneage_nb.games.paleo.rules.tribe import cards_of
from stoneage_nb.games.paleo.view.outlook import missing_abilities, success
from stoneage_nb.games.paleo.words.amounts import amounts

_BACKS = {
    "forest": "Forests tend to hold wood and food",
    "river": "Rivers tend to hold food and hides",
    "mountain": "Mountains tend to hold stone and hides",
    "home": "At home we can build, heal and grow",
    "red": "Better to face a red card now than to pay it later and be wounded for sure",
    "secret": "This is a secret that we have met before",
}
_FINDS = {"forest": ("wood", "food"), "river": ("food", "hide"), "mountain": ("stone", "hide")}
_PLAIN = {
    "venture": "A card from the pile costs none of our own.",
    "ignore": "Ignoring it costs nothing, and keeps our cards and goods for something better.",
    "charm": "A talisman gets rid of the hazard without harm.",
    "wait": "The others may bring in something that this card can use.",
    "decline": "Our own card is worth more than our help would be.",
    "cure": "Healing now leaves room for the next wound.",
    "spend": "This tool makes up what is missing.",
    "boost": "This makes up what is missing.",
    "call": "The dice may bring what is missing.",
    "give-up": "That saves our tools and cards for something better.",
    "ward": "A wound warded off need never be healed.",
    "heal": "Whoever has the fewest hearts left needs healing most.",
    "lose": "The tribe should keep its ablest and healthiest people.",
    "give": "We should give up what we will miss least.",
    "pay": "Cards are best paid from a long deck with no red on top.",
    "take": "Loot does most good in the group that has least of it.",
    "store": "In the camp it serves every group, and the night.",
    "carry": "It is safest with someone who is not about to die.",
    "place": "That card is waiting for it.",
    "keep": "Abilities, hearts and a tool all count in a newcomer.",
    "scrap": "We should forget the idea that we would miss least.",
    "done": "The resources are worth more to us unspent.",
    "eat": "There is nothing more to do before the meal.",
    "paint": "Every piece of the painting brings the win nearer.",
    "unskull": "One skull fewer buys us time.",
    "target": "That is the card that the tribe will miss least.",
    "put-back": "The top three can all be chosen, but the topmost is the first to be paid.",
    "fetch": "We could use that card again.",
    "slip": "The deeper it lies, the longer we have to prepare.",
}


def _short_tonight(mind: Teammate, among: Collection[str]) -> str:
    prices = mind.prices
    lacks = {good: count - prices.stock(good) for good, count in prices.tonight.items()}
    short = [goods(n, good) for good, n in lacks.items() if n > 0 and good in among]
    return f", and we still need {listed(short)} for tonight" if short else ""


def _is_a_price(step: Clause) -> bool:
    hurts = step.kind.startswith(("harm", "lose", "guard-harm", "skull"))
    return (
        hurts or step.kind in ("destroy", "destroy-named", "to-pile") or TERMS[step.kind].worth < 0
    )


def _means(mind: Teammate, party: Party, option: Option) -> str:
    """What it takes beyond the people's own abilities, as a further sentence."""
    state = mind.state
    odds = success(state, party, option)
    if odds < 1 and (called := callable_dice(state, option)):
        return f" With a call for help the chance is {success(state, party, option, called)}."
    if odds < 1:
        tools = any(reserves(state, party, option))
        return f" The chance is {odds}{', with our tools' * tools}."
    lacking = missing_abilities(margin(state, party, option))
    return f" We lack {amounts(lacking)}, but can make that up." if lacking else ""


def _for_option(mind: Teammate, party: Party, option: Option) -> str:
    if option.negative:
        others = mind.appraiser(party).card(option.card, option.timing)
        if all(other.negative or worth == IMPOSSIBLE for worth, other in others):
            return "Nothing better is open to us."
        return "It hurts, but the other ways would cost more."
    gains = [phrase(step) for step in option.effects if not _is_a_price(step)]
    for place in reversed(range(1, len(gains))):
        if gains[place - 1].startswith("gain "):
            gains[place] = gains[place].removeprefix("gain ")
    luck = _means(mind, party, option)
    if not gains:
        return f"That spares us the negative action.{luck}"
    found = [step.what for step in option.effects if step.kind == "gain"]
    return f"It lets us {listed(gains)}{_short_tonight(mind, found)}.{luck}"


def _for_help(mind: Teammate, actor: int, helper: int, names: Names) -> str:
    card = mind.state.players[actor].revealed[-1]
    plan = mind.plan
    helpers = plan.helpers if plan.actor == actor and helper in plan.helpers else (helper,)
    party = [*party_of(mind.state, actor), *helpers]
    worths = mind.appraiser(party).card(card) + mind.appraiser(party).borrowed()
    worth, option = max(worths, key=lambda pair: pair[0], default=(0.0, None))
    if option is None or option.negative or (worth <= 0 and mind.box.specs[card].kind != "hazard"):
        return f"Together we can share whatever {card} brings."
    who = listed(names[seat] for seat in party)
    deed = f"'{option.title}' on {option.card}" if option.title else option.card
    if not option.tested and can_pay(mind.state, party[:1], option):
        return f"With help on {deed}, either group may take its wounds and its loot."
    return f"Together {who} can manage {deed}. {_for_option(mind, party, option)}"


def reason(box: PaleoBox, view: View, move: Action, names: Names) -> str:
    mind = Teammate(box, view, move.seat)
    state, group = mind.state, mind.group
    choice: Choice = (move.verb, *move.args[1:])
    match choice:
        case "choose", depth:
            spec = box.specs[group.deck[-1 - depth]]
            if len(group.deck) - 1 - depth in group.seen:
                return f"We know that this is {spec.name}."
            kind = spec.back.split()[0]
            good = f"A back that shows {with_article(kind)} always hides something good"
            return f"{_BACKS.get(kind, good)}{_short_tonight(mind, _FINDS.get(kind, ()))}."
        case ("sleep",):
            if all(box.specs[card].red for card in group.deck):
                return "Only red cards are left, and sleeping discards them unharmed."
            return "Sleeping discards the red cards unharmed, though the good ones go too."
        case "act", index:
            option = box.specs[group.revealed[-1]].option(index)
            return _for_option(mind, party_of(state, move.seat), option)
        case "use" | "extra" | "option" | "build", card, index:
            party = state.tasks[-1].party if state.tasks else party_of(state, move.seat)
            return _for_option(mind, party, box.specs[card].option(index))
        case "help", other:
            return _for_help(mind, other, move.seat, names)
        case "ask", other:
            return _for_help(mind, move.seat, other, names)
        case "pick", _:
            if state.steps[-1].kind == "peek":
                return "A card that we have looked at can be put where we need it."
            return "A red card is the best one to lose; failing that, the nearest will do."
        case "wound", holder, place:
            laid = cards_of(state, holder)[place]
            if laid.wounds + state.steps[-1].n > box.specs[laid.card].hearts:
                return f"{laid.card} will not survive it, but the others are spared."
            return f"{laid.card} can bear it and live."
    return _PLAIN.get(move.verb, "It is one of the ways to go on.")


def wish(box: PaleoBox, view: View, seat: int) -> Action | None:
    """What a bot in this seat would like to do while a human decides."""
    mind = Teammate(box, view, seat)
    state = mind.state
    if seat not in view["to_move"] or not (state.steps or seat in open_seats(state)):
        return None
    return max((move for move in actions(state, seat) if move.verb != "wait"), key=mind.score)
