from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import param

from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import equals, percent
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.unit import Stage
from stoneage_nb.teach.lessons import paleo, props, valley
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.clues import backs, questions, theft
from stoneage_nb.teach.lessons.clues.backs import BACK_OF, DECK, OFFERS, two_way
from stoneage_nb.teach.lessons.clues.theft import KEPT, LEFT, MISSED, STILL_WITH_BO, Theft
from stoneage_nb.teach.lessons.trials import Source
from stoneage_nb.teach.lessons.valley import HAND, STONE

_ROW = 6
_PUZZLES = {"Backs": "backs", "The Stone": "stone"}


class Clues(Lesson):
    number = 4
    title = "What does a card's back tell us?"
    topic = "Conditional probability, two-way tables and Bayes' rule"
    picture = "forest trees magic-stone"
    game_titles = f"{paleo.TITLE} and {valley.TITLE}"
    standard = "HSS-CP.A.3–5, B.6"
    goals = (
        "Read a conditional probability from a two-way table.",
        "Tell P(A | B) from P(B | A), and decide whether two events are independent.",
        "Update a probability after a clue, with a tree.",
    )
    stages = tuple(
        Stage(stage.name, stage.title, minutes)
        for stage, minutes in zip(Lesson.stages, (5, 8, 6, 13, 4, 9), strict=True)
    )
    texts = questions.TEXTS
    settings = ("puzzle", "back", "wanted")
    noun = "trials"

    puzzle: param.Selector[str] = param.Selector(
        objects=_PUZZLES, label="Puzzle", doc="Which one is on show."
    )
    back: param.Selector[str] = param.Selector(
        objects=list(backs.BACKS), label="The back", doc="The clue."
    )
    wanted: param.Selector[str] = param.Selector(
        objects=list(backs.GOODS), label="We want", doc="On the front."
    )

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._row: list[str] = []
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
        return f"with {self.wanted}" if self._about_backs else "where Bo has it"

    def counted(self) -> str:
        return f"cards with a {self.back} back" if self._about_backs else "missed thefts"

    def controls(self) -> Block:
        return [control(self, name) for name in self.settings[: 3 if self._about_backs else 1]]

    def draw_predict(self) -> Iterator[Block]:
        story = questions.STORY
        one = next(name for name in DECK if paleo.BOX.back[name] == story.back)
        in_paleo = b.text(
            f"In {paleo.TITLE} you choose a card by its back. Only **{story.with_good} of the "
            f"{story.total}** cards offer [{story.good}] {story.good}. This one has a "
            f"**{story.back}** back."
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
        faces = [paleo.FACES[name] for name in self._row]
        row = [
            b.card(face, lit=self.wanted in OFFERS[face.name], class_="turned", key=f"up {place}")
            if place in self._turned
            else b.card(
                face,
                down=True,
                press=partial(self._turn, place),
                aria_label=f"Turn over card {place + 1}, with a {BACK_OF[face.name]} back",
                key=f"down {place}",
            )
            for place, face in enumerate(faces)
        ]
        named = [
            props.labelled(f"{BACK_OF[name]} back", card)
            for name, card in zip(self._row, row, strict=True)
        ]
        told = f"Guess, then click a card to turn it. Turn {BY_HAND} or more."
        if self._turned:
            name = self.tried[-1]
            found = self.wanted if self.wanted in OFFERS[name] else f"no {self.wanted}"
            told = f"{name}: a {BACK_OF[name]} back, and {found}."
        yield props.cloth(b.cards(named), b.button("New cards", self._lay_out), props.news(told))
        seen = two_way(self.back, self.wanted, self.tried)
        share = percent(seen.good_given_back) if seen.with_back else "?"
        overall = percent(seen.with_good / seen.total) if seen.total else "?"
        yield b.columns(
            seen.table("The cards that you have turned"),
            b.figures(
                (overall, f"of all your cards offer {self.wanted}"),
                (share, f"of those with a {self.back} back do"),
            ),
        )

    def _lay_out(self) -> None:
        before = "".join(self._row)
        self._row = [self.next_by_hand(place, before) for place in range(_ROW)]
        self._turned = set()

    def _turn(self, place: int) -> None:
        self._turned.add(place)
        self.tried.append(self._row[place])

    def _play_theft(self) -> Iterator[Block]:
        faces, place = valley.FACES, self._stolen_at
        if place is None:
            hand: list[Block] = [
                b.card(
                    faces[STONE],
                    down=True,
                    press=partial(self._steal, at),
                    aria_label=f"Steal card {at + 1}",
                )
                for at in range(LEFT)
            ]
            taken = b.card(faces[STONE], down=True)
            again = b.button("Once more", self._put_back, disabled=True, key="not yet")
            told = props.news(f"Cy has stolen one of Bo's {HAND} cards. Now you steal one.")
        else:
            last: Theft = self.tried[-1]
            hand = [b.card(faces[name], lit=name == STONE, class_="turned") for name in last.bo]
            yours = b.card(faces[last.you], lit=last.you == STONE)
            hand.insert(place, b.el("div.stolen", yours, b.el("b", "Yours")))
            taken = b.card(faces[last.cy], lit=last.cy == STONE, class_="turned", key="up")
            again = b.button("Once more", self._put_back, primary=True, data_next=True)
            words = f"You missed, and {'Cy' if last.cy == STONE else 'Bo'} has the Stone."
            caught = "You got the Stone! No puzzle this time, so it does not count."
            told = props.news(caught if last.you == STONE else words, last.you == STONE)
        yield props.cloth(
            props.labelled("Cy's loot", taken),
            props.labelled("Bo's cards", b.cards(hand)),
            again,
            told,
        )
        yield self.record(self.event())

    def _steal(self, place: int) -> None:
        self._stolen_at = place
        self.tried.append(self.next_by_hand(place))

    def _put_back(self) -> None:
        self._stolen_at = None

    def beside_chart(self, outcomes: Sequence[Any]) -> Block:
        if self._about_backs:
            seen = two_way(self.back, self.wanted, outcomes)
            return seen.table("Only the marked row counts", [(1, 1), (1, 2), (1, 3)])
        ends = Counter((one.you == STONE, one.cy == STONE) for one in outcomes)
        rows = [
            ["", "Bo has it", "Cy has it", "You have it"],
            ["You miss", f"{ends[False, False]:,}", f"{ends[False, True]:,}", "0"],
            ["You hit", "0", "0", f"{ends[True, False]:,}"],
        ]
        return b.table("Only the marked row counts", rows, [(1, 1), (1, 2), (1, 3)])

    # Working it out

    def draw_derive(self) -> Iterator[Block]:
        yield b.row(self.controls())
        yield self._derive_backs() if self._about_backs else self._derive_theft()

    def _derive_backs(self) -> Block:
        back, good, deck = self.back, self.wanted, two_way(self.back, self.wanted)
        step = self.responses.unfolded("backs")
        lit = {1: [(3, 1), (3, 3)], 2: [(1, 1), (1, 3)], 3: [(1, 1), (3, 1)]}[step]
        among = {1: DECK, 2: [name for name in DECK if BACK_OF[name] == back]}.get(
            step, [name for name in DECK if good in OFFERS[name]]
        )
        pile = [
            b.card(
                paleo.FACES[name],
                "tiny",
                down=True,
                class_=None if name in among else "dim",
                lit=name in among and good in OFFERS[name] and (step < 3 or BACK_OF[name] == back),
            )
            for name in sorted(DECK, key=lambda name: (BACK_OF[name], good not in OFFERS[name]))
        ]
        overall = Fraction(deck.with_good, deck.total)
        return b.columns(
            [b.el("div.cards", pile, aria_hidden=True), deck.table("The whole deck", lit)],
            self.responses.unfold(
                "backs",
                [
                    b.text(f"With no clue, any card may come. Those that offer {good} count."),
                    b.formula(f"P({good}) = {deck.with_good}/{deck.total} {equals(overall)}"),
                ],
                [
                    b.text(f"The clue leaves only the **{back} row**. Read “|” as “given”."),
                    b.formula(
                        f"P({good} | {back}) = {deck.both}/{deck.with_back} {equals(self.exact)}"
                    ),
                ],
                [
                    b.text(f"The other way round keeps the **{good} column**: another question."),
                    b.formula(
                        f"P({back} | {good}) = {deck.both}/{deck.with_good} "
                        f"{equals(deck.back_given_good)}"
                    ),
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
                    f"Before your theft, Bo has the Stone with probability **{KEPT}**. "
                    "Which paths of the tree fit what you then saw?"
                ),
                [
                    b.text("You missed, so only the two ticked paths are left."),
                    b.formula(f"P(miss) = {with_bo} + {1 - KEPT} = {miss}"),
                ],
                [
                    b.text("**Bayes' rule** asks for Bo's share of what is left."),
                    b.formula(
                        f"P(Bo | miss) = {with_bo} ÷ {miss} = {STILL_WITH_BO} "
                        f"{equals(STILL_WITH_BO)}"
                    ),
                ],
            ),
        )

    def ideas(self) -> Iterator[Block]:
        story = questions.STORY
        given = f"P({story.good} | {story.back})"
        yield self.against(questions.BACK_GUESS, story.good_given_back, given)
        yield self.against(questions.STONE_GUESS, STILL_WITH_BO, "P(Bo | miss)")
        yield b.callout(
            "A clue shrinks the sample space",
            b.formula("P(A | B) = P(A and B) ÷ P(B)"),
            b.text("If the clue changes nothing, so P(A | B) = P(A), they are **independent**."),
        )
