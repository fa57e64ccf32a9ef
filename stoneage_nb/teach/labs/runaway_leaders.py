"""Lab 3: feedback loops. Give one tribe a head start, and watch what becomes of it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import param

from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.results import warnings, win_rate
from stoneage_nb.charts import Axis, Line, Mark, line_chart
from stoneage_nb.core.messages import _, listed, ngettext, pgettext
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.work import Controls
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.leads import COMEBACK, TENTHS, TRACED, Leads, leads_in
from stoneage_nb.teach.labs.readouts import change_figure, share, share_figure
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import runaway_leaders as words

GAME = "jaeger-spaeher"
SNOWBALLS, LEVELS_OFF, MELTS = (
    _("It keeps growing"),
    _("It grows, then levels off"),
    _("It melts away"),
)
_BOX = find(GAME).box(2)
_USUAL, _TRIBE = _BOX.options, _BOX.start(0).players[0]
_THROUGH_THE_GAME = Axis(_("share of the game played"), 0, 1, percent=True)

_Courses = Mapping[str, Sequence[Estimate]]
"""By the name of its line, a number at every tenth of a game."""


class Condition(NamedTuple):
    members: int
    points: int
    hunger_limit: int
    target_score: int

    @property
    def head_start(self) -> str:
        gifts = {"member": self.members, "point": self.points}
        return listed(_counted(*gift) for gift in gifts.items() if gift[1]) or _("nothing")


def _counted(symbol: str, n: int) -> str:
    if symbol == "member":
        return ngettext("{n} member", "{n} members", n)
    return ngettext("{n} point", "{n} points", n)


def course_of(leads: Leads) -> str | None:
    """The hypothesis that the intervals bear out, if they are narrow enough for any."""
    if not leads.points[-1].clear:
        return MELTS if leads.second_half.high < 0 else None
    if leads.slowing.low > 0:
        return LEVELS_OFF
    return SNOWBALLS if leads.second_half.low > max(leads.first_half.value / 2, 0) else None


class RunawayLeaders(words.Words, DesignLab[Condition]):
    number, title, picture = 3, _("Do leaders run away?"), "plain runner hunger"
    topic = _("Feedback loops: growth against hunger.")
    game_titles = find(GAME).title
    hypothesis = Question(
        _("One tribe starts with extra members. What becomes of its lead in points?"),
        options=(SNOWBALLS, LEVELS_OFF, MELTS),
    )

    extra_members = param.Integer(
        _TRIBE.reserve,
        bounds=(0, _TRIBE.reserve),
        label=_("Extra members"),
        doc=_("They move from the first tribe's reserve to its camp before the game."),
    )
    extra_points = param.Integer(
        0, bounds=(0, 6), label=_("Extra points"), doc=_("The first tribe starts so far ahead.")
    )
    hunger_limit = param.Integer(
        _USUAL["hunger_limit"],
        bounds=(4, 12),
        label=_("Hunger limit"),
        doc=_("So much hunger costs a tribe a member."),
    )
    target_score = param.Integer(
        _USUAL["target_score"],
        bounds=(18, 40),
        label=_("Points to win"),
        doc=_("The game's length."),
    )
    side: Any = param.Selector(
        objects={_("behind"): "behind", _("ahead"): "ahead"},
        label=_("You start"),
        doc=_("In the game that you play."),
    )

    def _condition(self) -> Condition:
        return Condition(
            self.extra_members, self.extra_points, self.hunger_limit, self.target_score
        )

    def _controls_of(self, condition: Condition) -> Controls:
        names = ("extra_members", "extra_points", "hunger_limit", "target_score")
        return dict(zip(names, condition, strict=True))

    def _setups(self, condition: Condition) -> Sequence[Setup]:
        rules = (("hunger_limit", condition.hunger_limit), ("target_score", condition.target_score))
        gifts = {
            "camp": condition.members,
            "reserve": -condition.members,
            "score": condition.points,
        }
        return [
            Setup(GAME, (BASIC, BASIC), rules, gifts=given, traced=TRACED, digest=leads_in)
            for given in (tuple(gift for gift in gifts.items() if gift[1]), ())
        ]

    def _controls(self) -> b.Block:
        names = ("extra_members", "extra_points", "hunger_limit", "target_score")
        return b.row([control(self, name) for name in names])

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "A game is dull once everybody knows who will win. Whether that happens early "
                "depends on its **feedback loops**: rules by which having something leads to more "
                "of it, or to less. A tribe in Jäger und Späher lives in two."
            )
        )
        yield b.columns(
            _loop(
                _("The engine: more leads to more"),
                ("member", _("more members")),
                ("fur", _("bring home more furs")),
                ("member", _("and so the tribe grows")),
            ),
            _loop(
                _("The brake: more leads to less"),
                ("member", _("more members")),
                ("hunger", _("get hungrier at sunset")),
                ("point", _("and lose points")),
            ),
        )
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "A leader may simply be the better player. So take two equal bots and give one a "
                "**head start**. A lower hunger limit tightens the brake, and more points to win "
                "give both loops longer to work."
            )
        )
        yield self._controls()
        yield b.columns(
            _tribe(_("The first tribe"), self.extra_members, self.extra_points),
            _tribe(_("The second tribe"), 0, 0),
        )
        yield b.aside(
            _(
                "Both race to {target_score} [point]. At {hunger_limit} [hunger] a tribe loses a "
                "member. The printed rules say {usual_score} and {usual_limit}.",
                target_score=self.target_score,
                hunger_limit=self.hunger_limit,
                usual_score=_USUAL["target_score"],
                usual_limit=_USUAL["hunger_limit"],
            )
        )

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._controls()
        yield self._bench(waiting=_("The bots play each deal with the head start, and without it."))
        if not (logbook := self._logbook()):
            return
        condition = self._on_show(logbook)
        ahead, level = (one.digest for one in logbook[condition])
        sides = {
            _("with {head_start} extra", head_start=condition.head_start): ahead,
            _("level start"): level,
        }
        points: _Courses = {name: leads.points for name, leads in sides.items()}
        loops: _Courses = {_("members"): ahead.members, _("hunger"): ahead.hunger}
        yield b.columns(
            _chart(_("The first tribe's lead"), points, Axis(_("points ahead"))),
            _chart(_("The engine and the brake"), loops, Axis(_("more than the second tribe"))),
        )
        yield _table(logbook, condition)
        yield self._bots_line(_("Two basic bots"))
        yield [b.aside(line) for one in logbook[condition] for line in warnings(one.results)]
        leaders: _Courses = {_("the leader"): level.leader_wins}
        yield b.heading(_("With no head start, does whoever leads go on to win?"))
        yield b.columns(
            _chart(
                _("How often the leader wins"),
                leaders,
                Axis(pgettext("axis", "wins"), 0, 1, percent=True),
                0.5,
            ),
            [
                b.figures(
                    share_figure(level.leader_wins[5], _("of halfway leaders win")),
                    share_figure(level.comebacks, _("of games are comebacks")),
                ),
                b.text(
                    _(
                        "In a comeback the winner was once {points} or more points behind. The "
                        "lead changes hands {changes} times a game.",
                        points=COMEBACK,
                        changes=level.lead_changes.as_number(),
                    )
                ),
            ],
        )

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "The first tribe starts with {head_start} extra. Play a few sunsets. Does it feel "
                "hopeless to be behind, or safe to be ahead? **Hint** suggests a move.",
                head_start=self._condition().head_start,
            )
        )
        yield self._own_game(control(self, "side"))

    def _to_play(self) -> tuple[Setup, int]:
        return self._setups(self._condition())[0], int(self.side == "behind")

    def _finding(self) -> b.Block:
        logbook = {
            condition: found for condition, found in self._logbook().items() if condition.members
        }
        if not logbook:
            return None
        condition = self._on_show(logbook)
        leads: Leads = logbook[condition][0].digest
        course = course_of(leads)
        if course:
            fits = _("With {head_start} extra, this fits best: **{course}**.")
        else:
            fits = _("With {head_start} extra, it takes **more games** to tell.")
        return [
            b.text(fits.format(head_start=condition.head_start, course=course)),
            self._held(lambda guess: guess == course if course else None),
            b.figures(
                change_figure(leads.first_half, _("points of lead gained in the first half")),
                change_figure(leads.second_half, _("points of lead gained in the second")),
                change_figure(leads.members[-1], _("members ahead at the end")),
            ),
            self._bots_line(
                _(
                    "Two basic bots, hunger limit {hunger_limit}, {target_score} to win",
                    hunger_limit=condition.hunger_limit,
                    target_score=condition.target_score,
                )
            ),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict(_("Go to Measure and run the games with extra members."))
        yield b.text(
            _(
                "An **engine** (positive feedback) makes early choices matter and brings a game "
                "to an end. A **brake** (negative feedback) keeps it close. With only an engine "
                "the leader runs away; with only a brake nothing matters until the last turn."
            )
        )
        yield self._discussion()


def _loop(title: str, *steps: tuple[str, str]) -> b.Block:
    links = [b.el("li", b.motif(symbol), b.el("span", said)) for symbol, said in steps]
    return b.callout(title, b.el("ol.chain", links))


def _tribe(name: str, members: int, points: int) -> b.Block:
    counts = {"member": _TRIBE.camp + members, "point": _TRIBE.score + points}
    strips = [
        b.el("div.tokens", b.el("b", _counted(what, count)), b.el("span", [b.motif(what)] * count))
        for what, count in counts.items()
    ]
    return b.callout(name, strips)


def _chart(title: str, courses: _Courses, up: Axis, level: float = 0) -> b.Block:
    lines = []
    for name, course in courses.items():
        known = [(t / 10, course[t]) for t in TENTHS if math.isfinite(course[t].value)]
        band = [(share, *estimate.interval) for share, estimate in known]
        lines.append(Line(name, [(share, estimate.value) for share, estimate in known], band))
    return b.chart(line_chart(title, lines, _THROUGH_THE_GAME, up, [Mark(level)]))


def _table(logbook: Mapping[Condition, Sequence[Measured]], shown: Condition) -> b.Block:
    head = (
        _("Head start"),
        _("Hunger limit"),
        _("To win"),
        _("First tribe wins"),
        _("With a level start"),
    )
    rows = [
        (
            condition.head_start,
            str(condition.hunger_limit),
            str(condition.target_score),
            *(share(win_rate(one.results)) for one in measured),
        )
        for condition, measured in logbook.items()
    ]
    return b.table(_("Your logbook"), [head, *rows], [([*logbook].index(shown) + 1, 3)])
