"""Controls that follow from a parameter's declaration, and a job's progress."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import param

from stoneage_nb.analysis.report import games_in_words
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.live.jobs import Job
from stoneage_nb.teach.classroom.blocks import Block, Node, button, el
from stoneage_nb.teach.classroom.numbers import decimal, notation


def control(
    owner: param.Parameterized,
    name: str,
    choices: Iterable[Any] | None = None,
    words: Callable[[Any], str] | None = None,
) -> Node:
    """Buttons for a selector or for `choices`, a tick box for a Boolean, and else a slider."""
    declared: Any = owner.param[name]
    value, say = getattr(owner, name), words or _in_words
    if choices is not None:
        named = {say(choice): choice for choice in choices}
    elif isinstance(declared, param.Selector):
        named = dict(declared.names) or {say(choice): choice for choice in declared.objects}
    elif isinstance(declared, param.Boolean):
        flip = partial(setattr, owner, name, not value)
        box = el("input", type="checkbox", checked=value, press=flip, key=name)
        return el("label.control.tick", box, declared.label, title=declared.doc)
    else:
        return _slider(owner, name, say(value))

    def option(label: str, choice: Any) -> Node:
        if isinstance(declared, param.ListSelector):
            on = choice in value
            after = [one for one in named.values() if (one in value) != (one == choice)]
        else:
            on, after = choice == value, choice
        press = partial(setattr, owner, name, after)
        return el("button", label, press=press, aria_pressed=on, key=f"{name} {choice}")

    options = el("div.options", [option(label, choice) for label, choice in named.items()])
    label = el("span.label", declared.label, title=declared.doc)
    return el("div.control", label, options, role="group", aria_label=declared.label, key=name)


def _slider(owner: param.Parameterized, name: str, reading: str) -> Node:
    declared: Any = owner.param[name]
    low, high = declared.get_soft_bounds()
    whole = isinstance(declared, param.Integer)

    def change(text: str) -> None:
        try:
            value = int(text) if whole else float(text)
        except ValueError:
            fault = _(
                "{control} must be a number, not {given}.",
                control=declared.label,
                given=shown(text),
            )
            raise SetupError(fault) from None
        setattr(owner, name, value)

    slider = el(
        "input",
        type="range",
        min=low,
        max=high,
        step=declared.step or (1 if whole else (high - low) / 100),
        value=str(getattr(owner, name)),
        aria_label=declared.label,
        aria_valuetext=reading,
        change=change,
        key=name,
    )
    label = el("span.label", declared.label, ": ", el("b", reading), title=declared.doc)
    return el("div.control", label, slider, key=name)


def setting_in_words(owner: param.Parameterized, name: str, value: object) -> str:
    declared: Any = owner.param[name]
    label: str = declared.label
    if value is True:
        return label
    named = (words for words, one in getattr(declared, "names", {}).items() if one == value)
    told = next(named, None) or _in_words(value)
    return _("{control}: {value}", control=label, value=told)


def _in_words(value: object) -> str:
    if isinstance(value, int):
        return decimal(value)
    return value if isinstance(value, str) else notation("{value}", value=value)


def progress(job: Job[Any], counted: Callable[[int], str] = games_in_words) -> Block:
    """A bar and a way to stop while the job runs, or else what went wrong, or else nothing."""
    if run := job.run:
        bar = el("progress", max=max(run.total, 1), value=str(run.done), aria_label=_("Progress"))
        count = _("{done:,} of {total}", done=run.done, total=counted(run.total))
        told = el("span", count if run.total else _("Starting…"))
        return el("div.working", bar, told, button(_("Stop"), job.stop))
    return el("p.reply.wrong", job.problem, role="alert") if job.problem else None
