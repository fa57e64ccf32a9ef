"""What goes on at the table for each kind of page: it takes the moves, and answers them."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from typing import Literal, Protocol

from msgspec import Struct

from stoneage_nb.core.errors import IllegalMove, Rule
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.moves import Action
from stoneage_nb.live.hints import hint_for
from stoneage_nb.live.referee import Referee
from stoneage_nb.teach.tutorials.search import Quest, TooDeep, learners_moves, rehearse
from stoneage_nb.teach.tutorials.steps import (
    CoachedGame,
    EditPuzzle,
    Page,
    Step,
    set_out,
    starting_at,
)
from stoneage_nb.ui.table.table import TOOLS

_LISTED_MOVES = 3


class Remark(Struct, frozen=True):
    """What the coach says about the latest move or request."""

    tone: Literal["good", "refusal", "hint", "info"]
    title: str
    text: str
    rule: Rule | None = None
    code: str = ""
    anyway: str = ""
    """The id of a move that was held back, and that the learner may insist on."""


class Activity(Protocol):
    tools: Collection[str]
    remark: Remark | None
    pointed: Sequence[str]
    solved: bool
    """The learner has done it."""
    closed: bool
    """It takes no more moves."""

    def play(self, action: Action) -> None: ...

    def follow(self) -> None:
        """The game has changed."""

    def hint(self) -> None: ...

    def show(self) -> None: ...


def begin(page: Page, referee: Referee, start: Referee) -> Activity:
    """Set a page's `start` out on `referee`."""
    referee.become(start)
    if isinstance(page, Step):
        return Attempt(page, referee)
    if isinstance(page, EditPuzzle):
        return Tinkering(page, referee)
    return Coaching(page, referee)


def _label(referee: Referee, action: Action) -> str:
    labels = {one.id: one.label for one in referee.actions([action.seat])}
    return labels[action.id]


def _sentence(text: str) -> str:
    """Some labels and reasons have a full stop already."""
    return text if text.endswith((".", "?", "!")) else joined([text, "."], "")


def not_allowed(error: IllegalMove) -> Remark:
    return Remark("refusal", _("Not allowed"), _sentence(error.reason), error.rule)


def in_words(start: Referee, quest: Quest, way: Sequence[Action]) -> str:
    referee, labels = start.copy(), []
    for action in way:
        labels.append(_sentence(_label(referee, action)))
        quest.play(referee, action)
    return joined(labels)


class Attempt:
    """A step. A move that puts the goal out of reach is explained, and not played."""

    def __init__(self, step: Step, referee: Referee) -> None:
        self.step, self.referee, self.quest = step, referee, rehearse(step)
        self.tools: Collection[str] = ("rules",)
        self.remark: Remark | None = None
        self.pointed = step.point
        self._nudge = Remark("hint", _("Hint"), step.hint)
        self.solved = self.closed = False

    @property
    def _moves_left(self) -> int:
        made = self.referee.history[: self.referee.now + 1]
        return self.quest.moves - sum(step.cause == "human" for step in made)

    def leads_on(self, action: Action) -> bool:
        ahead = self.referee.copy()
        try:
            return (
                self.quest.play(ahead, action)
                or self.quest.way(ahead, self._moves_left - 1) is not None
            )
        except TooDeep:
            return True

    def play(self, action: Action) -> None:
        if not self.leads_on(action):
            self.remark = Remark("refusal", _("Try again"), self._why_not(action))
            return
        self.remark, self.pointed = None, self.step.point
        self.quest.play(self.referee, action)

    def _why_not(self, action: Action) -> str:
        edited = any(step.cause == "edit" for step in self.referee.history[: self.referee.now + 1])
        if edited and not any(map(self.leads_on, learners_moves(self.referee))):
            return _("Since the position was changed, no move does the task. “Hint” puts it back.")
        for pattern, reason in self.step.wrong.items():
            if pattern == action.id or fnmatchcase(action.id, pattern):
                return reason
        return _(
            "The rules allow “{move}”, but it does not do the task.",
            move=_label(self.referee, action),
        )

    def follow(self) -> None:
        """Moves that are made from code count too."""
        if not self.closed and self.quest.reached(self.referee):
            self.solved = self.closed = True
            self.remark, self.pointed = Remark("good", _("Well done!"), self.step.after), ()

    def _way(self) -> list[Action]:
        """The rest of a solution. If there is none from here, the step starts again."""
        try:
            way = self.quest.way(self.referee, self._moves_left)
        except TooDeep:
            way = None
        if not way:
            self.referee.become(set_out(self.step.game))
            way = self.quest.way(self.referee, self.quest.moves)
        assert way, "The step was rehearsed."
        return way

    def hint(self) -> None:
        """First a nudge in words, and the next time the move itself."""
        action = self._way()[0]
        if self.step.hint and self.remark is not self._nudge and self.referee.now == 0:
            self.remark = self._nudge
        else:
            self.remark = Remark("hint", _("Next move"), _sentence(_label(self.referee, action)))
            self.pointed = [action.id]

    def show(self) -> None:
        way = self._way()
        few = len(way) <= _LISTED_MOVES
        moves = in_words(self.referee, self.quest, way) if few else _("The log lists the moves.")
        self.closed, self.pointed = True, ()
        for action in way:
            self.referee.announce_move()
            self.referee.record(action, "bot")  # The table shows a bot's moves one at a time.
            if self.quest.bots_reply and not self.quest.reached(self.referee):
                self.referee.let_bots_move()
        self.remark = Remark("info", _("Like this"), joined([moves, self.step.after], "\n"))


def _not_yet(why: str) -> Remark:
    return Remark("info", _("Not yet"), why)


class Tinkering:
    """A puzzle that is solved from code. The position after the latest edit is judged."""

    def __init__(self, puzzle: EditPuzzle, referee: Referee) -> None:
        self.puzzle, self.referee = puzzle, referee
        self.tools: Collection[str] = ("undo", "rules")
        self.remark: Remark | None = None
        self.pointed = puzzle.point
        self.solved = self.closed = False
        self._heard = referee.revision

    def verdict(self) -> Remark:
        steps = self.referee.history[: self.referee.now + 1]
        edited = max(n for n, step in enumerate(steps) if n == 0 or step.cause == "edit")
        start, quest = starting_at(self.referee, edited), Quest(self.puzzle.goal, self.puzzle.moves)
        try:
            way = quest.way(start, quest.moves)
        except TooDeep:
            return _not_yet(_("The engine found no way, and gave up searching."))
        if way is None:
            tried = _("The engine tried the moves from here, and none does it.")
            return _not_yet(tried if learners_moves(start) else _("You cannot move."))
        found = _("The engine found the way: {moves}", moves=in_words(start, quest, way))
        return Remark("good", _("Solved!"), found if way else _("Your edit did it on the spot."))

    def play(self, action: Action) -> None:
        self.referee.record(action)

    def follow(self) -> None:
        if self._heard != self.referee.revision:
            self._heard = self.referee.revision
            self.remark = self.verdict() if self.referee.now else None
            self.solved = self.remark is not None and self.remark.tone == "good"

    def hint(self) -> None:
        self.remark = Remark("hint", _("Hint"), self.puzzle.hint)

    def show(self) -> None:
        self.remark = Remark(
            "info", _("One answer"), _("Run this in a cell:"), code=self.puzzle.answer
        )


class Coaching:
    """A whole game. A plain blunder is held back once; clicked again, it is played."""

    def __init__(self, page: CoachedGame, referee: Referee) -> None:
        self.page, self.referee = page, referee
        self.tools: Collection[str] = TOOLS - {"new", "hint"}
        self.remark: Remark | None = None
        self.pointed: Sequence[str] = ()
        self.solved = self.closed = False
        self._explained: set[str] = set()
        self._heard = -1
        referee.let_bots_move()

    def play(self, action: Action) -> None:
        referee = self.referee
        if not (self.remark and self.remark.anyway == action.id):
            others = referee.rules.legal_actions(referee.state, action.seat)
            view = referee.view(action.seat)
            warning = self.page.blunder(referee.box, view, action, others)
            if warning and hint_for(referee, action.seat).action.id != action.id:
                self.remark = Remark("refusal", _("Are you sure?"), warning, anyway=action.id)
                return
        referee.record(action)
        referee.let_bots_move()

    def follow(self) -> None:
        referee, rules = self.referee, self.referee.rules
        if referee.now == self._heard:
            return
        news = referee.history[self._heard + 1 : referee.now + 1]
        self._heard, self.remark, self.pointed = referee.now, None, ()
        self.solved = not referee.to_move
        if self.solved:
            told = _("You have played a whole game, and need no coach for the next.")
            self.remark = Remark("good", _("That is the game!"), told)
            return
        cued = [self.page.cues.get(event.kind, "") for step in news for event in step.events]
        for key in [*cued, *rules.moment(referee.box, referee.view(referee.humans[0]))]:
            if key and key not in self._explained:
                self._explained.add(key)
                self.remark = Remark("info", rules.rulebook[key].title, rules.rulebook[key].text)
                return

    def hint(self) -> None:
        if moves := learners_moves(self.referee):
            hint = hint_for(self.referee, moves[0].seat)
            self.remark = Remark("hint", hint.action.label, hint.reason)
            self.pointed = [hint.action.id]

    def show(self) -> None:
        if moves := learners_moves(self.referee):
            hint = hint_for(self.referee, moves[0].seat)
            self.referee.record(self.referee.legal(hint.action))
            self.referee.let_bots_move()
            if not self.solved:
                played = _("Played: {move}", move=hint.action.label)
                self.remark = Remark("info", played, hint.reason)
