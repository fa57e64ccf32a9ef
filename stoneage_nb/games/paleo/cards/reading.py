"""Reads a card's row into the tables that the rules use."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import prod
from sys import intern

from stoneage_nb.core.errors import Problem, SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vocabulary import Said, Vocabulary, split_phrases
from stoneage_nb.games.paleo.cards.columns import (
    ABILITIES,
    BACKS,
    COMMON_DECKS,
    KINDS,
    RESOURCES,
    PaleoCard,
)
from stoneage_nb.games.paleo.cards.notation import read_option
from stoneage_nb.games.paleo.cards.terms import SLOT, TERMS, Clause

Points = tuple[int, int, int]
"""Strength, perception and dexterity."""

Price = tuple[tuple[str, int], ...]
"""Resources and tools, each with a number."""

OPTION_COLUMNS = ("option_1", "option_2", "option_3", "option_4")
MOST_WAYS = 8
"""Of taking one printed option that says "or"."""
WOLF = re.compile("wolf|wolves", re.IGNORECASE)
_LARGEST = 20
_OWN_BACKS = {"people": "person", "dreams": "dream", "ideas": "idea"}
_IN_OWN_COLUMN = re.compile(
    rf"\d \[?(?P<figure>heart|{'|'.join(ABILITIES)})s?\]?|counts as .+", re.IGNORECASE
)


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """One action printed on a card, or one way of taking an action that says "or"."""

    card: str
    index: int
    """Its column's place. Each further way of taking it has four more."""
    title: str
    timing: str
    """One of: turn, night, extra, alternative, instead, boost, arrival."""
    instead_of: str
    negative: bool
    said: tuple[Clause, ...]
    """All of its phrases, as written."""
    need: Points
    adds: Points
    """What it adds to another option, as a boost."""
    dice: int
    tested: bool
    """It asks for abilities or dice."""
    beyond_cards: bool
    """Abilities, dice and the cards in the acting group's own deck may not be enough."""
    food: int
    wood: int
    stone: int
    cards: int
    tools: Price
    each: Price
    """What it costs per person."""
    way: tuple[Clause, ...]
    """The phrases that were taken where the card says "or"."""
    checks: tuple[Clause, ...]
    """The needs and costs that have a test of their own."""
    effects: tuple[Clause, ...]
    script: tuple[Clause, ...]
    """Costs and effects as they go on the stack: the first one last."""

    @property
    def column(self) -> str:
        return OPTION_COLUMNS[self.index % len(OPTION_COLUMNS)]

    def goods(self) -> Price:
        """The resources and tools that must be paid or owned."""
        return tuple([(step.what, step.n) for step in self.said if step.kind in ("pay", "have")])


@dataclass(frozen=True, slots=True, eq=False)
class Spec:
    """A card as the rules see it."""

    row: PaleoCard
    name: str
    deck: str
    kind: str
    back: str
    red: bool
    tags: frozenset[str]
    hearts: int
    points: Points
    options: tuple[Option, ...]
    printed: tuple[Option, ...]
    """The options as the face has them, with the step "or" between the phrases of a choice."""
    turn_options: tuple[Option, ...]
    by_index: dict[int, Option]
    by_timing: dict[str, list[Option]]
    traits: dict[str, list[Clause]]
    negatives: tuple[Option, ...]
    """Those of `turn_options` that are negative."""
    offers_help: bool
    goes_to: str
    """Where it must go when revealed: group, waiting, missions, or nowhere."""

    @property
    def by_hand(self) -> bool:
        """Whether its `text` says what the players must carry out themselves."""
        return any(step.kind == "by-hand" for option in self.options for step in option.effects)

    def timed(self, timing: str) -> list[Option]:
        return self.by_timing.get(timing, [])

    def trait(self, key: str) -> Clause | None:
        return self.traits[key][0] if key in self.traits else None

    def phrases(self) -> Iterator[tuple[str, Clause]]:
        """Everything that it says, with the column."""
        for option in self.options:
            yield from ((option.column, step) for step in option.said)
        yield from (("traits", step) for steps in self.traits.values() for step in steps)

    def option(self, index: int) -> Option:
        return self.by_index[index]


def tool_word(name: str) -> str:
    """What cards call the tool in the row "Hand Axe token": hand axe."""
    return intern(" ".join(name.lower().split()).removesuffix(" token"))


def points(steps: Collection[Clause], kind: str) -> Points:
    a, b, c = (sum(s.n for s in steps if s.kind == kind and s.what == w) for w in ABILITIES)
    return a, b, c


def grouped(said: Iterable[Clause]) -> list[list[Clause]]:
    """Each phrase by itself, or with the others of its choice."""
    choices, joins = list[list[Clause]](), False
    for step in said:
        if joins:
            choices[-1].append(step)
        elif step.kind != "or":
            choices.append([step])
        joins = step.kind == "or"
    return choices


def _timings(said: Iterable[Clause]) -> list[Clause]:
    return [s for s in said if TERMS[s.kind].role == "timing" and s.kind != "negative"]


def _option(
    card: str, index: int, title: str, said: tuple[Clause, ...], way: tuple[Clause, ...] = ()
) -> Option:
    paid: dict[str, int] = {}
    for step in said:
        if step.kind in ("pay", "pay-cards"):
            paid[step.what] = paid.get(step.what, 0) + step.n
    cards = paid.pop("", 0)
    # Fixed prices go first, so that a free choice cannot use up what they need.
    costs = [Clause("pay", n, good) for good, n in paid.items()]
    others = [s for s in said if TERMS[s.kind].role == "cost" and TERMS[s.kind].holds]
    costs += sorted(others, key=lambda step: step.kind != "pay-each")
    costs += [Clause("pay-cards", cards)] if cards else []
    effects = tuple(step for step in said if TERMS[step.kind].role == "effect")
    # Another group's wounds come last, so that this action's victory beats a fifth skull there.
    in_order = sorted(effects, key=lambda step: step.kind == "harm-other")
    timings = _timings(said)
    timing = timings[0].kind if timings else "turn"
    checks = tuple(step for step in said if TERMS[step.kind].holds)
    need = points(said, "ability")
    dice = sum(step.n for step in said if step.kind in ("die", "dice"))
    return Option(
        card=card,
        index=index,
        title=title,
        timing=timing,
        instead_of=timings[0].card if timings else "",
        negative=any(step.kind == "negative" for step in said),
        said=said,
        need=need,
        adds=points(effects, "add"),
        dice=dice,
        tested=any(need) or dice > 0,
        beyond_cards=bool(paid or checks) or timing == "alternative",
        food=paid.get("food", 0),
        wood=paid.get("wood", 0),
        stone=paid.get("stone", 0),
        cards=cards,
        tools=tuple((good, n) for good, n in paid.items() if good not in RESOURCES),
        each=tuple((step.what, step.n) for step in said if step.kind == "pay-each"),
        way=way,
        checks=checks,
        effects=effects,
        script=(*costs, *in_order)[::-1],
    )


class Reader:
    """Reads the rows of one card set, and collects their mistakes."""

    def __init__(self, rows: Collection[PaleoCard], options: Vocabulary, traits: Vocabulary):
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []
        """Cells that can be played, but perhaps not as their author meant."""
        self._options, self._traits = options, traits
        self._names = tuple(row.name for row in rows)
        self._tools = tuple(tool_word(row.name) for row in rows if match(row.kind, ["tool"]))
        self._sorts = {row: self._sort(row) for row in rows}
        self._tags = sorted({tag for *_rest, tags in self._sorts.values() for tag in tags})
        self._secrets = {
            row.number for row in rows if row.count and self._sorts[row][1] == "secrets"
        }
        self._piles = {
            said.args[0].lower()
            for row in rows
            for said in traits.read_exactly(row.traits, lambda said: None) or ()
            if said.key == "starts-pile"
        } | {
            said.args[0].lower()
            for row in rows
            for part in split_phrases(row.traits)
            for said in traits.readings(part)
            if said.key == "starts-pile"
        }

    def _sort(self, row: PaleoCard) -> tuple[str, str, str, frozenset[str]]:
        """A card's kind, deck, back and tags: all by which other cards can refer to it."""
        kind = self._one_of(row, "kind", row.kind, KINDS)
        deck = row.deck.strip().upper()
        if not re.fullmatch("[A-Z]", deck):
            deck = self._one_of(row, "deck", row.deck, COMMON_DECKS)
        back = self._back(row, deck)
        tags = {tag.strip().lower() for tag in row.tags.split(",")} | {kind, *back.split()[:1]}
        if any(len(split_phrases(tag)) > 1 for tag in tags):
            note = _(
                "Only a plain comma separates tags; write {tags} if these are several.",
                tags=repr(", ".join(split_phrases(row.tags))),
            )
            self.notes.append(Problem(row.name, "tags", note))
        if WOLF.search(row.name):
            tags.add("wolf")
        return kind, deck, back, frozenset(tags - {""})

    def spec(self, row: PaleoCard) -> Spec:
        kind, deck, back, tags = self._sorts[row]
        printed = tuple(
            self._option(row, index, column)
            for index, column in enumerate(OPTION_COLUMNS)
            if getattr(row, column).strip()
        )
        options = tuple(way for option in printed for way in self._ways(option))
        traits: dict[str, list[Clause]] = {}
        for step in self._trait_steps(row):
            traits.setdefault(step.kind, []).append(step)
        homes = [place for place in ("group", "waiting", "missions") if f"goes-{place}" in traits]
        return Spec(
            row=row,
            name=row.name,
            deck=deck,
            kind=kind,
            back=intern(back),
            red="red" in back.split()[:1],
            tags=tags,
            hearts=row.hearts,
            points=(row.strength, row.perception, row.dexterity),
            options=options,
            printed=printed,
            turn_options=tuple(option for option in options if option.timing == "turn"),
            by_index={option.index: option for option in options},
            by_timing={a.timing: [b for b in options if b.timing == a.timing] for a in options},
            traits=traits,
            negatives=tuple(o for o in options if o.timing == "turn" and o.negative),
            offers_help=kind != "hazard" or "offers-help" in traits,
            goes_to=homes[0] if homes else {"person": "group", "mission": "missions"}.get(kind, ""),
        )

    def _one_of(self, row: PaleoCard, column: str, given: str, known: Collection[str]) -> str:
        found = match(given, known)
        if found is None:
            self.problems.append(Problem(row.name, column, unknown(column, given, known)))
        return found or ""

    def _back(self, row: PaleoCard, deck: str) -> str:
        if deck == "secrets":
            return f"secret {row.number}"
        if deck in _OWN_BACKS or not row.back.strip():
            return _OWN_BACKS.get(deck, "")
        first, *hint = row.back.lower().split()
        if "(" in "".join(hint):  # As the manual prints it: "river (mammoth)".
            note = _(
                "The brackets were read as part of this back; did you mean {back}?",
                back=repr(re.sub("[()]", "", row.back)),
            )
            self.notes.append(Problem(row.name, "back", note))
        return " ".join([self._one_of(row, "back", first, BACKS) or BACKS[0], *hint])

    def _option(self, row: PaleoCard, index: int, column: str) -> Option:
        step_of = partial(self._step, row)
        title, phrases, mistakes, note = read_option(getattr(row, column), self._options, step_of)
        self.problems += [Problem(row.name, column, mistake) for mistake in mistakes]
        self.notes += [Problem(row.name, column, note)] if note else []
        said = tuple(map(step_of, phrases))
        if len(_timings(said)) > 1:
            self.problems.append(
                Problem(row.name, column, _("An option can have only one timing."))
            )
        return _option(row.name, index, title, said)

    def _ways(self, option: Option) -> list[Option]:
        """An option for each choice that "or" allows, so that no rule need know the word."""
        choices = grouped(option.said)
        if len(choices) == len(option.said):
            return [option]
        if prod(map(len, choices)) > MOST_WAYS:
            mistake = _(
                "With 'or' this can be taken in over {most} ways; make it two options.",
                most=MOST_WAYS,
            )
            self.problems.append(Problem(option.card, option.column, mistake))
            return []
        return [
            _option(
                option.card,
                option.index + number * len(OPTION_COLUMNS),
                option.title,
                said,
                tuple(step for step, among in zip(said, choices, strict=True) if among[1:]),
            )
            for number, said in enumerate(product(*choices))
        ]

    def _trait_steps(self, row: PaleoCard) -> Iterator[Clause]:
        step_of = partial(self._step, row)
        if (exact := self._traits.read_exactly(row.traits, step_of)) is not None:
            yield from map(step_of, exact)
            return
        for part in split_phrases(row.traits):
            try:
                if found := _IN_OWN_COLUMN.fullmatch(part):
                    column = (found["figure"] or "tags").lower().replace("heart", "hearts")
                    raise SetupError(
                        _(
                            "{text} is no trait; put it in the column {column}.",
                            text=shown(part),
                            column=column,
                        )
                    )
                yield from map(step_of, self._traits.read(part, step_of))
            except SetupError as error:
                self.problems.append(Problem(row.name, "traits", error.message))

    def _step(self, row: PaleoCard, said: Said) -> Clause:
        n, what, card = 0, "", ""
        for slot, value in zip(SLOT.findall(TERMS[said.key].pattern), said.args, strict=True):
            if slot == "n":
                n, largest = value, 99 if said.key == "secret" else _LARGEST
                if not 1 <= n <= largest:
                    raise SetupError(
                        _(
                            "The number {number} must be from 1 to {largest}.",
                            number=n,
                            largest=largest,
                        )
                    )
            elif slot == "card":
                card = _named("card", value, self._names)
            elif slot == "good":
                what = _named("resource or tool", value, [*RESOURCES, *self._tools])
            elif slot == "tool":
                what = _named("tool", value, self._tools)
            elif slot == "tag" and value.lower() not in self._tags:
                raise SetupError(unknown("tag", value.lower(), self._tags))
            elif slot == "pile" and said.key != "starts-pile" and value.lower() not in self._piles:
                trait = TERMS["starts-pile"].pattern.format(pile=value.lower())
                raise SetupError(_("No card says '{phrase}'.", phrase=trait))
            elif what:
                card = value.lower()  # The tag in "holds 3 food from prey cards".
            else:
                what = value.lower()
        if said.key == "secret" and row.count and n not in self._secrets:
            raise SetupError(
                _("There is no secret {number}; add one to the deck 'secrets'.", number=n)
            )
        return Clause(said.key, n, intern(what), card)


def named(given: str, known: Collection[str]) -> str | None:
    """The name that a phrase means, perhaps in the plural."""
    for form in (given, given[:-1], given[:-2]):
        if given.lower()[len(form) :] in ("", "s", "es") and (found := match(form, known)):
            return found
    return None


def _named(what: str, given: str, known: Collection[str]) -> str:
    if found := named(given, known):
        return found
    raise SetupError(unknown(what, given, known))
