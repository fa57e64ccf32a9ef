"""Lab 4: Paleo's levels and variants as a difficulty curve, and one number swept to a target."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import param

from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.results import win_rate
from stoneage_nb.charts import Axis, Bar, Line, Mark, interval_chart, line_chart
from stoneage_nb.core.cards import Face
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.paleo.rules import RULES
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.questions import Prediction
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.knobs import DICE, SWEEPS, VARIANTS, Knobs, repriced
from stoneage_nb.teach.labs.readouts import endings_chart, share, share_figure
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import difficulty as words

_USUAL, _DEARER = Knobs(), Knobs(mission_cost=2)
_ABOUT_DICE = "What a die shows is needed on top of what the card asks."


def _slider(knob: str, label: str, doc: str) -> Any:
    low, *_, high = SWEEPS[knob]
    return param.Integer(getattr(_USUAL, knob), bounds=(low, high), label=label, doc=doc)


@lru_cache(maxsize=16)
def _missions(level: int, extra: int) -> tuple[list[Face], bool]:
    """A level's missions, and whether any of its cards rolls a die."""
    box = RULES.box(2, repriced(extra).cards, level=level)
    faces = RULES.faces(box)
    rolls = any(option.dice for name in box.in_game for option in box.specs[name].options)
    return [faces[box.missions[letter].name] for letter in box.modules], rolls


class Difficulty(words.Words, DesignLab[Knobs]):
    number, title, picture = 4, "How hard should it be?", "mountain skull victory"
    topic = "Draw a difficulty curve, and sweep one number to hit a target."
    game_titles = RULES.title
    hypothesis = Prediction(
        f"Two basic bots play level {_DEARER.level}, but each mission costs "
        f"{_DEARER.mission_cost} more every night. How often will they win?"
    )
    game_counts = (20, 50, 100, 400)

    games = param.Integer(50)
    level = _slider("level", "Level", "Each has its own modules.")
    mission_cost = _slider("mission_cost", "Mission cost", "Added to each price at night.")
    starting_food = _slider("starting_food", "Starting food", "In the camp on the first morning.")
    variants = param.ListSelector(
        [], objects={choice.label: name for name, choice in VARIANTS.items()}, label="Variants"
    )
    dice: Any = param.Selector(objects=list(DICE), default="usual", label="Dice")
    target = param.Integer(
        50, bounds=(5, 95), step=5, label="Target", doc="The percentage that the bots should win."
    )
    sweep_over: Any = param.Selector(
        objects={name.replace("_", " "): name for name in SWEEPS},
        default="mission_cost",
        label="Sweep",
        doc="The one setting that changes, while the others stay as they are.",
    )

    def measure(self) -> None:
        """Sweep one setting, with the others as they stand."""
        here = self._trial()
        steps = [here._replace(**{self.sweep_over: value}) for value in SWEEPS[self.sweep_over]]
        self._measure(dict.fromkeys([*steps, here]))

    def _trial(self) -> Knobs:
        variants = tuple(str(name) for name in VARIANTS if name in self.variants)
        return Knobs(self.level, self.mission_cost, self.starting_food, self.dice, variants)

    def _setups(self, trial: Knobs) -> Sequence[Setup]:
        return [Setup(RULES.name, (BASIC, BASIC), tuple(trial.options.items()))]

    def _target(self) -> b.Block:
        return control(self, "target", words=lambda percent: f"{percent}% wins")

    def _settings(self) -> b.Block:
        return [
            control(self, name, words="{:+}".format if name == "mission_cost" else None)
            for name in SWEEPS
        ]

    def _folded_settings(self) -> b.Block:
        handle = b.el("summary", f"Settings: {self._trial().apart_from()}")
        return b.el("details.folded", handle, b.row(self._settings()))

    def draw_hypothesis(self) -> Iterator[b.Block]:
        aim = b.text(
            "In Paleo everybody wins or loses together. A team that always wins gets bored, and "
            "one that never wins gives up. You are the designer: how often should it win?"
        )
        means = b.text(
            "One small number may get you there. Every night the team pays for these "
            "**missions**, or takes a [skull] for each. Too many skulls lose the game."
        )
        missions = [b.card(face, "large") for face in _missions(_USUAL.level, 0)[0]]
        yield b.columns([aim, b.row(self._target()), means], b.cards(missions))
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text("These are your knobs. Turn **one at a time**, so that you know what did it.")
        yield b.row(self._settings())
        missions, rolls = _missions(self.level, self.mission_cost)
        die = [f"{n} [{ability}]" if n else "blank" for n, ability in self._trial().die]
        food = b.el("span", [b.motif("food")] * self.starting_food or "none")
        chosen = [VARIANTS[name] for name in self._trial().variants]
        yield b.columns(
            b.cards(
                [b.card(face, "large" if len(missions) < 3 else "normal") for face in missions]
            ),
            [
                b.el("div.tokens", b.el("b", "In the camp"), food),
                b.heading("The faces of a die"),
                b.el("div.die-faces", [b.el("span", b.rich(face)) for face in die]),
                b.aside(_ABOUT_DICE if rolls else "No card at this level rolls a die."),
                b.bullets(f"**{choice.label}.** {choice.doc}" for choice in chosen),
            ],
        )

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._folded_settings()
        yield b.row(control(self, "sweep_over"), self._target())
        yield self._bench(
            b.button("Run the sweep", self.measure, primary=True),
            b.button("Only this setting", lambda: self._measure([self._trial()])),
            waiting="A sweep plays the same deals at each value of one setting.",
        )
        if not (logbook := self._logbook()):
            return
        trial, knob = self._on_show(logbook), self.sweep_over
        rates = _along(logbook, trial, knob)
        yield b.columns(
            b.chart(_curve(rates, trial, knob, self.target / 100)),
            [self._hits(rates, knob), endings_chart(logbook[trial][0].results, trial.words(knob))],
        )
        yield self._bots_line(f"Two basic bots, {trial.apart_from(knob)}")

    def _hits(self, rates: Mapping[Knobs, Estimate], knob: str) -> b.Block:
        if self._measuring.run:
            return None
        target = self.target / 100
        near = [trial for trial, rate in rates.items() if rate.low <= target <= rate.high]
        if not near:
            return b.text(
                f"Every interval misses {target:.0%}. Try a value between, or another knob."
            )
        best = min(near, key=lambda trial: abs(rates[trial].value - target))
        others = [trial.words(knob) for trial in near if trial != best]
        doubt = f" So could {listed(others)}: more games would tell." if others else ""
        said = f"With **{best.words(knob)}** the bots win {share(rates[best])}"
        return b.text(f"{said}, which could be on target.{doubt}")

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            "Play a day or two beside a basic bot. Is it hard because the choices are hard, or "
            "because of bad luck? **Hint** suggests a move."
        )
        yield self._playtest.draw(self._setups(self._trial())[0], 0, self._folded_settings())

    def _finding(self) -> b.Block:
        if _DEARER not in (logbook := self._logbook()):
            return None
        rates = {t: win_rate(logbook[t][0].results) for t in (_USUAL, _DEARER) if t in logbook}
        guess, (low, high) = (
            self.responses.guessed_chance(self.hypothesis),
            rates[_DEARER].interval,
        )
        inside = guess is not None and low <= guess <= high
        judged = "inside the interval, so it may be right" if inside else "outside the interval"
        return [
            b.figures(
                *(share_figure(r, f"won with {t.words('mission_cost')}") for t, r in rates.items())
            ),
            None if guess is None else b.text(f"Your guess lies {judged}."),
            self._bots_line(f"Two basic bots, {_DEARER.apart_from('mission_cost')}"),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict("sweep the mission cost, with the other settings as they began")
        yield b.text(
            "A **big knob**, such as a price paid every night, gets you near your target, and a "
            "**small** one closes in. Then try it on people, who may do better or worse."
        )
        yield self._discussion()


def _along(
    logbook: Mapping[Knobs, Sequence[Measured]], like: Knobs, knob: str
) -> dict[Knobs, Estimate]:
    """The win rates of the trials that differ from this one in nothing but the knob."""
    order = list(SWEEPS[knob])

    def place(trial: Knobs) -> int:
        value = getattr(trial, knob)
        return value if isinstance(value, int) else [*order, value].index(value)

    alike = [trial for trial in logbook if trial.apart_from(knob) == like.apart_from(knob)]
    return {trial: win_rate(logbook[trial][0].results) for trial in sorted(alike, key=place)}


def _curve(rates: Mapping[Knobs, Estimate], like: Knobs, knob: str, target: float) -> str:
    name, marks = knob.replace("_", " "), [Mark(target, "your target")]
    title, won = f"How often the team wins, by {name}", Axis("games won", 0, 1, percent=True)
    if len(rates) == 1 or not isinstance(getattr(like, knob), int):
        bars = [Bar(trial.words(knob), r.value, r.interval) for trial, r in rates.items()]
        return interval_chart(title, bars, won, marks)
    points = [(getattr(trial, knob), rate.value) for trial, rate in rates.items()]
    band = [(getattr(trial, knob), *rate.interval) for trial, rate in rates.items()]
    across = Axis(name, SWEEPS[knob][0], SWEEPS[knob][-1])
    return line_chart(title, [Line("games won", points, band)], across, won, marks)
