"""Lab 4: Paleo's levels and variants as a difficulty curve, and one number swept to a target."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import param

from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.results import win_rate
from stoneage_nb.charts import Axis, Bar, Line, Mark, interval_chart, line_chart
from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import _, formatted, joined, listed, ngettext, pgettext
from stoneage_nb.games.paleo import RULES
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.work import Controls
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.knobs import DICE, SWEEPS, VARIANTS, Knobs, repriced
from stoneage_nb.teach.labs.readouts import endings_chart, share, share_figure
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import difficulty as words

_USUAL, _DEARER = Knobs(), Knobs(mission_cost=2)
_KNOB_NAMES = {
    "level": _("level"),
    "mission_cost": _("mission cost"),
    "starting_food": _("starting food"),
    "dice": _("dice"),
    "variants": _("variants"),
}
_DICE_NAMES = {
    "gentle": pgettext("dice", "gentle"),
    "usual": pgettext("dice", "usual"),
    "harsh": pgettext("dice", "harsh"),
}
_ABOUT_DICE = _("What a die shows is needed on top of what the card asks.")


def _slider(knob: str, label: str, doc: str) -> Any:
    low, *_between, high = SWEEPS[knob]
    return param.Integer(getattr(_USUAL, knob), bounds=(low, high), label=label, doc=doc)


@lru_cache(maxsize=16)
def _missions(level: int, extra: int) -> tuple[list[Face], bool]:
    """A level's missions, and whether any of its cards rolls a die."""
    box = RULES.box(2, repriced(extra).cards, level=level)
    faces = RULES.faces(box)
    rolls = any(option.dice for name in box.in_game for option in box.specs[name].options)
    return [faces[box.missions[letter].name] for letter in box.modules], rolls


class Difficulty(words.Words, DesignLab[Knobs]):
    number, title, picture = 4, _("How hard should it be?"), "mountain skull victory"
    topic = _("Draw a difficulty curve, and sweep one number to hit a target.")
    game_titles = RULES.title
    hypothesis = Question(
        _(
            "Two basic bots play level {level}, but each mission costs {cost} more every night. "
            "How often will they win?",
            level=_DEARER.level,
            cost=_DEARER.mission_cost,
        ),
        kind="chance",
    )
    game_counts = (20, 50, 100, 400)

    games = param.Integer(50)
    level = _slider("level", _("Level"), _("Each has its own modules."))
    mission_cost = _slider("mission_cost", _("Mission cost"), _("Added to each price at night."))
    starting_food = _slider(
        "starting_food", _("Starting food"), _("In the camp on the first morning.")
    )
    variants = param.ListSelector(
        [], objects={choice.label: name for name, choice in VARIANTS.items()}, label=_("Variants")
    )
    dice: Any = param.Selector(
        objects={_DICE_NAMES[name]: name for name in DICE}, default="usual", label=_("Dice")
    )
    target = param.Integer(
        50,
        bounds=(5, 95),
        step=5,
        label=_("Target"),
        doc=_("The percentage that the bots should win."),
    )
    sweep_over: Any = param.Selector(
        objects={_KNOB_NAMES[name]: name for name in SWEEPS},
        default="mission_cost",
        label=pgettext("verb", "Sweep"),
        doc=_("The one setting that changes, while the others stay as they are."),
    )

    def measure(self) -> None:
        """Sweep one setting, with the others as they stand."""
        here = self._condition()
        steps = [here._replace(**{self.sweep_over: value}) for value in SWEEPS[self.sweep_over]]
        self._measure(dict.fromkeys([*steps, here]))

    def _condition(self) -> Knobs:
        variants = tuple(str(name) for name in VARIANTS if name in self.variants)
        return Knobs(self.level, self.mission_cost, self.starting_food, self.dice, variants)

    def _controls_of(self, condition: Knobs) -> Controls:
        names = ("level", "mission_cost", "starting_food", "dice", "variants")
        return dict(zip(names, (*condition[:-1], list(condition[-1])), strict=True))

    def _setups(self, condition: Knobs) -> Sequence[Setup]:
        return [Setup(RULES.name, (BASIC, BASIC), tuple(condition.options.items()))]

    def _target(self) -> b.Block:
        return control(self, "target", words=lambda n: _("{share:.0%} wins", share=n / 100))

    def _settings(self) -> b.Block:
        return [
            control(
                self, name, words=partial(formatted, spec="+") if name == "mission_cost" else None
            )
            for name in SWEEPS
        ]

    def _folded_settings(self) -> b.Block:
        handle = b.el("summary", _("Settings: {settings}", settings=self._condition().apart_from()))
        return b.el("details.folded", handle, b.row(self._settings()))

    def draw_hypothesis(self) -> Iterator[b.Block]:
        aim = b.text(
            _(
                "In Paleo everybody wins or loses together. A team that always wins gets bored, "
                "and one that never wins gives up. You are the designer: how often should it win?"
            )
        )
        means = b.text(
            _(
                "One small number may get you there. Every night the team pays for these "
                "**missions**, or takes a [skull] for each. Too many skulls lose the game."
            )
        )
        missions = [b.card(face, "large") for face in _missions(_USUAL.level, 0)[0]]
        yield b.columns([aim, b.row(self._target()), means], b.cards(missions))
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            _("These are your knobs. Turn **one at a time**, so that you know what did it.")
        )
        yield b.row(self._settings())
        missions, rolls = _missions(self.level, self.mission_cost)
        die = [
            f"{n} [{ability}]" if n else pgettext("die", "blank")
            for n, ability in self._condition().die
        ]
        food = b.el("span", [b.motif("food")] * self.starting_food or _("none"))
        chosen = [VARIANTS[name] for name in self._condition().variants]
        yield b.columns(
            b.cards(
                [b.card(face, "large" if len(missions) < 3 else "normal") for face in missions]
            ),
            [
                b.el("div.tokens", b.el("b", _("In the camp")), food),
                b.heading(_("The faces of a die")),
                b.el("div.die-faces", [b.el("span", b.rich(face)) for face in die]),
                b.aside(_ABOUT_DICE if rolls else _("No card at this level rolls a die.")),
                b.bullets(
                    _("**{name}.** {text}", name=choice.label, text=choice.doc) for choice in chosen
                ),
            ],
        )

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._folded_settings()
        yield b.row(control(self, "sweep_over"), self._target())
        yield self._bench(
            b.button(_("Run the sweep"), self.measure, primary=True),
            b.button(_("Only this setting"), lambda: self._measure([self._condition()])),
            waiting=_("A sweep plays the same deals at each value of one setting."),
        )
        if not (logbook := self._logbook()):
            return
        condition, knob = self._on_show(logbook), self.sweep_over
        rates = _along(logbook, condition, knob)
        yield b.columns(
            b.chart(_curve(rates, condition, knob, self.target / 100)),
            [
                self._hits(rates, knob),
                endings_chart(logbook[condition][0].results, condition.words(knob)),
            ],
        )
        yield self._bots_line(_("Two basic bots, {settings}", settings=condition.apart_from(knob)))

    def _hits(self, rates: Mapping[Knobs, Estimate], knob: str) -> b.Block:
        if self._measuring.run:
            return None
        target = self.target / 100
        near = [condition for condition, rate in rates.items() if rate.low <= target <= rate.high]
        if not near:
            return b.text(
                _(
                    "Every interval misses {target:.0%}. Try a value between, or another knob.",
                    target=target,
                )
            )
        best = min(near, key=lambda condition: abs(rates[condition].value - target))
        others = [condition.words(knob) for condition in near if condition != best]
        said = _(
            "With **{setting}** the bots win {rate}, which could be on target.",
            setting=best.words(knob),
            rate=share(rates[best]),
        )
        doubt = ngettext(
            "So could {others}: more games would tell.",
            "So could {others}: more games would tell.",
            len(others),
            others=listed(others),
        )
        return b.text(joined([said, doubt if others else ""]))

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "Play a day or two beside a basic bot. Is it hard because the choices are hard, "
                "or because of bad luck? **Hint** suggests a move."
            )
        )
        yield self._own_game(self._folded_settings())

    def _to_play(self) -> tuple[Setup, int]:
        return self._setups(self._condition())[0], 0

    def _finding(self) -> b.Block:
        if _DEARER not in (logbook := self._logbook()):
            return None
        rates = {t: win_rate(logbook[t][0].results) for t in (_USUAL, _DEARER) if t in logbook}
        guess, (low, high) = (
            self.responses.guessed_number(self.hypothesis),
            rates[_DEARER].interval,
        )
        if guess is not None and low <= guess <= high:
            judged = _("Your guess lies inside the interval, so it may be right.")
        else:
            judged = _("Your guess lies outside the interval.")
        return [
            b.figures(
                *(
                    share_figure(r, _("won with {setting}", setting=t.words("mission_cost")))
                    for t, r in rates.items()
                )
            ),
            None if guess is None else b.text(judged),
            self._bots_line(
                _("Two basic bots, {settings}", settings=_DEARER.apart_from("mission_cost"))
            ),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict(
            _("Go to Measure and sweep the mission cost, with the other settings as they began.")
        )
        yield b.text(
            _(
                "A **big knob**, such as a price paid every night, gets you near your target, and "
                "a **small** one closes in. Then try it on people, who may do better or worse."
            )
        )
        yield self._discussion()


def _along(
    logbook: Mapping[Knobs, Sequence[Measured]], like: Knobs, knob: str
) -> dict[Knobs, Estimate]:
    """The win rates of the conditions that differ from this one in nothing but the knob."""
    order = list(SWEEPS[knob])

    def place(condition: Knobs) -> int:
        value = getattr(condition, knob)
        return value if isinstance(value, int) else [*order, value].index(value)

    alike = [
        condition
        for condition in logbook
        if condition._replace(**{knob: getattr(like, knob)}) == like
    ]
    return {
        condition: win_rate(logbook[condition][0].results) for condition in sorted(alike, key=place)
    }


def _curve(rates: Mapping[Knobs, Estimate], like: Knobs, knob: str, target: float) -> str:
    name, marks = _KNOB_NAMES[knob], [Mark(target, _("your target"))]
    title, won = (
        _("How often the team wins, by {name}", name=name),
        Axis(_("games won"), 0, 1, percent=True),
    )
    if len(rates) == 1 or not isinstance(getattr(like, knob), int):
        bars = [Bar(condition.words(knob), r.value, r.interval) for condition, r in rates.items()]
        return interval_chart(title, bars, won, marks)
    points = [(getattr(condition, knob), rate.value) for condition, rate in rates.items()]
    band = [(getattr(condition, knob), *rate.interval) for condition, rate in rates.items()]
    across = Axis(name, SWEEPS[knob][0], SWEEPS[knob][-1])
    return line_chart(title, [Line(_("games won"), points, band)], across, won, marks)
