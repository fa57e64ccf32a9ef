"""One screen's place at a game: the frame that it draws, and the requests that it answers."""

from collections.abc import Collection, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Literal

from stoneage_nb.core.errors import IllegalMove, Rule, SetupError
from stoneage_nb.core.messages import Language, _, current_language, joined
from stoneage_nb.core.moves import Action, Names
from stoneage_nb.core.vetting import doubts_about
from stoneage_nb.live import saves
from stoneage_nb.live.game import follow, game_of
from stoneage_nb.live.hints import Hint, hint_for
from stoneage_nb.live.history import peek_entry
from stoneage_nb.live.players import shown_name
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.boards import Advice, board_of
from stoneage_nb.ui.errand import Errand
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.setup.form import SetupForm
from stoneage_nb.ui.still import position
from stoneage_nb.ui.table import scenes
from stoneage_nb.ui.table.advice import Adviser, ranking_rows
from stoneage_nb.ui.table.cautions import cautions
from stoneage_nb.ui.table.feed import Feed
from stoneage_nb.ui.table.seating import Seating

TOOLS = frozenset({"undo", "hint", "odds", "rules", "save", "new", "history"})

_STILL_NEWS = 3
"""How many lines of the log a still picture has."""

FRESH_CLICKS = Rule(
    "fresh-clicks",
    _("One move at a time"),
    _("A move counts only on the table as it stands now."),
)


class Table(Screen):
    script = Path(__file__).with_name("table.js")
    prompts_bots = True
    """Whether a bot that has failed to move is shown, with a button to ask it again."""
    silent = False
    """Whether it makes no sound, whatever the device's switch says."""

    def __init__(
        self,
        referee: Referee,
        *,
        seats: Collection[int] | None = None,
        tools: Collection[str] = TOOLS,
        keeps_records: bool = True,
        executor: Executor | None = None,
    ) -> None:
        """`seats` are those that this screen plays: by default all humans, and none to watch.

        Slow bots think in `executor`, by default a thread.
        """
        super().__init__()
        self.referee = referee
        self._own_seats = seats
        self.tools = frozenset(tools)
        self.keeps_records = keeps_records
        self.executor = executor
        self.pointed: Collection[str] = ()
        """Action ids, and boards' `data-part` names, that the table points at."""
        self._adviser = Adviser(self, referee, executor)
        self._saving = Errand(self, executor)
        self._sit_down()
        self._stop_following = follow(game_of(referee), self._follow)

    def _sit_down(self) -> None:
        self._box = self.referee.box
        self.set_kit(scenes.table_kit(self._box))
        self._seating = Seating(self.referee, self._own_seats)
        self._feed = Feed(self.referee, self._seating, self.names)
        self._browsing: int | None = None
        self._odds_open = False
        self._turn = 0
        self._offered: list[Action] = []
        self._offered_since: dict[str, int] = {}
        self._question: object = None
        self._hinted: str | None = None
        self._next_games: Sequence[Advice] = ()
        if doubts := doubts_about(self._box.rules):
            self.tell(" ".join(doubts), "refusal")
        self._take_stock()

    def names(self) -> Names:
        """What the status, the news and the log call the seats."""
        return self.referee.shown_names

    def close(self) -> None:
        self._stop_following()
        self._adviser.stop()
        super().close()

    # Following the game

    def _follow(self) -> None:
        referee = self.referee
        self._adviser.follow()
        if referee.box is not self._box:
            self._sit_down()
        else:
            self.refresh()
        self.redraw()

    def refresh(self) -> None:
        """Catch up with the game, or with a change of seats."""
        referee, seats = self.referee, self._seating.seats
        steps = self._feed.catch_up(self._seating.witness)
        mine = steps is None or any(s.cause == "edit" or s.seat in seats for s in steps)
        viewer = self._seating.viewer
        self._take_stock(stale=mine)
        if mine or (viewer is not None and self._seating.viewer is None):  # A hint is a secret too.
            self._browsing, self._hinted = None, None
            self.forget_notice()
        if steps and not self.referee.to_move and self.keeps_records and seats:
            self._next_games = board_of(referee.rules).finished(referee)

    def _take_stock(self, *, stale: bool = False) -> None:
        self._seating.update()
        referee = self.referee
        offered = referee.actions(self._seating.playing)
        board, view = board_of(referee.rules), referee.view(self._seating.viewer)
        question = board.question(view)
        if stale := stale or question != self._question:
            self._offered_since = {}
        if stale or offered != self._offered:
            self._turn += 1
        # A move by somebody else leaves a click good, if it is on offer in the same words.
        since = self._offered_since
        self._offered_since = {
            action.id: since.get(action.id, self._turn) if action in self._offered else self._turn
            for action in offered
        }
        self._offered, self._question = offered, question
        self._cautions = cautions(self.referee, offered)
        self._clicks = board.clicks(
            referee.box, scenes.with_dice(referee, referee.now, view), offered
        )
        self._endings: dict[Language, Data] = {}
        """Each has a chart, which is in the language that it was drawn in."""
        self._next_games = ()

    # Drawing

    def draw(self) -> Data:
        referee, rules, seat = self.referee, self.referee.rules, self._seating.viewer
        live = self._browsing is None
        language = current_language()
        if not (language in self._endings or referee.to_move):
            self._endings[language] = scenes.ending(referee)
        number = referee.now if self._browsing is None else self._browsing
        new = self._feed.take_scenes(number, seat)
        view = new[-1]["view"]
        odds = rules.odds(referee.box, view, referee.shown_names) if self._odds_open else None
        return {
            "turn": self._turn,
            "players": [
                {"name": shown_name(name), "bot": bot and bot.kind} for name, bot in referee.players
            ],
            "seats": self._seating.playing,
            "scenes": new,
            "actions": self._offered if live else [],
            "cautions": self._cautions,
            "clicks": self._clicks,
            "pointed": [*self.pointed, *filter(None, [self._hinted])],
            "log": self._feed.log_up_to(number, seat),
            "now": referee.now,
            "browsing": not live,
            "curtain": self._seating.curtain_for if live else None,
            "peeked": peek_entry(referee.peeks[-1]).sentence if referee.peeks else None,
            "ending": self._endings.get(language) if live else None,
            "nextGames": [{"text": line.text, "button": line.button} for line in self._next_games],
            "advising": self._adviser.progress,
            "idleBot": self._idle_bot() if live else None,
            "review": self._adviser.review,
            "silent": self.silent,
            "stalled": referee.stalled,
            "tools": sorted(self.tools),
            "canUndo": referee.undo_target() is not None,
            "canRedo": referee.redo_target() is not None,
            "moment": rules.moment(referee.box, view),
            "odds": None if odds is None else [scenes.odds_row(one) for one in odds],
        }

    def still(self, title: str = "", task: str = "") -> str:
        """The position now, as this table's viewer sees it, under a task if there is one."""
        referee, seat, waiting = self.referee, self._seating.viewer, self._seating.curtain_for
        if waiting is not None and not task:
            task = _("Pass the device to {name}", name=referee.shown_names[waiting])
        latest = range(max(referee.now - _STILL_NEWS, 0) + 1, referee.now + 1)
        news = [
            line["text"]
            for n in latest
            for line in scenes.log_lines(referee, n, seat, referee.shown_names)
        ]
        news += [peek_entry(move).sentence for move in referee.peeks[-1:]]
        return position(
            referee.box,
            scenes.with_dice(referee, referee.now, referee.view(seat)),
            referee.shown_names,
            title=title,
            task=task,
            news=news[-_STILL_NEWS:],
            moves=[action.label for action in self._offered],
        )

    def __repr__(self) -> str:
        return repr(game_of(self.referee))

    def _idle_bot(self) -> Data | None:
        referee, bots = self.referee, self.referee.bots
        if not self.prompts_bots or bots.at_work or (seat := referee.due_bot) is None:
            return None
        return {"seat": seat, "trouble": bots.trouble} if bots.trouble or referee.humans else None

    # Requests

    def on_play(self, action: str, turn: int) -> None:
        still_good = self._offered_since.get(action, self._turn) <= turn <= self._turn
        self.check_fresh(self._turn if still_good else turn)
        self.play(self.referee.legal(action, self._seating.playing))

    def check_fresh(self, turn: int) -> None:
        if turn != self._turn:
            reason = _("The table changed before that move arrived, so it was not played.")
            raise IllegalMove(FRESH_CLICKS, reason)
        if self._browsing is not None:
            raise IllegalMove(FRESH_CLICKS, _("This is an earlier move; go back to now to play."))

    def play(self, action: Action) -> None:
        """Play a legal action that was clicked."""
        self.referee.record(action)
        self.wake_bots()

    def wake_bots(self) -> None:
        self.referee.bots.wake(self.executor)

    def on_wake_bots(self) -> None:
        if self._idle_bot():
            self.wake_bots()

    def on_lift_curtain(self) -> None:
        if self._seating.curtain_for is not None:
            self._seating.lift_curtain()
            self._take_stock()

    def on_undo(self, turn: int) -> None:
        self._need("undo")
        self._browsing = None
        self.check_fresh(turn)
        self.referee.undo()
        self.referee.announce()

    def on_redo(self, turn: int) -> None:
        self._need("undo")
        self._browsing = None
        self.check_fresh(turn)
        self.referee.redo()
        self.referee.announce()
        if self.referee.redo_target() is None:
            self.wake_bots()

    def on_hint(self) -> None:
        self._need("hint")
        self._browsing = None
        if not self._offered:
            self.tell(_("There is no move for you to make just now."))
        elif not self._hint_needs_search:
            self._show_hint(hint_for(self.referee, self._offered[0].seat))
        else:
            self.tell(_("The strong bot is looking for a good move."), searching=True)
            self._adviser.weigh(self._offered[0].seat, self._show_hint)

    @property
    def _hint_needs_search(self) -> bool:
        """Whether the basic bot's choice would be a random one."""
        return len(self._offered) > 1 and not self.referee.rules.has_rules_of_thumb

    def _show_hint(self, hint: Hint) -> None:
        self._hinted = hint.action.id
        more = {"weighable": True, "ranking": ranking_rows(hint) or None}
        self.tell(hint.reason, "hint", title=hint.action.label, action=hint.action.id, **more)

    def on_weigh(self) -> None:
        self.on_hint()
        if self._offered and not self._hint_needs_search:
            self._adviser.weigh(self._offered[0].seat, self._show_hint)

    def on_review(self) -> None:
        self._need("history")
        if self.referee.to_move:
            raise SetupError(_("A review shows everyone's cards, so finish the game first."))
        self._adviser.look_back()

    def on_stop_advice(self) -> None:
        self._adviser.stop()
        if self._hinted and not self._hint_needs_search:
            self.on_hint()

    def on_show(self, panel: Literal["log", "odds", "rules"]) -> None:
        if panel != "log":
            self._need(panel)
        self._odds_open = panel == "odds"

    def on_browse(self, step: int) -> None:
        self._need("history")
        self._browsing = max(step, 0) if step < self.referee.now else None

    def on_save(self) -> None:
        self._need("save")
        done = _("The game is in your downloads. “Open a saved game” brings it back.")
        if self._seating.takes_turns and self.referee.to_move:
            self.referee.note_peek()
            self.referee.announce()
            done = joined([done, _("The file holds everyone's cards, so the log tells of it.")])
        self._saving.download(f"{self.referee.rules.name}.json", saves.dumping(self.referee), done)
        if self._saving.doing:
            self.tell(self._saving.doing)

    def on_again(self, advice: int = -1) -> None:
        """Deal anew, with the options of one line of the ending's advice if it is given."""
        self._need("new")
        box = self.referee.box
        changes = self._next_games[advice].options if 0 <= advice < len(self._next_games) else {}
        same = box.rules.box(box.seats, box.cards, **{**box.options, **changes})
        self._restart(Referee.dealt(same, self.referee.players))

    def on_set_up(self, wanted: bool) -> None:
        self._need("new")
        self.set_part("setup", self._form() if wanted else None)

    def _form(self) -> SetupForm:
        form = SetupForm(self._restart, self.referee, self.keeps_records)
        if self.referee.played and not self.referee.over:
            form.note = _("A new game replaces the one on the table. To have both, save it first.")
        return form

    def _restart(self, other: Referee) -> None:
        self.set_part("setup", None)
        self._become(other)
        self.go_on()

    def _become(self, other: Referee) -> None:
        self.referee.become(other)

    def go_on(self) -> None:
        """With a game that has just come. One that was left after an undo stays ready for redo."""
        if self.referee.redo_target() is None:
            self.wake_bots()
        else:
            self.referee.announce()

    def _need(self, tool: str) -> None:
        if tool not in self.tools:
            raise SetupError(_("This table does not offer “{tool}”.", tool=tool))
