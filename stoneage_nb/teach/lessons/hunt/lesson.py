from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import isfinite, sqrt

import param

from stoneage_nb.analysis import intervals
from stoneage_nb.charts import Axis, Bar, column_chart
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.hunt import odds, questions
from stoneage_nb.teach.lessons.hunt.odds import FACES, GROUNDS, MEAL, PARTY, SURE, TITLE
from stoneage_nb.teach.lessons.trials import Source


class Hunt(Lesson):
    number = 5
    title = "Hunt or gather?"
    topic = "Expected value, spread and decisions under risk"
    picture = "plain hunter bison berries"
    game_titles = TITLE
    standard = "HSS-MD.A.2, B.5"
    goals = (
        "Work out an expected value, and read it as the average in the long run.",
        "Describe risk by the spread of a distribution.",
        "Choose between a gamble and a sure thing, and say when the average is the wrong guide.",
    )
    texts = questions.TEXTS
    settings = ("hunters", "need")
    noun = "hunts"

    hunters = param.Integer(PARTY, bounds=(1, PARTY), label="Hunters", doc="Each carries one meat.")
    need = param.Integer(
        SURE, bounds=(1, PARTY), label="Food needed tonight", doc="With less, the tribe suffers."
    )

    def source(self) -> Source:
        return Source(odds.next_ground)

    def score(self, outcome: str) -> int:
        return odds.haul(outcome, self.hunters)

    @property
    def exact(self) -> Fraction:
        return odds.expected(self.hunters)

    def measure(self, scores: Sequence[int]) -> intervals.Estimate:
        return intervals.mean(scores)

    def written(self, value: Fraction | float) -> str:
        return decimal(value)

    def scale(self) -> Axis:
        return Axis("average food from a hunt", 0, PARTY + 0.5)

    def controls(self) -> Block:
        return control(self, "hunters", range(1, PARTY + 1))

    def story(self) -> Block:
        gather = b.text(
            f"**Gather.** Berries for a {MEAL} are there for the taking: **{SURE} food, for sure**."
        )
        hunt = b.text(
            f"**Hunt.** {PARTY} hunters go to one of these {len(GROUNDS)} grounds, drawn at random."
            " Each can carry one [meat] meat, and a meat is one food."
        )
        grounds = [b.card(FACES[name], "small") for name in GROUNDS]
        counted = [
            props.labelled(f"{odds.MEAT[name]} meat", card)
            for name, card in zip(GROUNDS, grounds, strict=True)
        ]
        return [
            b.columns(
                props.cloth(b.card(FACES[MEAL], "small"), b.el("div.tale", gather)),
                props.cloth(b.card(FACES["Hunter"], "small"), b.el("div.tale", hunt)),
            ),
            b.cards(counted),
        ]

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            f"Click the deck to hunt, for **{BY_HAND} days**; it is shuffled each time. "
            "Your rival gathers every day. Who gets more food?"
        )
        hauls, days = self.scores(self.tried), len(self.tried)
        ground, told = props.gaps(1), props.news("Where will the trail lead?")
        if days:
            ground = props.spread([FACES[self.tried[-1]]], (), days)
            told = props.news(f"Day {days}: {hauls[-1]} meat.", hauls[-1] > SURE)
        carried = hauls[-1] if days else 0
        party = [
            b.el("span.carrier", b.motif("hunter"), b.motif("meat") if n < carried else None)
            for n in range(self.hunters)
        ]
        yield props.cloth(
            props.deck(FACES[GROUNDS[0]], "Hunt", self.try_once),
            ground,
            b.el("div.cards", party, key=f"day {days}"),
            told,
        )
        yield b.figures(
            (str(sum(hauls)), "[meat] your food"),
            (decimal(Fraction(sum(hauls), days)) if days else "?", "your average"),
            (str(SURE * days), "[berries] your rival's food"),
        )
        yield props.marks([haul > SURE for haul in hauls], list(map(str, hauls)))

    def findings(self, scores: Sequence[int]) -> Iterator[Block]:
        found = self.measure(scores)
        within = f" (95%: {' to '.join(map(decimal, found.interval))})"
        yield b.figures(
            (decimal(found.value), f"a hunt{within if isfinite(found.low) else ''}"),
            (str(SURE), "gathering, always"),
        )

    def beside_chart(self, outcomes: Sequence[str]) -> Block:
        seen = Counter(self.scores(outcomes))
        bars = [
            Bar(
                f"{meat} meat",
                seen[meat] / len(outcomes),
                exact=count / len(GROUNDS) if self.show_exact else None,
                colour=1,
            )
            for meat, count in odds.grounds_by_haul(self.hunters).items()
        ]
        key = "the strokes are the exact chances" if self.show_exact else ""
        shares = Axis("share of hunts", percent=True)
        return b.el(
            "div.lesser", b.chart(column_chart("What the hunts brought", bars, key, shares))
        )

    def draw_derive(self) -> Iterator[Block]:
        hunters, mean, every = self.hunters, self.exact, len(GROUNDS)
        counts, spread = odds.grounds_by_haul(hunters), odds.variance(hunters)
        piles = [
            props.labelled(
                f"{meat} meat: {count} of {every}",
                b.cards([b.card(FACES[g], "tiny") for g in GROUNDS if self.score(g) == meat]),
            )
            for meat, count in counts.items()
        ]
        squares = " + ".join(
            f"({meat} − {decimal(mean)})² × {count}/{every}" for meat, count in counts.items()
        )
        risky, safe = odds.at_least(self.need, hunters), Fraction(self.need <= SURE)
        rows = [
            ["", "Expected food", "Standard deviation", f"Chance of {self.need} or more"],
            ["Hunt", decimal(mean), decimal(sqrt(spread)), percent(risky)],
            ["Gather", str(SURE), "0", percent(safe)],
        ]
        better = [(1 if mean > SURE else 2, 1)]
        better += [(1 if risky > safe else 2, 3)] if risky != safe else []
        yield b.row(self.controls())
        yield self.responses.unfold(
            "derive",
            [
                b.text(
                    "Sort the grounds by the meat that we can carry home. That gives the "
                    "**distribution** of our haul, X. What is a hunt worth on average?"
                ),
                props.cloth(piles),
            ],
            [
                b.text("The **expected value** weighs each haul by its probability."),
                b.formula(f"E(X) = {odds.weighted_sum(hunters)} {_equal(mean)}"),
            ],
            [
                b.text("The **standard deviation**, σ, says how far a haul tends to be from that."),
                b.formula(f"σ² = {squares} {_equal(spread)}, so σ ≈ {decimal(sqrt(spread))}"),
            ],
            [
                b.text("But the tribe must get through **tonight**. Change what it needs."),
                b.row(
                    control(self, "need", range(1, PARTY + 1)),
                    b.table("The better choice is marked", rows, better),
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        guess = self.responses.guess(questions.GUESS)
        yours = [(guess, "your prediction")] if guess else []
        mean = decimal(odds.expected(PARTY))
        yield b.figures(*yours, (mean, f"{PARTY} hunters"), (str(SURE), "gathering"))
        yield b.callout(
            "Expected value is the long-run average",
            b.text("Multiply each value by its probability, and add. It need not ever happen."),
        )
        yield b.callout(
            "The average is not everything",
            b.text(
                "If the sure thing is enough, spread can only hurt you. "
                "If it is not enough, spread is your only hope."
            ),
        )


def _equal(number: Fraction) -> str:
    return f"{'=' if (100 * number).denominator == 1 else '≈'} {decimal(number)}"
