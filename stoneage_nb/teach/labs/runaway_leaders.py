"""Lab 3: feedback loops. Give one tribe a head start, and watch what becomes of it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import param

from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.results import warnings, win_rate
from stoneage_nb.charts import Axis, Line, Mark, line_chart
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.questions import Prediction
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.leads import COMEBACK, TENTHS, TRACED, Leads, leads_in
from stoneage_nb.teach.labs.readouts import change_figure, share, share_figure
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import runaway_leaders as words

GAME = "jaeger-spaeher"
SNOWBALLS, LEVELS_OFF, MELTS = "It keeps growing", "It grows, then levels off", "It melts away"
_BOX = find(GAME).box(2)
_USUAL, _TRIBE = _BOX.options, _BOX.start(0).players[0]
_THROUGH_THE_GAME = Axis("share of the game played", 0, 1, percent=True)


class Trial(NamedTuple):
    members: int
    points: int
    hunger_limit: int
    target_score: int

    @property
    def head_start(self) -> str:
        gifts = ((self.members, "member"), (self.points, "point"))
        return listed(counted(*gift) for gift in gifts if gift[0]) or "nothing"


def course_of(leads: Leads) -> str | None:
    """The hypothesis that the intervals bear out, if they are narrow enough for any."""
    if not leads.points[-1].clear:
        return MELTS if leads.second_half.high < 0 else None
    if leads.slowing.low > 0:
        return LEVELS_OFF
    return SNOWBALLS if leads.second_half.low > max(leads.first_half.value / 2, 0) else None


class RunawayLeaders(words.Words, DesignLab[Trial]):
    number, title, picture = 3, "Do leaders run away?", "plain runner hunger"
    topic = "Feedback loops: growth against hunger."
    game_titles = find(GAME).title
    hypothesis = Prediction(
        "One tribe starts with extra members. What becomes of its lead in points?",
        (SNOWBALLS, LEVELS_OFF, MELTS),
    )

    extra_members = param.Integer(
        _TRIBE.reserve,
        bounds=(0, _TRIBE.reserve),
        label="Extra members",
        doc="They move from the first tribe's reserve to its camp before the game.",
    )
    extra_points = param.Integer(
        0, bounds=(0, 6), label="Extra points", doc="The first tribe starts so far ahead."
    )
    hunger_limit = param.Integer(
        _USUAL["hunger_limit"],
        bounds=(4, 12),
        label="Hunger limit",
        doc="So much hunger costs a tribe a member.",
    )
    target_score = param.Integer(
        _USUAL["target_score"], bounds=(18, 40), label="Points to win", doc="The game's length."
    )
    side: Any = param.Selector(
        objects=["behind", "ahead"], label="You start", doc="In the game that you play."
    )

    def _trial(self) -> Trial:
        return Trial(self.extra_members, self.extra_points, self.hunger_limit, self.target_score)

    def _setups(self, trial: Trial) -> Sequence[Setup]:
        rules = (("hunger_limit", trial.hunger_limit), ("target_score", trial.target_score))
        gifts = {"camp": trial.members, "reserve": -trial.members, "score": trial.points}
        return [
            Setup(GAME, (BASIC, BASIC), rules, gifts=given, traced=TRACED, digest=leads_in)
            for given in (tuple(gift for gift in gifts.items() if gift[1]), ())
        ]

    def _controls(self) -> b.Block:
        names = ("extra_members", "extra_points", "hunger_limit", "target_score")
        return b.row([control(self, name) for name in names])

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            "A game is dull once everybody knows who will win. Whether that happens early depends "
            "on its **feedback loops**: rules by which having something leads to more of it, or "
            "to less. A tribe in Jäger und Späher lives in two."
        )
        yield b.columns(
            _loop(
                "The engine: more leads to more",
                ("member", "more members"),
                ("fur", "bring home more furs"),
                ("member", "and so the tribe grows"),
            ),
            _loop(
                "The brake: more leads to less",
                ("member", "more members"),
                ("hunger", "get hungrier at sunset"),
                ("point", "and lose points"),
            ),
        )
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            "A leader may simply be the better player. So take two equal bots and give one a "
            "**head start**. A lower hunger limit tightens the brake, and more points to win give "
            "both loops longer to work."
        )
        yield self._controls()
        yield b.columns(
            _tribe("The first tribe", self.extra_members, self.extra_points),
            _tribe("The second tribe", 0, 0),
        )
        yield b.aside(
            f"Both race to {self.target_score} [point]. At {self.hunger_limit} [hunger] a tribe "
            f"loses a member. The printed rules say {_USUAL['target_score']} and "
            f"{_USUAL['hunger_limit']}."
        )

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._controls()
        yield self._bench(waiting="The bots play each deal with the head start, and without it.")
        if not (logbook := self._logbook()):
            return
        trial = self._on_show(logbook)
        ahead, level = (one.digest for one in logbook[trial])
        sides = {f"with {trial.head_start} extra": ahead, "level start": level}
        points = {name: leads.points for name, leads in sides.items()}
        loops = {"members": ahead.members, "hunger": ahead.hunger}
        yield b.columns(
            _chart("The first tribe's lead", points, Axis("points ahead")),
            _chart("The engine and the brake", loops, Axis("more than the second tribe")),
        )
        yield _table(logbook, trial)
        yield self._bots_line("Two basic bots")
        yield [b.aside(line) for one in logbook[trial] for line in warnings(one.results)]
        leaders = {"the leader": level.leader_wins}
        yield b.heading("With no head start, does whoever leads go on to win?")
        yield b.columns(
            _chart("How often the leader wins", leaders, Axis("wins", 0, 1, percent=True), 0.5),
            [
                b.figures(
                    share_figure(level.leader_wins[5], "of halfway leaders win"),
                    share_figure(level.comebacks, "of games are comebacks"),
                ),
                b.text(
                    f"In a comeback the winner was once {COMEBACK} or more points behind. The "
                    f"lead changes hands {level.lead_changes.as_number()} times a game."
                ),
            ],
        )

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            f"The first tribe starts with {self._trial().head_start} extra. Play a few sunsets. "
            "Does it feel hopeless to be behind, or safe to be ahead? **Hint** suggests a move."
        )
        setup = self._setups(self._trial())[0]
        yield self._playtest.draw(setup, int(self.side == "behind"), control(self, "side"))

    def _finding(self) -> b.Block:
        logbook = {trial: found for trial, found in self._logbook().items() if trial.members}
        if not logbook:
            return None
        trial = self._on_show(logbook)
        leads: Leads = logbook[trial][0].digest
        course = course_of(leads)
        fits = f"this fits best: **{course}**" if course else "it takes **more games** to tell"
        return [
            b.text(f"With {trial.head_start} extra, {fits}."),
            b.figures(
                change_figure(leads.first_half, "points of lead gained in the first half"),
                change_figure(leads.second_half, "points of lead gained in the second"),
                change_figure(leads.members[-1], "members ahead at the end"),
            ),
            self._bots_line(
                f"Two basic bots, hunger limit {trial.hunger_limit}, {trial.target_score} to win"
            ),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict("run the games with extra members")
        yield b.text(
            "An **engine** (positive feedback) makes early choices matter and brings a game to an "
            "end. A **brake** (negative feedback) keeps it close. With only an engine the leader "
            "runs away; with only a brake nothing matters until the last turn."
        )
        yield self._discussion()


def _loop(title: str, *steps: tuple[str, str]) -> b.Block:
    links = [b.el("li", b.motif(symbol), b.el("span", said)) for symbol, said in steps]
    return b.callout(title, b.el("ol.chain", links))


def _tribe(name: str, members: int, points: int) -> b.Block:
    counts = {"member": _TRIBE.camp + members, "point": _TRIBE.score + points}
    strips = [
        b.el("div.tokens", b.el("b", counted(count, what)), b.el("span", [b.motif(what)] * count))
        for what, count in counts.items()
    ]
    return b.callout(name, strips)


def _chart(
    title: str, courses: Mapping[str, Sequence[Estimate]], up: Axis, level: float = 0
) -> b.Block:
    lines = []
    for name, course in courses.items():
        known = [(t / 10, course[t]) for t in TENTHS if math.isfinite(course[t].value)]
        band = [(share, *estimate.interval) for share, estimate in known]
        lines.append(Line(name, [(share, estimate.value) for share, estimate in known], band))
    return b.chart(line_chart(title, lines, _THROUGH_THE_GAME, up, [Mark(level)]))


def _table(logbook: Mapping[Trial, Sequence[Measured]], shown: Trial) -> b.Block:
    head = ("Head start", "Hunger limit", "To win", "First tribe wins", "With a level start")
    rows = [
        (
            trial.head_start,
            str(trial.hunger_limit),
            str(trial.target_score),
            *(share(win_rate(one.results)) for one in measured),
        )
        for trial, measured in logbook.items()
    ]
    return b.table("Your logbook", [head, *rows], [([*logbook].index(shown) + 1, 3)])
