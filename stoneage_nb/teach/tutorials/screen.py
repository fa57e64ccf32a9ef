"""The tutorial as a screen: the contents, or a table with the coach beside it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import IllegalMove, SetupError, StoneAgeError
from stoneage_nb.core.messages import _, joined, render, speaking
from stoneage_nb.core.moves import Action
from stoneage_nb.games import find
from stoneage_nb.live.game import Game, follow, referee_of
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.tutorials.activities import Activity, Tinkering, begin, not_allowed
from stoneage_nb.teach.tutorials.courses import all_courses, course_of
from stoneage_nb.teach.tutorials.handing_in import game_page
from stoneage_nb.teach.tutorials.progress import BrowserProgress, Progress
from stoneage_nb.teach.tutorials.resuming import replayed, written
from stoneage_nb.teach.tutorials.search import moved_to
from stoneage_nb.teach.tutorials.steps import (
    Chapter,
    CoachedGame,
    Course,
    EditPuzzle,
    Page,
    Step,
    set_out,
)
from stoneage_nb.ui import art, displays
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.table.table import Table

Index = Annotated[int, Meta(ge=0)]

_KINDS = {Step: "step", EditPuzzle: "puzzle", CoachedGame: "game"}


class CoachedTable(Table):
    """A table whose moves go through the tutorial's activity."""

    prompts_bots = False  # A step may end at a bot's turn.

    def __init__(self, referee: Referee, activity: Activity, executor: Executor | None) -> None:
        self.activity = activity
        self.hidden: Sequence[str] = ()
        super().__init__(referee, keeps_records=False, executor=executor)

    def on_play(self, action: str, turn: int) -> None:
        if not self.activity.closed:
            super().on_play(action, turn)

    def play(self, action: Action) -> None:
        self.activity.play(action)
        self.referee.announce()

    def complain(self, error: StoneAgeError) -> None:
        if isinstance(error, IllegalMove):
            self.activity.remark = not_allowed(error)
        else:
            super().complain(error)

    def draw(self) -> Data:
        self.tools, self.pointed = frozenset(self.activity.tools), self.activity.pointed
        frame: Data = super().draw() | {"hidden": self.hidden}
        if self.activity.closed:
            frame["actions"] = []
        frame["cautions"] = {}  # A step or a coach judges each move by itself.
        if frame["ending"] and "history" not in self.tools:
            frame["ending"] = frame["ending"] | {"chart": ""}
        return frame


class Tutorial(Screen):
    """Guided steps on a real table. Make one with `tutorial`."""

    script = Path(__file__).with_name("tutorial.js")

    def __init__(
        self, courses: Sequence[Course], progress: Progress, executor: Executor | None = None
    ) -> None:
        """A finished game is reviewed in `executor`, by default a thread."""
        super().__init__()
        self.courses, self.progress, self._executor = courses, progress, executor
        self.course, self.chapter, self.number = courses[0], courses[0].chapters[0], 0
        self.table: CoachedTable | None = None
        self._game: Game | None = None
        self._choosing = True
        self._paused: dict[Page, Referee] = {}
        """Coached games that were left half played."""
        self._real_game: Game | None = None
        self._first_chapter: Chapter | None = None
        self.set_kit(_covers(courses))

    @property
    def game(self) -> Game:
        """The game on the table, whichever step it shows."""
        if game := self._real_game or self._game:
            return game
        raise SetupError("No step is on the table yet; choose a chapter first.")

    @property
    def puzzle(self) -> "Puzzle":
        """The puzzle under the hood of the chapter that this tutorial was opened at."""
        if not (self._first_chapter and self._first_chapter.puzzle):
            raise SetupError("A puzzle belongs to a chapter; use tutorial(name, chapter=1).puzzle.")
        return _puzzle_screen(self._first_chapter.puzzle)

    @property
    def page(self) -> Page:
        return self.chapter.steps[self.number]

    @property
    def activity(self) -> Activity:
        if self.table is None:
            raise SetupError("No step is on the table yet; choose a chapter first.")
        return self.table.activity

    @property
    def _game_under_way(self) -> bool:
        """Whether a coached game would be lost by leaving it."""
        if self.table is None or not isinstance(self.page, CoachedGame):
            return False
        return not self.activity.solved and self.table.referee.undo_target() is not None

    def _key(self, course: Course, chapter: Chapter, page: Page) -> str:
        return f"{course.name}/{chapter.key}/{page.key or chapter.steps.index(page)}"

    def ticks(self, course: Course, chapter: Chapter) -> list[bool]:
        return [self._key(course, chapter, page) in self.progress.done for page in chapter.steps]

    def open(self, course: Course, chapter: Chapter, number: int | None = None) -> None:
        """Set out a step: by default the chapter's first one that is not done yet."""
        if number is None:
            ticks = self.ticks(course, chapter)
            number = 0 if all(ticks) else ticks.index(False)
        if self.table and self._game_under_way:
            self._paused[self.page] = self.table.referee.copy()
        self.on_leave_game()
        self.course, self.chapter, self.number, self._choosing = course, chapter, number, False
        self._first_chapter = self._first_chapter or chapter
        page = self.page
        start = self._paused.pop(page, None) or set_out(page.game)
        self._game = self._game or Game(start.copy())
        referee = referee_of(self._game)
        if self.table is None:
            self.table = CoachedTable(referee, begin(page, referee, start), self._executor)
            self.set_part("table", self.table)
        else:
            self._stop_following()
            self.table.activity = begin(page, referee, start)
        self.table.hidden = page.hide if isinstance(page, Step) else ()
        self._stop_following: Callable[[], None] = follow(self._game, self._follow)
        self.table.referee.announce()

    def _follow(self) -> None:
        self.activity.follow()
        if self.activity.solved:
            self.progress.add(self._key(self.course, self.chapter, self.page))
        self.redraw()

    def _places(self) -> list[tuple[Chapter, int]]:
        return [(one, number) for one in self.course.chapters for number in range(len(one.steps))]

    def _neighbour(self, distance: int) -> tuple[Chapter, int] | None:
        places = self._places()
        index = places.index((self.chapter, self.number)) + distance
        return places[index] if 0 <= index < len(places) else None

    # The web app keeps the place in its address, so that the browser's Back and reload work.

    @property
    def opened(self) -> str:
        """Such as "paleo.2.1" for the first step of the second chapter, or "" for the contents."""
        return "" if self._choosing else _address(self.course, self.chapter, self.number)

    def turn_to(self, key: str) -> None:
        if key == self.opened:
            return
        self._choosing = True
        for course in self.courses:
            for chapter in course.chapters:
                for number in range(len(chapter.steps)):
                    if key == _address(course, chapter, number):
                        self.open(course, chapter, number)
                        return
        if key:
            self.tell(_("There is no such step; choose a chapter from the list."), "refusal")

    # And the browser, or a class, keeps the coached games.

    kept_as = "coached-games"

    def _coached(self) -> dict[str, Page]:
        return {
            self._key(course, chapter, page): page
            for course in self.courses
            for chapter in course.chapters
            for page in chapter.steps
            if isinstance(page, CoachedGame)
        }

    def work_as_text(self) -> str:
        games = dict(self._paused)
        if self.table and self._game_under_way:
            games[self.page] = self.table.referee
        return written({key: games[page] for key, page in self._coached().items() if page in games})

    def take_up(self, text: str) -> None:
        self._paused.update(replayed(text, self._coached()))
        if self.table and self.page in self._paused and not self._game_under_way:
            self.open(self.course, self.chapter, self.number)

    # Drawing

    def draw(self) -> Data:
        progress = self.progress
        return {
            "trouble": progress.trouble,
            "served": isinstance(progress, BrowserProgress),
            "record": progress.for_script() if isinstance(progress, BrowserProgress) else None,
            "contents": [*map(self._contents, self.courses)] if self._choosing else None,
            "page": None if self._choosing else self._page(),
        }

    def still(self) -> str | None:
        if self._choosing or self.table is None:
            return None
        return self.table.still(self.page.title, self.page.task)

    def _contents(self, course: Course) -> Data:
        chapters = [
            {"title": chapter.title, "ticks": self.ticks(course, chapter)}
            for chapter in course.chapters
        ]
        return {"name": course.name, "title": course.title, "chapters": chapters}

    def _page(self) -> Data:
        page, activity, remark = self.page, self.activity, self.activity.remark
        following, chapters = self._neighbour(1), self.course.chapters
        several, position = len(chapters) > 1, chapters.index(self.chapter) + 1
        numbered = _("{number}. {title}", number=position, title=self.chapter.title)
        return {
            "id": self._key(self.course, self.chapter, page),
            "kind": _KINDS[type(page)],
            "chapter": numbered if several else self.chapter.title,
            "hasContents": several,
            "number": self.number,
            "titles": [one.title for one in self.chapter.steps],
            "ticks": self.ticks(self.course, self.chapter),
            "title": page.title,
            "text": page.text,
            "task": page.task,
            "remark": remark,
            "solved": activity.solved,
            "closed": activity.closed,
            "underWay": self._game_under_way,
            "hasBack": self._neighbour(-1) is not None and not self._game_under_way,
            "finale": self._finale() if activity.solved and not following else None,
            "next": following and ("step" if following[0] is self.chapter else "chapter"),
        }

    def _finale(self) -> Data | None:
        course = self.course
        if isinstance(self.page, EditPuzzle):
            return None
        ticks = [tick for chapter in course.chapters for tick in self.ticks(course, chapter)]
        if not course.name and (len(ticks) == 1 or not all(ticks)):
            return None
        return {"name": course.name, "title": course.title, "done": sum(ticks), "steps": len(ticks)}

    # Requests

    def on_start_game(self, name: str) -> None:
        """In a notebook. The web app has a link to its own set-up form instead."""
        if isinstance(self.progress, BrowserProgress):
            raise SetupError(_("Start a game under “Play”."))
        self._real_game = new_game(name)
        self.set_part("game", displays.table(self._real_game))

    def on_leave_game(self) -> None:
        self._real_game = None
        self.set_part("game", None)

    def on_contents(self) -> None:
        self._choosing = True

    def on_open(self, course: Index, chapter: Index) -> None:
        if course >= len(self.courses) or chapter >= len(self.courses[course].chapters):
            raise SetupError(_("There is no such chapter; choose one from the list."))
        self.open(self.courses[course], self.courses[course].chapters[chapter])

    def on_go(self, number: Index) -> None:
        self.open(self.course, self.chapter, min(number, len(self.chapter.steps) - 1))

    def on_turn(self, forward: bool) -> None:
        if place := self._neighbour(1 if forward else -1):
            self.open(self.course, *place)

    def on_hint(self) -> None:
        if self.table and not self.activity.closed:
            self.activity.hint()
            self.table.referee.announce()

    def on_show(self) -> None:
        if self.table and not self.activity.closed:
            self.activity.show()
            self.table.referee.announce()

    def on_download(self) -> None:
        if self.table:
            self.offer(
                f"{self.table.referee.rules.name}-my-work.html", game_page(self.table).encode()
            )

    def on_restore(self, text: str) -> None:
        if isinstance(self.progress, BrowserProgress):
            self.progress.receive(text)

    def on_forget(self) -> None:
        self.progress.forget()

    def on_noted(self) -> None:
        self.progress.trouble = ""

    def __repr__(self) -> str:
        if self._first_chapter is None:
            return "<Tutorials: run this cell to choose one>"
        where = f"{self.course.title}: {self._first_chapter.title}"
        return printable(f"<{where}. Run this cell to play.>")


def _address(course: Course, chapter: Chapter, number: int) -> str:
    return f"{course.name}.{course.chapters.index(chapter) + 1}.{number + 1}"


class Section(Tutorial):
    """One step by itself, under a notebook's own heading and text."""

    def __init__(
        self, course: Course, chapter: Chapter, number: int, progress: Progress, game: Game | None
    ) -> None:
        """It is played on `game` itself, from where that stands."""
        super().__init__([course], progress)
        self._only = chapter.steps[number]
        if game is not None and isinstance(self._only, Step):
            self._only = moved_to(self._only, game)
        elif game is not None:
            self._paused[self._only] = set_out(game)
        self._game = game
        self.open(course, chapter, number)

    @property
    def page(self) -> Page:
        return self._only

    def _page(self) -> Data:
        page = super()._page()
        alone: Data = {
            "hasContents": False,
            "hasBack": False,
            "next": None,
            "text": "",
            "titles": [],
        }
        return page | alone

    def still(self) -> str | None:
        return self.table.still() if self.table else None

    def on_go(self, number: Index) -> None:
        super().on_go(self.number)

    def __repr__(self) -> str:
        return printable(f"<{self.course.title}: {self.page.title}. Run this cell to play.>")


class Puzzle(Tutorial):
    """A position to edit through `game.state`. Its table says when the puzzle is solved."""

    def __init__(self, puzzle: EditPuzzle) -> None:
        chapter = Chapter("", _("Under the hood"), [puzzle])
        super().__init__([Course("", "", [chapter])], Progress())
        self.reset()

    def reset(self) -> None:
        """Set the position out again."""
        self.open(self.course, self.chapter, 0)

    def check(self) -> None:
        """Print whether the puzzle is solved."""
        assert isinstance(self.activity, Tinkering)
        verdict = self.activity.verdict()
        outcome = _("Solved.") if verdict.tone == "good" else _("Not yet.")
        with speaking(self.root.language):
            print(printable(render(joined([outcome, verdict.text]))))

    def __repr__(self) -> str:
        return f"<Puzzle: {self.page.title}. Run this cell to see it.>"


# One for each kernel, so that a cell that is run again still edits the table on screen.
_puzzle_screen = cache(Puzzle)


def _covers(courses: Sequence[Course]) -> Data:
    ours = [find(course.name) for course in courses if course.name]
    covers = [board_of(rules).cover for rules in ours]
    words = {word for cover in covers for word in art.words_used(cover)}
    return {
        "covers": [
            {"picture": art.picture(cover), "tagline": rules.tagline}
            for rules, cover in zip(ours, covers, strict=True)
        ],
        "art": art.sprite(sorted(words)),
    }


def for_a_visitor(
    name: str | None = None, executor: Executor | None = None, own: Sequence[Course] = ()
) -> Tutorial:
    """All tutorials or one game's, for the web app. The visitor's browser keeps the progress."""
    courses = [*all_courses(), *own] if name is None else [course_of(name)]
    return Tutorial(courses, BrowserProgress(), executor)
