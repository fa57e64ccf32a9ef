from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import param

from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, equals, notation, percent
from stoneage_nb.teach.classroom.outline import Stage
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.lessons import paleo, props, valley
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.clues import backs, questions, theft
from stoneage_nb.teach.lessons.clues.backs import BACK_NAMES, BACK_OF, DECK, OFFERS, two_way
from stoneage_nb.teach.lessons.clues.theft import KEPT, LEFT, MISSED, STILL_WITH_BO, Theft
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.trials import Source
from stoneage_nb.teach.lessons.valley import HAND, STONE
from stoneage_nb.ui.symbols import symbol_name

_ROW = 6
_PUZZLES: dict[str, str] = {_("Backs"): "backs", _("The Stone"): "stone"}


def _back_of(card: str) -> str:
    return BACK_NAMES[BACK_OF[card]]


def _probability(event: str, given: str, wanted: int, total: int) -> Block:
    """The formula of a share, with or without a condition."""
    term, result = joined([event, given], " | "), equals(Fraction(wanted, total))
    line = "P({term}) = {wanted}/{total} {equals}"
    return b.formula(notation(line, term=term, wanted=wanted, total=total, equals=result))


class Clues(Illustrated):
    number = 4
    title = _("What does a card's back tell us?")
    topic = _("Conditional probability, two-way tables and Bayes' rule")
    picture = "forest trees magic-stone"
    game_titles = listed([paleo.TITLE, valley.TITLE])
    standard = "HSS-CP.A.3–5, B.6"
    goals = (
        _("Read a conditional probability from a two-way table."),
        _("Tell P(A | B) from P(B | A), and decide whether two events are independent."),
        _("Update a probability after a clue, with a tree."),
    )
    stages = tuple(
        Stage(stage.name, stage.title, minutes)
        for stage, minutes in zip(Illustrated.stages, (5, 8, 6, 13, 4, 9), strict=True)
    )
    texts = questions.TEXTS
    settings = ("puzzle", "back", "wanted")

    puzzle: param.Selector[str] = param.Selector(
        objects=_PUZZLES, label=_("Puzzle"), doc=_("Which one is on show.")
    )
    back: param.Selector[str] = param.Selector(
        objects=list(backs.BACKS), label=_("The back"), doc=_("The clue.")
    )
    wanted: param.Selector[str] = param.Selector(
        objects=list(backs.GOODS), label=_("We want"), doc=_("On the front.")
    )

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._row: list[int] = []
        """The seeds of the cards that are laid out."""
        self._turned: set[int] = set()
        self._stolen_at: int | None = None

    def forget(self) -> None:
        super().forget()
        self._row, self._turned, self._stolen_at = [], set(), None

    @property
    def _about_backs(self) -> bool:
        return bool(self.puzzle == "backs")

    def source(self) -> Source:
        return Source(backs.top_card if self._about_backs else theft.steal)

    def score(self, outcome: Any) -> int | None:
        if self._about_backs:
            return self.wanted in OFFERS[outcome] if BACK_OF[outcome] == self.back else None
        return None if outcome.you == STONE else STONE in outcome.bo

    @property
    def exact(self) -> Fraction:
        if self._about_backs:
            return two_way(self.back, self.wanted).good_given_back
        return STILL_WITH_BO

    def event(self) -> str:
        return (
            _("with {good}", good=symbol_name(self.wanted))
            if self._about_backs
            else _("where Bo has it")
        )

    def amount(self, count: int) -> str:
        return ngettext("{n:,} trial", "{n:,} trials", count)

    def counted(self, count: int) -> str:
        if not self._about_backs:
            return ngettext("missed theft", "missed thefts", count)
        return ngettext(
            "card with a {back} back", "cards with a {back} back", count, back=BACK_NAMES[self.back]
        )

    def controls(self) -> Block:
        of_backs = [
            control(self, "back", words=BACK_NAMES.__getitem__),
            control(self, "wanted", words=symbol_name),
        ]
        return [control(self, "puzzle"), of_backs if self._about_backs else None]

    def draw_predict(self) -> Iterator[Block]:
        story = questions.STORY
        one = next(name for name in DECK if paleo.BOX.back[name] == story.back)
        in_paleo = b.text(
            _(
                "In {game} you choose a card by its back. Only **{with_good} of the {total}** "
                "cards offer [wood] wood. This one has a **forest** back.",
                game=paleo.TITLE,
                with_good=story.with_good,
                total=story.total,
            )
        )
        yield b.columns(
            [
                props.cloth(b.card(paleo.FACES[one], down=True), b.el("div.tale", in_paleo)),
                self.responses.predict(questions.BACK_GUESS),
            ],
            [
                props.cloth(b.card(valley.FACES[STONE]), b.el("div.tale", b.text(questions.THEFT))),
                self.responses.predict(questions.STONE_GUESS),
            ],
        )
        yield self.aims()

    # By hand

    def draw_play(self) -> Iterator[Block]:
        yield b.row(self.controls())
        yield self._play_backs() if self._about_backs else self._play_theft()

    def _play_backs(self) -> Iterator[Block]:
        if not self._row:
            self._lay_out()
        good, back = symbol_name(self.wanted), BACK_NAMES[self.back]
        names = list(map(self.outcome_of, self._row))
        row = [
            b.card(
                paleo.FACES[name],
                lit=self.wanted in OFFERS[name],
                class_="turned",
                key=f"up {place}",
            )
            if place in self._turned
            else b.card(
                paleo.FACES[name],
                down=True,
                press=partial(self._turn, place),
                aria_label=_(
                    "Turn over card {number}, with a {back} back",
                    number=place + 1,
                    back=_back_of(name),
                ),
                key=f"down {place}",
            )
            for place, name in enumerate(names)
        ]
        named = [
            props.labelled(_("{back} back", back=_back_of(name)), card)
            for name, card in zip(names, row, strict=True)
        ]
        told = _("Guess, then choose a card to turn it. Turn {trials} or more.", trials=BY_HAND)
        if self._turned:
            name = self.tried[-1]
            words = (
                _("{card}: a {back} back, and {good}.")
                if self.wanted in OFFERS[name]
                else _("{card}: a {back} back, and no {good}.")
            )
            told = words.format(card=card_text(name), back=_back_of(name), good=good)
        yield props.cloth(b.cards(named), b.button(_("New cards"), self._lay_out), props.news(told))
        seen = two_way(self.back, self.wanted, self.tried)
        share = percent(seen.good_given_back) if seen.with_back else "?"
        overall = percent(seen.with_good / seen.total) if seen.total else "?"
        yield b.columns(
            seen.table(_("The cards that you have turned")),
            b.figures(
                (overall, _("of all your cards offer {good}", good=good)),
                (share, _("of those with a {back} back do", back=back)),
            ),
        )

    def _lay_out(self) -> None:
        self._row = [self.next_seed(place, self._row) for place in range(_ROW)]
        self._turned = set()

    def _turn(self, place: int) -> None:
        self.throw(self._row[place])
        self._turned.add(place)

    def _play_theft(self) -> Iterator[Block]:
        faces, place = valley.FACES, self._stolen_at
        if place is None:
            hand: list[Block] = [
                b.card(
                    faces[STONE],
                    down=True,
                    press=partial(self._steal, at),
                    aria_label=_("Steal card {number}", number=at + 1),
                )
                for at in range(LEFT)
            ]
            taken = b.card(faces[STONE], down=True)
            again = b.button(_("Once more"), self._put_back, disabled=True, key="not yet")
            told = props.news(
                _("Cy has stolen one of Bo's {hand} cards. Now you steal one.", hand=HAND)
            )
        else:
            last: Theft = self.tried[-1]
            hand = [b.card(faces[name], lit=name == STONE, class_="turned") for name in last.bo]
            yours = b.card(faces[last.you], lit=last.you == STONE)
            hand.insert(place, b.el("div.stolen", yours, b.el("b", _("Yours"))))
            taken = b.card(faces[last.cy], lit=last.cy == STONE, class_="turned", key="up")
            again = b.button(_("Once more"), self._put_back, primary=True, data_next=True)
            words = _(
                "You missed, and {who} has the Stone.", who="Cy" if last.cy == STONE else "Bo"
            )
            caught = _("You got the Stone! No puzzle this time, so it does not count.")
            told = props.news(caught if last.you == STONE else words, last.you == STONE)
        yield props.cloth(
            props.labelled(_("Cy's loot"), taken),
            props.labelled(_("Bo's cards"), b.cards(hand)),
            again,
            told,
        )
        yield self.record(self.event())

    def _steal(self, place: int) -> None:
        self.throw(self.next_seed(place))
        self._stolen_at = place

    def _put_back(self) -> None:
        self._stolen_at = None

    def beside_chart(self, outcomes: Sequence[Any]) -> Block:
        if self._about_backs:
            seen = two_way(self.back, self.wanted, outcomes)
            return seen.table(_("Only the marked row counts"), [(1, 1), (1, 2), (1, 3)])
        ends = Counter((one.you == STONE, one.cy == STONE) for one in outcomes)
        rows = [
            ["", _("Bo has it"), _("Cy has it"), _("You have it")],
            [_("You miss"), decimal(ends[False, False]), decimal(ends[False, True]), "0"],
            [_("You hit"), "0", "0", decimal(ends[True, False])],
        ]
        return b.table(_("Only the marked row counts"), rows, [(1, 1), (1, 2), (1, 3)])

    # Working it out

    def draw_derive(self) -> Iterator[Block]:
        yield b.row(self.controls())
        yield self._derive_backs() if self._about_backs else self._derive_theft()

    def _derive_backs(self) -> Block:
        deck = two_way(self.back, self.wanted)
        step = self.responses.unfolded("backs")
        lit = {1: [(3, 1), (3, 3)], 2: [(1, 1), (1, 3)], 3: [(1, 1), (3, 1)]}[step]
        among = {1: DECK, 2: [name for name in DECK if BACK_OF[name] == self.back]}.get(
            step, [name for name in DECK if self.wanted in OFFERS[name]]
        )
        pile = [
            b.card(
                paleo.FACES[name],
                "tiny",
                down=True,
                class_=None if name in among else "dim",
                lit=name in among
                and self.wanted in OFFERS[name]
                and (step < 3 or BACK_OF[name] == self.back),
            )
            for name in sorted(
                DECK, key=lambda name: (BACK_OF[name], self.wanted not in OFFERS[name])
            )
        ]
        good, back = symbol_name(self.wanted), BACK_NAMES[self.back]
        return b.columns(
            [b.el("div.cards", pile, aria_hidden=True), deck.table(_("The whole deck"), lit)],
            self.responses.unfold(
                "backs",
                [
                    b.text(
                        _(
                            "With no clue, any card may come. Those that offer {good} count.",
                            good=good,
                        )
                    ),
                    _probability(good, "", deck.with_good, deck.total),
                ],
                [
                    b.text(
                        _(
                            "The clue leaves only the **{back} row**. Read “|” as “given”.",
                            back=back,
                        )
                    ),
                    _probability(good, back, deck.both, deck.with_back),
                ],
                [
                    b.text(
                        _(
                            "The other way round keeps the **{good} column**: another question.",
                            good=good,
                        )
                    ),
                    _probability(back, good, deck.both, deck.with_good),
                ],
            ),
        )

    def _derive_theft(self) -> Block:
        with_bo, miss = KEPT * MISSED, KEPT * MISSED + 1 - KEPT
        return b.columns(
            [
                b.aside(questions.THEFT),
                b.chart(theft.tree(ticked=self.responses.unfolded("stone") > 1)),
            ],
            self.responses.unfold(
                "stone",
                b.text(
                    _(
                        "Before your theft, Bo has the Stone with probability **{kept}**. Which "
                        "paths of the tree fit what you then saw?",
                        kept=KEPT,
                    )
                ),
                [
                    b.text(_("You missed, so only the two ticked paths are left.")),
                    b.formula(
                        _(
                            "P(miss) = {with_bo} + {stolen} = {miss}",
                            with_bo=with_bo,
                            stolen=1 - KEPT,
                            miss=miss,
                        )
                    ),
                ],
                [
                    b.text(_("**Bayes' rule** asks for Bo's share of what is left.")),
                    b.formula(
                        _(
                            "P(Bo | miss) = {with_bo} ÷ {miss} = {still_with_bo} {equals}",
                            with_bo=with_bo,
                            miss=miss,
                            still_with_bo=STILL_WITH_BO,
                            equals=equals(STILL_WITH_BO),
                        )
                    ),
                ],
            ),
        )

    def ideas(self) -> Iterator[Block]:
        story = questions.STORY
        given = _("P(wood | forest)")
        yield self.against(questions.BACK_GUESS, story.good_given_back, given)
        yield self.against(questions.STONE_GUESS, STILL_WITH_BO, _("P(Bo | miss)"))
        yield b.callout(
            _("A clue shrinks the sample space"),
            b.formula(_("P(A | B) = P(A and B) ÷ P(B)")),
            b.text(_("If the clue changes nothing, so P(A | B) = P(A), they are **independent**.")),
        )
