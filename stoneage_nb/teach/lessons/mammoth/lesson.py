from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

import param

from stoneage_nb.charts import Branch, tree_chart
from stoneage_nb.core.spelling import counted
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import equals
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.mammoth import odds, questions
from stoneage_nb.teach.lessons.mammoth.odds import DIE, NEED, PREY, SIDE_NAMES, SIDES, STRENGTH
from stoneage_nb.teach.lessons.paleo import BOX, FACES, TITLE
from stoneage_nb.teach.lessons.trials import Source

_HUNTERS = ("Warrior Woman", "Hunter")


def _die(side: str, lit: bool = False) -> b.Node:
    points, ability = odds.shown_on(side)
    return b.el("span.die", str(points), b.motif(ability), class_="lit" if lit else None)


def _group(strength: int) -> Block:
    people, left = [], strength
    for name in _HUNTERS:
        count, left = divmod(left, BOX.specs[name].points[0])
        people += [b.card(FACES[name]) for _ in range(count)]
    return props.labelled(f"We have {strength} strength", b.cards(people))


class Mammoth(Lesson):
    number = 2
    title = "Can we beat the mammoth?"
    topic = "Sample spaces and compound events"
    picture = "river mammoth spear"
    game_titles = TITLE
    standard = "7.SP.C.8"
    goals = (
        "List every outcome of two dice in a grid, and in a tree.",
        "Find the probability of a compound event by counting its outcomes.",
        "Explain why the chances of two dice cannot simply be added.",
    )
    texts = questions.TEXTS
    settings = ("strength", "dice")
    noun = "rolls"

    strength = param.Integer(
        STRENGTH, bounds=(NEED - 5, NEED), label="Our strength", doc="Before the roll."
    )
    dice = param.Integer(2, bounds=(1, 2), label="Dice", doc="How many dice we call for.")

    @property
    def _short(self) -> int:
        return NEED - self.strength

    def source(self) -> Source:
        return Source(odds.roll, (self.dice,))

    def score(self, outcome: odds.Roll) -> int:
        return odds.strength_in(outcome) >= self._short

    @property
    def exact(self) -> Fraction:
        return odds.chance_of((self._short, 0, 0), self.dice)

    def event(self) -> str:
        return "that beat the mammoth"

    def controls(self) -> Block:
        return [control(self, "strength"), control(self, "dice", (1, 2))]

    def story(self) -> Block:
        return props.cloth(
            b.card(FACES[PREY], "large"),
            b.el(
                "div.tale",
                b.text(
                    f"Bringing down the mammoth takes **{NEED} [strength] strength**, and we have "
                    f"only **{STRENGTH}**. A group that plays alone may call for help, so "
                    "we roll **two dice**. Any strength that they show is added to ours."
                ),
                b.text(f"Each die has these {SIDES} sides:"),
                b.cards([_die(side, SIDE_NAMES[side][0] > 0) for side in SIDE_NAMES]),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            f"Click the dice to roll them, **{BY_HAND} times**. "
            f"We need **{self._short} [strength]** more."
        )
        count = len(self.tried)
        sides = self.tried[-1] if count else tuple(SIDE_NAMES)[-self.dice :]
        told = props.news("Will help come?")
        if count:
            extra, won = odds.strength_in(sides), bool(self.score(sides))
            ending = "The mammoth falls!" if won else "It gets away."
            total = f"{self.strength} + {extra} = {self.strength + extra}"
            told = props.news(f"Roll {count}: {total} strength. {ending}", won)
        dice = [_die(side, bool(count and SIDE_NAMES[side][0])) for side in sides]
        thrown = b.el("span.thrown", dice, key=f"roll {count}", aria_hidden=True)
        yield props.cloth(
            _group(self.strength),
            b.el("button.deck", thrown, b.el("b", "Roll"), press=self.try_once),
            props.labelled(f"It takes {NEED}", b.card(FACES[PREY])),
            told,
        )
        yield self.record(self.event())

    def draw_derive(self) -> Iterator[Block]:
        every = SIDES**self.dice
        good = self.exact * every
        yield b.row(self.controls())
        yield b.columns(
            self._grid(),
            self.responses.unfold(
                "derive",
                b.text(
                    f"The grid is the **sample space**: all **{every}** outcomes of "
                    f"{counted(self.dice, 'die', 'dice')}, each as likely as any other. "
                    f"Which give us the **{self._short} [strength]** that we need?"
                ),
                b.formula(f"P(we win) = {good}/{every} {equals(self.exact)}"),
                [
                    b.text("A **tree** agrees. Multiply along a path, then add the ticked paths."),
                    b.chart(self._tree()),
                ],
            ),
        )

    def _grid(self) -> Block:
        firsts = [(side,) for side in SIDE_NAMES] if self.dice == 2 else [()]
        rolls = [[(*first, side) for side in SIDE_NAMES] for first in firsts]
        rows: list[list[Block]] = [["", *map(_die, SIDE_NAMES)]]
        rows += [
            [_die(first[0]) if first else "Strength", *(str(odds.strength_in(r)) for r in line)]
            for first, line in zip(firsts, rolls, strict=True)
        ]
        wins = [
            (down, across)
            for down, line in enumerate(rolls, 1)
            for across, rolled in enumerate(line, 1)
            if self.score(rolled) and self.responses.unfolded("derive") > 1
        ]
        return b.el("div.grid", b.table("The [strength] strength in every roll", rows, wins))

    def _tree(self) -> str:
        ways = sorted(Counter(face[0] for face in DIE).items())

        def fork(left: int, total: int, paths: int) -> list[Branch]:
            return [
                Branch(
                    f"{sides}/{SIDES}",
                    f"+{points}",
                    fork(left - 1, total + points, paths * sides) if left > 1 else (),
                    f"{paths * sides}/{SIDES**self.dice}",
                    left == 1 and total + points >= self._short,
                )
                for points, sides in ways
            ]

        levels = ("first die", "second die")[: self.dice]
        return tree_chart("Strength, die by die", levels, fork(self.dice, 0, 1))

    def ideas(self) -> Iterator[Block]:
        yield self.against(
            questions.GUESS, questions.CHANCE, f"the chance with {STRENGTH} strength"
        )
        yield b.callout(
            "List the whole sample space",
            b.text(
                "A **compound event** is made of several outcomes. List them all in a grid or a "
                "tree, so that none is missed and none is counted twice."
            ),
        )
        yield b.callout(
            "“At least one” has a short cut",
            b.text("Find the chance of none at all, and take it from 1."),
            b.formula(questions.SHORT_CUT),
        )
