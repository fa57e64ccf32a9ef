"""What speaks for an action, in the basic bot's view."""

from collections.abc import Collection, Sequence

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.paleo.bot.basic import Teammate
from stoneage_nb.games.paleo.bot.prices import IMPOSSIBLE
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import TERMS, Choice, Clause, Party
from stoneage_nb.games.paleo.cards.wording import goods, option_name, phrase, shortfall_words
from stoneage_nb.games.paleo.rules.day import open_seats, party_of
from stoneage_nb.games.paleo.rules.flow import actions
from stoneage_nb.games.paleo.rules.needs import can_pay, margin, reserves
from stoneage_nb.games.paleo.rules.tribe import cards_of, current_option
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view.knowledge import sketch
from stoneage_nb.games.paleo.view.outlook import Call, calls, red_cards, success

_BACKS = {
    "forest": _("Forests tend to hold wood and food."),
    "river": _("Rivers tend to hold food and hides."),
    "mountain": _("Mountains tend to hold stone and hides."),
    "home": _("At home we can build, heal and grow."),
    "person": _("A back that shows a person always hides something good."),
    "dream": _("A back that shows a dream always hides something good."),
    "idea": _("A back that shows an idea always hides something good."),
    "red": _("Better to face a red card now than to pay it later and be wounded for sure."),
    "secret": _("This is a secret that we have met before."),
}
_FINDS = {"forest": ("wood", "food"), "river": ("food", "hide"), "mountain": ("stone", "hide")}
_GAINS = {"person": "person", "dream": "dream", "idea": "idea", "victory": "victory token"}
"""What the phrases that begin with "gain" count, beside resources and tools."""
_ANY_WAY = _("It is one of the ways to go on.")
_PLAIN = {
    "venture": _("A card from the pile costs none of our own."),
    "ignore": _("Ignoring it costs nothing, and keeps our cards and goods for something better."),
    "charm": _("A talisman gets rid of the hazard without harm."),
    "wait": _("The others may bring in something that this card can use."),
    "decline": _("Our own card is worth more than our help would be."),
    "cure": _("Healing now leaves room for the next wound."),
    "spend": _("This tool makes up what is missing."),
    "boost": _("This makes up what is missing."),
    "call": _("The dice may bring what is missing."),
    "succeed": _("The call has brought what this action needs."),
    "give-up": _("That saves our tools and cards for something better."),
    "ward": _("A wound warded off need never be healed."),
    "heal": _("Whoever has the fewest hearts left needs healing most."),
    "lose": _("The tribe should keep its ablest and healthiest people."),
    "give": _("We should give up what we will miss least."),
    "pay": _("Cards are best paid from a long deck with no red on top."),
    "take": _("Loot does most good in the group that has least of it."),
    "store": _("In the camp it serves every group, and the night."),
    "carry": _("It is safest with someone who is not about to die."),
    "place": _("That card is waiting for it."),
    "keep": _("Abilities, hearts and a tool all count in a newcomer."),
    "scrap": _("We should forget the idea that we would miss least."),
    "done": _("The resources are worth more to us unspent."),
    "eat": _("There is nothing more to do before the meal."),
    "paint": _("Every piece of the painting brings the win nearer."),
    "unskull": _("One skull fewer buys us time."),
    "target": _("That is the card that the tribe will miss least."),
    "put-back": _("The top three can all be chosen, but the topmost is the first to be paid."),
    "fetch": _("We could use that card again."),
    "select": _("We should take what we need most."),
    "afflict": _("That group can bear the wounds best."),
    **dict.fromkeys(
        ("adjust", "resume", "skip"),
        _("Bots cannot read this card, and skip it. People do what it says, and then go on."),
    ),
    "slip": _("The deeper it lies, the longer we have to prepare."),
}


def _short_tonight(mind: Teammate, among: Collection[str]) -> str:
    prices = mind.prices
    lacks = {good: count - prices.stock(good) for good, count in prices.tonight.items()}
    short = [goods(n, good) for good, n in lacks.items() if n > 0 and good in among]
    return _("We still need {goods} for tonight.", goods=listed(short)) if short else ""


def _is_a_price(step: Clause) -> bool:
    hurts = step.kind.startswith(("harm", "lose", "guard-harm", "skull"))
    return (
        hurts or step.kind in ("destroy", "destroy-named", "to-pile") or TERMS[step.kind].worth < 0
    )


def _with_a_call(call: Call) -> Message:
    price = _(
        "With a call for help the chance is {chance}, for {cards} in all.",
        chance=call.chance,
        cards=goods(call.cards, "card"),
    )
    red = ngettext(
        "{n} of them is red, and costs a wound.",
        "{n} of them are red, and each costs a wound.",
        call.red_cards,
    )
    return joined([price, red]) if call.red_cards else price


def _means(mind: Teammate, party: Party, option: Option) -> str:
    """What it takes beyond the people's own abilities, as a further sentence."""
    state = mind.state
    odds = success(state, party, option)
    if found := calls(state, party, option):
        plain = _("The chance is {chance}.", chance=odds) if odds else ""
        return joined([plain, _with_a_call(found[-1])])
    if odds < 1 and any(reserves(state, party, option)):
        return _("The chance is {chance}, with our tools.", chance=odds)
    if odds < 1:
        return _("The chance is {chance}.", chance=odds)
    lacking = listed(shortfall_words(margin(state, party, option)))
    return lacking and _("We lack {abilities}, but can make that up.", abilities=lacking)


def _danger(mind: Teammate, party: Party, option: Option) -> str:
    harms = [step.n for step in option.effects if step.kind == "harm"]
    harms += [1] * red_cards(mind.state, party, option)
    bearable = mind.appraiser(party).can_bear(harms, option.tools)
    return "" if bearable else _("But the wounds may cost us a life.")


def _danger_of_a_miss(mind: Teammate) -> str:
    state = mind.state
    party, tried = state.tasks[-1].party, current_option(state)
    spec = mind.box.specs[tried.card]
    dangers = [_danger(mind, party, one) for one in spec.timed(tried.timing) if one.negative]
    forced = spec.kind == "hazard" or tried.timing == "night"
    return dangers[0] if forced and dangers and all(dangers) else ""


def _comes_to_nothing(state: PaleoState, party: Party, step: Clause) -> bool:
    if step.kind == "heal":
        return not any(one.wounds for seat in party for one in state.players[seat].people)
    decks = {"person": state.people_deck, "dream": state.dream_deck, "idea": state.idea_deck}
    return step.kind in decks and not decks[step.kind]


def _benefits(steps: Sequence[Clause]) -> Message:
    gains = [step for step in steps if step.kind == "gain" or step.kind in _GAINS]
    amounts = listed(goods(step.n, step.what or _GAINS[step.kind]) for step in gains)
    others = joined((phrase(step) for step in steps if step not in gains), ", ")
    if gains and others:
        said = _("It lets us gain {goods}, and the card also says: {phrases}.")
    elif gains:
        said = _("It lets us gain {goods}.")
    elif others:
        said = _("We can use what the card says: {phrases}.")
    else:
        said = _("That spares us the negative action.")
    return said.format(goods=amounts, phrases=others)


def _for_option(mind: Teammate, party: Party, option: Option) -> Message:
    if option.negative:
        others = mind.appraiser(party).card(option.card, option.timing)
        if all(other.negative or worth == IMPOSSIBLE for other, worth in others.items()):
            return _("Nothing better is open to us.")
        excuse = _("It hurts, but the other ways would cost more.")
        return joined([excuse, _danger(mind, party, option)])
    loot = [step for step in option.effects if not _is_a_price(step)]
    real = [step for step in loot if not _comes_to_nothing(mind.state, party, step)]
    is_hazard = mind.box.specs[option.card].kind == "hazard"
    benefits = _benefits(real) if real or is_hazard or not loot else _ANY_WAY
    found = [step.what for step in option.effects if step.kind == "gain"]
    means, danger = _means(mind, party, option), _danger(mind, party, option)
    return joined([benefits, _short_tonight(mind, found), means, danger])


def _for_help(mind: Teammate, actor: int, helper: int, names: Names) -> Message:
    card = mind.state.players[actor].revealed[-1]
    plan = mind.plan
    helpers = plan.helpers if plan.actor == actor and helper in plan.helpers else (helper,)
    party = [*party_of(mind.state, actor), *helpers]
    own, borrowed = mind.appraiser(party).card(card), mind.appraiser(party).borrowed()
    worths = [*sorted(own.items(), key=lambda pair: pair[0].negative), *borrowed]
    option, worth = max(worths, key=lambda pair: pair[1], default=(None, 0.0))
    if option is None or option.negative or (worth <= 0 and mind.box.specs[card].kind != "hazard"):
        return _("Together we can share whatever {card} brings.", card=card_text(card))
    who = listed(names[seat] for seat in party)
    name = option_name(option)
    if not option.tested and can_pay(mind.state, party[:1], option):
        return _(
            "With help on {option}, either group may take its wounds and its loot.", option=name
        )
    together = _("Together {groups} can manage {option}.", groups=who, option=name)
    return joined([together, _for_option(mind, party, option)])


def _for_sleep(mind: Teammate) -> Message:
    if all(mind.box.specs[card].red for card in mind.group.deck):
        why = _("Only red cards are left, and sleeping discards them unharmed.")
    else:
        why = _("Sleeping discards the red cards unharmed, though the good ones go too.")
    warning = _("But the night may bring our last skull.") if mind.sleep_is_fatal() else ""
    return joined([why, warning])


def reason(box: PaleoBox, view: View, move: Action, names: Names) -> Message:
    mind = Teammate(sketch(box, view), move.seat)
    state, group = mind.state, mind.group
    choice: Choice = (move.verb, *move.args[1:])
    match choice:
        case "choose", depth:
            spec = box.specs[group.deck[-1 - depth]]
            if len(group.deck) - 1 - depth in group.seen:
                return _("We know that this is {card}.", card=card_text(spec.name))
            kind = spec.back.split()[0]
            return joined([_BACKS[kind], _short_tonight(mind, _FINDS.get(kind, ()))])
        case ("sleep",):
            return _for_sleep(mind)
        case ("give-up",):
            return joined([_PLAIN["give-up"], _danger_of_a_miss(mind)])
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
        case "pick", _depth:
            if state.steps[-1].kind == "peek":
                return _("A card that we have looked at can be put where we need it.")
            return _("A red card is the best one to lose; failing that, the nearest will do.")
        case "wound", holder, place:
            laid = cards_of(state, holder)[place]
            name = card_text(laid.card)
            if laid.wounds + state.steps[-1].n > box.specs[laid.card].hearts:
                return _("{card} will not survive it, but the others are spared.", card=name)
            return _("{card} can bear it and live.", card=name)
    return _PLAIN.get(move.verb) or _ANY_WAY


def wish(box: PaleoBox, view: View, seat: int) -> Action | None:
    """What a bot in this seat would like to do while a human decides."""
    mind = Teammate(sketch(box, view), seat)
    state = mind.state
    if seat not in view["to_move"] or not (state.steps or seat in open_seats(state)):
        return None
    if state.steps and state.steps[-1].kind == "by-hand":
        return None
    return max((move for move in actions(state, seat) if move.verb != "wait"), key=mind.score)
