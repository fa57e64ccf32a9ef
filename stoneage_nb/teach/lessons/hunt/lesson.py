from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import isfinite, sqrt

import param

from stoneage_nb.charts import Axis, Bar, column_chart
from stoneage_nb.core.messages import _, card_text, joined, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, notation, percent
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.hunt import odds, questions
from stoneage_nb.teach.lessons.hunt.odds import FACES, GROUNDS, MEAL, PARTY, SURE, TITLE
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.trials import Source


class Hunt(Illustrated):
    number = 5
    title = _("Hunt or gather?")
    topic = _("Expected value, spread and decisions under risk")
    picture = "plain hunter bison berries"
    game_titles = TITLE
    standard = "HSS-MD.A.2, B.5"
    goals = (
        _("Work out an expected value, and read it as the average in the long run."),
        _("Describe risk by the spread of a distribution."),
        _("Choose between a gamble and a sure thing, and say when the average is the wrong guide."),
    )
    texts = questions.TEXTS
    settings = ("hunters", "need")
    measured = "amount"

    hunters = param.Integer(
        PARTY, bounds=(1, PARTY), label=_("Hunters"), doc=_("Each carries one meat.")
    )
    need = param.Integer(
        SURE,
        bounds=(1, PARTY),
        label=_("Food needed tonight"),
        doc=_("With less, the tribe suffers."),
    )

    def source(self) -> Source:
        return Source(odds.next_ground)

    def score(self, outcome: str) -> int:
        return odds.haul(outcome, self.hunters)

    @property
    def exact(self) -> Fraction:
        return odds.expected(self.hunters)

    def amount(self, count: int) -> str:
        return ngettext("{n:,} hunt", "{n:,} hunts", count)

    def counted(self, count: int) -> str:
        return ngettext("hunt", "hunts", count)

    def scale(self) -> Axis:
        return Axis(_("average food from a hunt"), 0, PARTY + 0.5)

    def controls(self) -> Block:
        return control(self, "hunters", range(1, PARTY + 1))

    def story(self) -> Block:
        gather = b.text(
            _(
                "**Gather.** Berries for a {meal} are there for the taking: **{sure} food, for "
                "sure**.",
                meal=card_text(MEAL),
                sure=SURE,
            )
        )
        hunt = b.text(
            _(
                "**Hunt.** {hunters} hunters go to one of these {grounds} grounds, drawn at "
                "random. Each can carry one [meat] meat, and a meat is one food.",
                hunters=PARTY,
                grounds=len(GROUNDS),
            )
        )
        grounds = [b.card(FACES[name], "small") for name in GROUNDS]
        counted = [
            props.labelled(_meat(odds.MEAT[name]), card)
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
            _(
                "Press the deck to hunt, for **{trials} days**; it is shuffled each time. Your "
                "rival gathers every day. Who gets more food?",
                trials=BY_HAND,
            )
        )
        hauls, days = list(map(self.score, self.tried)), len(self.tried)
        ground, told = props.gaps(1), props.news(_("Where will the trail lead?"))
        if days:
            ground = props.spread([FACES[self.tried[-1]]], (), days)
            told = props.news(
                _("Day {day}: {meat}.", day=days, meat=_meat(hauls[-1])), hauls[-1] > SURE
            )
        carried = hauls[-1] if days else 0
        party = [
            b.el("span.carrier", b.motif("hunter"), b.motif("meat") if n < carried else None)
            for n in range(self.hunters)
        ]
        yield props.cloth(
            props.deck(FACES[GROUNDS[0]], pgettext("button", "Hunt"), self.try_once),
            ground,
            b.el("div.cards", party, key=f"day {days}"),
            told,
        )
        yield b.figures(
            (str(sum(hauls)), _("[meat] your food")),
            (decimal(Fraction(sum(hauls), days)) if days else "?", _("your average")),
            (str(SURE * days), _("[berries] your rival's food")),
        )
        yield props.marks([haul > SURE for haul in hauls], list(map(str, hauls)))

    def findings(self, scores: Sequence[float]) -> Iterator[Block]:
        found = self.experiment.measure(scores)
        caption = pgettext("food for each", "a hunt")
        if isfinite(found.low):
            low, high = map(decimal, found.interval)
            caption = _("a hunt (95%: {low} to {high})", low=low, high=high)
        yield b.figures((decimal(found.value), caption), (str(SURE), _("gathering, always")))

    def beside_chart(self, outcomes: Sequence[str]) -> Block:
        seen = Counter(self.scores(outcomes))
        bars = [
            Bar(
                _meat(meat),
                seen[meat] / len(outcomes),
                exact=count / len(GROUNDS) if self.show_exact else None,
                colour=1,
            )
            for meat, count in odds.grounds_by_haul(self.hunters).items()
        ]
        key = _("the strokes are the exact chances") if self.show_exact else ""
        shares = Axis(_("share of hunts"), percent=True)
        return b.el(
            "div.lesser", b.chart(column_chart(_("What the hunts brought"), bars, key, shares))
        )

    def draw_derive(self) -> Iterator[Block]:
        hunters, mean, every = self.hunters, self.exact, len(GROUNDS)
        counts, spread = odds.grounds_by_haul(hunters), odds.variance(hunters)
        piles = [
            props.labelled(
                _("{meat}: {count} of {total}", meat=_meat(meat), count=count, total=every),
                b.cards([b.card(FACES[g], "tiny") for g in GROUNDS if self.score(g) == meat]),
            )
            for meat, count in counts.items()
        ]
        terms = [
            notation(
                "({meat} − {mean})² × {count}/{total}",
                meat=meat,
                mean=decimal(mean),
                count=count,
                total=every,
            )
            for meat, count in counts.items()
        ]
        squares = joined(terms, " + ")
        risky, safe = odds.at_least(self.need, hunters), Fraction(self.need <= SURE)
        rows: list[list[str]] = [
            [
                "",
                _("Expected food"),
                _("Standard deviation"),
                _("Chance of {need} or more", need=self.need),
            ],
            [pgettext("choice", "Hunt"), decimal(mean), decimal(sqrt(spread)), percent(risky)],
            [pgettext("choice", "Gather"), str(SURE), "0", percent(safe)],
        ]
        better = [(1 if mean > SURE else 2, 1)]
        better += [(1 if risky > safe else 2, 3)] if risky != safe else []
        yield b.row(self.controls())
        yield self.responses.unfold(
            "derive",
            [
                b.text(
                    _(
                        "Sort the grounds by the meat that we can carry home. That gives the "
                        "**distribution** of our haul, X. What is a hunt worth on average?"
                    )
                ),
                props.cloth(piles),
            ],
            [
                b.text(_("The **expected value** weighs each haul by its probability.")),
                b.formula(
                    notation(
                        "E(X) = {terms} {equals}",
                        terms=odds.weighted_sum(hunters),
                        equals=_equal(mean),
                    )
                ),
            ],
            [
                b.text(
                    _("The **standard deviation**, σ, says how far a haul tends to be from that.")
                ),
                b.formula(
                    _(
                        "σ² = {squares} {equals}, so σ ≈ {deviation}",
                        squares=squares,
                        equals=_equal(spread),
                        deviation=decimal(sqrt(spread)),
                    )
                ),
            ],
            [
                b.text(_("But the tribe must get through **tonight**. Change what it needs.")),
                b.row(
                    control(self, "need", range(1, PARTY + 1)),
                    b.table(_("The better choice is marked"), rows, better),
                ),
            ],
        )

    def ideas(self) -> Iterator[Block]:
        guess = self.responses.guess(questions.GUESS)
        yours = [(guess, _("your prediction"))] if guess else []
        mean = decimal(odds.expected(PARTY))
        yield b.figures(
            *yours, (mean, _("{hunters} hunters", hunters=PARTY)), (str(SURE), _("gathering"))
        )
        yield b.callout(
            _("Expected value is the long-run average"),
            b.text(_("Multiply each value by its probability, and add. It need not ever happen.")),
        )
        yield b.callout(
            _("The average is not everything"),
            b.text(
                _(
                    "If the sure thing is enough, spread can only hurt you. If it is not enough, "
                    "spread is your only hope."
                )
            ),
        )


def _meat(count: int) -> str:
    return ngettext("{n} meat", "{n} meat", count)


def _equal(number: Fraction) -> str:
    sign = "=" if (100 * number).denominator == 1 else "≈"
    return notation("{sign} {number}", sign=sign, number=decimal(number))
