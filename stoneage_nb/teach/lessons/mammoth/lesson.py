from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

import param

from stoneage_nb.charts import Branch, tree_chart
from stoneage_nb.core.messages import _, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import equals
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.illustrated import Illustrated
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
    return props.labelled(_("We have {strength} strength", strength=strength), b.cards(people))


class Mammoth(Illustrated):
    number = 2
    title = _("Can we beat the mammoth?")
    topic = _("Sample spaces and compound events")
    picture = "river mammoth spear"
    game_titles = TITLE
    standard = "7.SP.C.8"
    goals = (
        _("List every outcome of two dice in a grid, and in a tree."),
        _("Find the probability of a compound event by counting its outcomes."),
        _("Explain why the chances of two dice cannot simply be added."),
    )
    texts = questions.TEXTS
    settings = ("strength", "dice")

    strength = param.Integer(
        STRENGTH, bounds=(NEED - 5, NEED), label=_("Our strength"), doc=_("Before the roll.")
    )
    dice = param.Integer(2, bounds=(1, 2), label=_("Dice"), doc=_("How many dice we call for."))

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

    def amount(self, count: int) -> str:
        return ngettext("{n:,} roll", "{n:,} rolls", count)

    def counted(self, count: int) -> str:
        return ngettext("roll", "rolls", count)

    def event(self) -> str:
        return _("that beat the mammoth")

    def controls(self) -> Block:
        return [control(self, "strength"), control(self, "dice", (1, 2))]

    def story(self) -> Block:
        return props.cloth(
            b.card(FACES[PREY], "large"),
            b.el(
                "div.tale",
                b.text(
                    _(
                        "Bringing down the mammoth takes **{need} [strength] strength**, and we "
                        "have only **{strength}**. A group that plays alone may call for help, so "
                        "we roll **two dice**. Any strength that they show is added to ours.",
                        need=NEED,
                        strength=STRENGTH,
                    )
                ),
                b.text(_("Each die has these {sides} sides:", sides=SIDES)),
                b.cards([_die(side, SIDE_NAMES[side][0] > 0) for side in SIDE_NAMES]),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            _(
                "Press the dice to roll them, **{trials} times**. We need **{short} [strength]** "
                "more.",
                trials=BY_HAND,
                short=self._short,
            )
        )
        count = len(self.tried)
        sides = self.tried[-1] if count else tuple(SIDE_NAMES)[-self.dice :]
        told = props.news(_("Will help come?"))
        if count:
            extra, won = odds.strength_in(sides), bool(self.score(sides))
            words = (
                _("Roll {number}: {ours} + {extra} = {total} strength. The mammoth falls!")
                if won
                else _("Roll {number}: {ours} + {extra} = {total} strength. It gets away.")
            )
            total = self.strength + extra
            told = props.news(
                words.format(number=count, ours=self.strength, extra=extra, total=total), won
            )
        dice = [_die(side, bool(count and SIDE_NAMES[side][0])) for side in sides]
        thrown = b.el("span.thrown", dice, key=f"roll {count}", aria_hidden=True)
        yield props.cloth(
            _group(self.strength),
            b.el("button.deck", thrown, b.el("b", pgettext("button", "Roll")), press=self.try_once),
            props.labelled(_("It takes {need}", need=NEED), b.card(FACES[PREY])),
            told,
        )
        yield self.record(self.event())

    def draw_derive(self) -> Iterator[Block]:
        every = SIDES**self.dice
        good, dice = self.exact * every, ngettext("{n} die", "{n} dice", self.dice)
        yield b.columns(
            [b.row(self.controls()), self._grid()],
            self.responses.unfold(
                "derive",
                b.text(
                    _(
                        "The grid is the **sample space**: all **{total}** outcomes of {dice}, "
                        "each as likely as any other. Which give us the **{short} [strength]** "
                        "that we need?",
                        total=every,
                        dice=dice,
                        short=self._short,
                    )
                ),
                b.formula(
                    _(
                        "P(we win) = {good}/{total} {equals}",
                        good=good,
                        total=every,
                        equals=equals(self.exact),
                    )
                ),
                [
                    b.text(
                        _("A **tree** agrees. Multiply along a path, then add the ticked paths.")
                    ),
                    b.el("div.tree", b.chart(self._tree())),
                ],
            ),
        )

    def _grid(self) -> Block:
        firsts = [(side,) for side in SIDE_NAMES] if self.dice == 2 else [()]
        rolls = [[(*first, side) for side in SIDE_NAMES] for first in firsts]
        rows: list[list[Block]] = [["", *map(_die, SIDE_NAMES)]]
        rows += [
            [_die(first[0]) if first else _("Strength"), *(str(odds.strength_in(r)) for r in line)]
            for first, line in zip(firsts, rolls, strict=True)
        ]
        wins = [
            (down, across)
            for down, line in enumerate(rolls, 1)
            for across, rolled in enumerate(line, 1)
            if self.score(rolled) and self.responses.unfolded("derive") > 1
        ]
        return b.el("div.grid", b.table(_("The [strength] strength in every roll"), rows, wins))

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

        levels = (_("first die"), _("second die"))[: self.dice]
        return tree_chart(_("Strength, die by die"), levels, fork(self.dice, 0, 1))

    def ideas(self) -> Iterator[Block]:
        yield self.against(
            questions.GUESS,
            questions.CHANCE,
            _("the chance with {strength} strength", strength=STRENGTH),
        )
        yield b.callout(
            _("List the whole sample space"),
            b.text(
                _(
                    "A **compound event** is made of several outcomes. List them all in a grid or "
                    "a tree, so that none is missed and none is counted twice."
                )
            ),
        )
        yield b.callout(
            _("“At least one” has a short cut"),
            b.text(_("Find the chance of none at all, and take it from 1.")),
            b.formula(questions.SHORT_CUT),
        )
