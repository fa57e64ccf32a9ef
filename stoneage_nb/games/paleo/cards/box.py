"""A game of Paleo as set up: which cards are in it, and where each of them starts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from stoneage_nb.core.errors import CardError, Problem
from stoneage_nb.core.messages import _, card_text, listed, ngettext
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.paleo.cards.catalogue import is_shuffled, read_catalogue
from stoneage_nb.games.paleo.cards.columns import PaleoCard
from stoneage_nb.games.paleo.cards.options import USUAL_GOAL, chosen_modules, die_faces
from stoneage_nb.games.paleo.cards.reading import Spec, tool_word

WORKBENCH_PLACES = 5
STARTING_PEOPLE = 2
USUAL_REACH = 3
"""From how many of its top cards a group chooses."""
MOST_CARDS = 400


class PaleoBox(Box):
    # CPython is slow to read an object with over 30 other attributes, and bots read these most.
    __slots__ = (
        "back", "backpack", "boosts", "charms", "cures", "die", "everyone", "has_extras",
        "has_loans", "has_stashes", "holders", "moon_cards", "people_have_options", "per_person",
        "pile_keys", "plain_cards", "reach", "red_cards", "solo", "specs", "teamwork",
        "tool_points", "tools", "traits", "twins", "wards",
    )  # fmt: skip

    rules: Variable[Any, Any]

    def __init__(
        self,
        rules: Rules[Any, Any],
        seats: int,
        options: dict[str, Any],
        cards: Sequence[PaleoCard],
    ) -> None:
        super().__init__(rules, seats, options, cards)
        self.specs = read_catalogue(self.cards, *rules.vocabularies)
        present = [spec for spec in self.specs.values() if spec.row.count]
        self.missions = {s.deck: s for s in present if s.kind == "mission" and len(s.deck) == 1}
        """Every module's mission by letter: its name, text and difficulty describe the module."""
        self.modules = chosen_modules(options, self.missions)
        self.die = die_faces(options["dice"])
        self.everyone = tuple(range(seats))
        self.solo = seats == 1

        self.variants = frozenset(options["variants"])
        self.backpack = "backpack" in self.variants
        self.teamwork = "teamwork" in self.variants
        self.reach = 2 if "fog" in self.variants else USUAL_REACH
        food = options["starting_food"]
        self.starting_food: int = (0 if self.solo else 5) if food is None else food
        self.skulls_to_lose: int = options["skulls_to_lose"]
        self.tokens_to_win: int = options["tokens_to_win"]
        self.usual_goals = self.skulls_to_lose == self.tokens_to_win == USUAL_GOAL

        self.tools = {tool_word(s.name): s for s in self.specs.values() if s.kind == "tool"}
        self.tool_points = {tool: s.points for tool, s in self.tools.items() if any(s.points)}
        self.wards = self._tools_that("wards")
        self.cures = self._tools_that("cures")
        self.charms = self._tools_that("charms")
        self.known_ideas = [spec.name for spec in present if spec.deck == "workbench"]

        used = [
            s for s in present if s.deck in ("base", "people", "dreams", "ideas", *self.modules)
        ]
        self.secrets = _secrets_reached(used, present)
        used += [self.specs[name] for name in self.secrets.values()]
        self.in_game = Counter({spec.name: spec.row.count for spec in used})
        self.twins = frozenset(card for card, copies in self.in_game.items() if copies > 1)
        self.back = {spec.name: spec.back for spec in used}
        self.red_cards = frozenset(spec.name for spec in used if spec.red)
        self.pile_names = sorted({p.what for spec in used if (p := spec.trait("starts-pile"))})
        self.pile_keys = {
            pile.what: key.what
            for spec in used
            if (pile := spec.trait("starts-pile")) and (key := spec.trait("opens-pile"))
        }
        """The tool that opens each pile."""
        guards = {step.card for spec in used for step in spec.traits.get("guards", ())}
        self.origin = {s.name: "waiting" if s.name in guards else _origin(s) for s in used}
        """Each card's zone at the start: a field of the state, "dealt", or "pile NAME"."""
        self.starts: dict[str, list[str]] = {}
        for name, count in self.in_game.items():
            self.starts.setdefault(self.origin[name], []).extend([name] * count)
        self.stand_in = {spec.back: spec.name for spec in reversed(used)}
        """Some card with each back, for a position in which only the backs matter."""

        self.masked = {card: self.stand_in[back] for card, back in self.back.items()}
        """Each card's stand-in."""

        self.moon_cards = {
            spec.name: [(o, o.goods()) for o in spec.timed("night") if not o.negative]
            for spec in used
            if spec.timed("night")
        }
        """The cards that act at night, with each way to satisfy them and its price."""
        self.fixed_nights = all(
            len(ways) == 1 and not ways[0][0].checks for ways in self.moon_cards.values()
        )
        """Each of them asks for the same goods in every position."""

        self.boosts = {spec.name: found for spec in used if (found := spec.timed("boost"))}
        self.plain_cards = frozenset(
            s.name
            for s in used
            if not (s.goes_to or s.kind == "idea" or s.timed("arrival"))
            and not (self.backpack and "home" in s.tags)
        )
        """Those that do nothing as they are turned up."""

        # What no card in this game says, the rules need not look for.
        self.timings = {option.timing for spec in used for option in spec.options}
        self.people_have_options = any(spec.options for spec in used if spec.kind == "person")
        self.per_person = any(option.each for spec in used for option in spec.options)
        taken = [s.n for spec in present for _column, s in spec.phrases() if s.kind == "take-back"]
        self.most_taken_back = max(taken, default=0)
        self.has_extras = "extra" in self.timings
        self.loans = {
            spec.name: found
            for spec in used
            if (found := [o for o in spec.options if o.timing in ("alternative", "instead")])
        }
        """The options that lasting cards offer in place of a revealed card's."""
        self.has_loans = bool(self.loans)
        self.traits = {key for spec in used for key in spec.traits}
        self.holders = {
            spec.name: goods
            for spec in used
            if (
                goods := {
                    s.what for _column, s in spec.phrases() if s.kind in ("holds", "holds-from")
                }
            )
        }
        """The cards that loot may be put on, with the goods that they take."""
        self.has_stashes = (
            self.backpack
            or bool(self.holders)
            or any(step.kind == "put" for spec in used for _column, step in spec.phrases())
        )
        if by_hand := [card_text(spec.name) for spec in used if spec.by_hand]:
            self.people_only = ("adjust", "resume")
            caution = _(
                "Bots skip what is resolved by hand, so these results leave that out of {cards}.",
                cards=listed(by_hand),
            )
            self.bot_cautions = [caution]
        if problems := list(self._shortages()):
            raise CardError(problems)

    def can_be_dealt(self, card: str) -> bool:
        """Whether a card can lie in a deck or a discard pile."""
        return bool(self.back.get(card)) and self.specs[card].deck not in ("people", "ideas")

    def _tools_that(self, trait: str) -> dict[str, int]:
        return {tool: step.n for tool, spec in self.tools.items() if (step := spec.trait(trait))}

    def _shortages(self) -> Iterator[Problem]:
        if (count := len(self.starts.get("dealt", ()))) < (needed := 3 * self.seats):
            mistake = ngettext(
                "There is {n} base or module card to deal; this game needs {needed}.",
                "There are {n} base and module cards to deal; this game needs {needed}.",
                count,
                needed=needed,
            )
            yield Problem("", "count", mistake)
        needed = STARTING_PEOPLE * self.seats
        if (count := len(self.starts.get("people_deck", ()))) < needed:
            mistake = ngettext(
                "There is {n} person; this game needs {needed}.",
                "There are {n} people; this game needs {needed}.",
                count,
                needed=needed,
            )
            yield Problem("", "count", mistake)
        if (count := len(self.starts.get("workbench", ()))) > WORKBENCH_PLACES:
            mistake = ngettext(
                "{n} idea starts on a workbench with five places.",
                "{n} ideas start on a workbench with five places.",
                count,
            )
            yield Problem("", "kind", mistake)
        if (count := self.in_game.total()) > MOST_CARDS:
            mistake = _(
                "A game holds {most} cards at most, not {count}.", most=MOST_CARDS, count=count
            )
            yield Problem("", "count", mistake)


def _secrets_reached(used: Sequence[Spec], present: Sequence[Spec]) -> dict[int, str]:
    """The secrets to lay out: those that these cards, or their secrets, can turn up."""
    by_number = {spec.row.number: spec for spec in present if spec.deck == "secrets"}
    found: dict[int, str] = {}
    unread = list(used)
    while unread:
        for _column, step in unread.pop().phrases():
            if step.kind == "secret" and step.n not in found:
                found[step.n] = by_number[step.n].name
                unread.append(by_number[step.n])
    return dict(sorted(found.items()))


def _origin(spec: Spec) -> str:
    own = {"people": "people_deck", "dreams": "dream_deck", "ideas": "idea_deck"}
    if spec.deck in own or spec.deck == "secrets":
        return own.get(spec.deck, "secrets")
    if is_shuffled(spec):
        return "dealt"
    if pile := spec.trait("starts-pile"):
        return f"pile {pile.what}"
    if "starts-waiting" in spec.traits:
        return "waiting"
    return "missions" if spec.kind == "mission" else "workbench"
