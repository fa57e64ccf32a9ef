"""On a phone and in a small window, the status, the news and the next move are in plain sight."""

import functools
import random
from collections import defaultdict

import pytest

import stoneage_nb as sa
from stoneage_nb.core import languages
from stoneage_nb.core.messages import speaking
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.hints import hint_for
from stoneage_nb.teach.tutorials.progress import Progress
from stoneage_nb.teach.tutorials.screen import Tutorial
from stoneage_nb.teach.tutorials.steps import Step
from stoneage_nb.ui.table.table import Table
from tests.browser.direct import CELL, CELL_HEIGHT, Direct, skip_painting
from tests.browser.driving import PATIENCE, PHONE
from tests.teach.tutorials.learner import each_course
from tests.ui.boards import paleo_positions

WINDOW = {"width": 1366, "height": 657}
"""What a browser leaves of a 1366x768 screen."""
FINGER = 44
TABLES = {
    "gomda-dalen": [(count, {}) for count in range(2, 7)],
    "jaeger-spaeher": [(2, {"mode": "intro"}), (2, {"mode": "normal"})],
    "paleo": [(count, {}) for count in range(1, 5)],
}

_PROBE = """([finger, patience]) => {
  const root = () => document.querySelector("main > div").shadowRoot.querySelector(".stoneage");
  const all = (selector) =>
    [...root().querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const drawn = (move) => all(".live").filter((piece) => piece.dataset.action === move);
  // Paleo on a phone keeps all but one group behind tabs.
  const pieces = (move) => {
    for (const tab of all(".group-tab")) if (!drawn(move).length) tab.click();
    return drawn(move);
  };
  // Just inside the middle of each edge, where no rounded corner is.
  const clear = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
      .every((point) => node.contains(root().getRootNode().elementFromPoint(...point)));
  };
  const large = (node) => Math.min(node.offsetWidth, node.offsetHeight) >= finger;
  const named = (node) => node.dataset.action ?? node.ariaLabel ?? node.textContent;
  const press = (button) => new Promise((answered, failed) => {
    setTimeout(() => failed(Error(`${named(button)} got no answer.`)), patience);
    const watcher = new MutationObserver(() => {
      if (!root().matches("[data-waiting]") && all(".table[data-settled]").length) {
        watcher.disconnect();
        answered();
      }
    });
    watcher.observe(root(), { attributes: true, subtree: true });
    button.click();
    all(".anyway")[0]?.click();
  });
  window.probe = {
    play: (move) => press(pieces(move)[0]),
    hint: () => press(all("[data-tool=hint]")[0]),
    lit: () =>
      all(".pointed, [data-pointed]").map(({ dataset }) => dataset.action ?? dataset.part),
    heightIn(width) {
      const { style } = document.querySelector("main");
      const before = style.maxWidth;
      style.maxWidth = `${width}px`;
      const height = root().offsetHeight;
      style.maxWidth = before;
      return height;
    },
    faults: (move) => [
      document.documentElement.scrollWidth > innerWidth && "It scrolls sideways.",
      [".status", ".news"].filter((part) => !all(part).some(clear))
        .map((part) => `${part} is out of sight.`),
      move && !(all(".notice.hint").length ? drawn : pieces)(move).some(clear) &&
        `${move} is out of sight.`,
      all(".board .live, .top button, .notices button, .reply button")
        .filter((node) => !large(node)).map((node) => `${named(node)} is small.`),
    ].flat().filter(Boolean),
  };
}"""


class Viewer:
    """Plays without ever scrolling, and notes whatever is hidden or too small."""

    def __init__(self, page, script):
        self.page, self.faults = page, []
        self.on_phone = page.viewport_size == PHONE
        self.direct = Direct(page, script, page.viewport_size["width"])
        page.evaluate(_PROBE, [FINGER if self.on_phone else 0, PATIENCE])
        skip_painting(page)

    def open(self, screen):
        self.direct.show(screen)
        self.page.evaluate("scrollTo(0, 0)")

    def look(self, where, move=None, after=""):
        """`after` is a call of the probe to make first."""
        script = f"async move => {{ await {after or 0}; return probe.faults(move) }}"
        self.faults += [f"{where}: {fault}" for fault in self.page.evaluate(script, move)]


@pytest.fixture(params=["phone", "window"])
def screen_page(request, device):
    on_phone = request.param == "phone"
    return device(viewport=PHONE if on_phone else WINDOW, has_touch=on_phone, is_mobile=on_phone)


@pytest.fixture
def table_page(screen_page):
    """A phone's table is in German, whose words are the longest."""
    on_phone = screen_page.viewport_size == PHONE
    with speaking(languages.find(languages.best(["de" if on_phone else "en", "en"]))):
        yield screen_page


@functools.cache
def samples(name):
    """For each table: its opening, and positions with its share of the kinds of move.

    A sample is a position, the move that leads on from it, and the advice after that.
    """
    games = [advised_game(name, seed, *table) for seed, table in enumerate(TABLES[name])]
    chosen, rng = [[game.pop("opening")[0]] for game in games], random.Random(0)
    for verb in sorted({verb for game in games for verb in game}):
        having = [number for number, game in enumerate(games) if verb in game]
        least_seen = min(having, key=lambda number: len(chosen[number]))
        chosen[least_seen].append(rng.choice(games[least_seen][verb]))
    return chosen


def advised_game(name, seed, count, options):
    """All samples of one game, by the verb of the advice."""
    players = ["Ada", *[sa.bot("basic")] * (count - 1)]
    referee = referee_of(sa.new_game(name, players, seed=seed, **options))
    by_verb, before, last = defaultdict(list), referee.copy(), None
    while not referee.over:
        advice = hint_for(referee, 0).action
        by_verb[advice.verb if last else "opening"].append((before, last, advice.id))
        before, last = referee.copy(), advice.id
        referee.record(referee.legal(advice))
        referee.let_bots_move()
    return by_verb


@pytest.mark.parametrize("name", TABLES)
def test_the_advised_move_is_in_sight_before_a_hint_and_with_it(table_page, name):
    viewer = Viewer(table_page, Table.script)
    for positions in samples(name):
        table = Table(positions[0][0].copy())
        for position, move, advice in positions:
            where = f"{len(position.players)} players, move {position.now}"
            table.referee.become(position)
            table.referee.announce()
            viewer.open(table)
            viewer.look(where, advice, after=move and f"probe.play({move!r})")
            viewer.look(f"{where}, with a hint", advice, after="probe.hint()")
    assert viewer.faults == []


@each_course
def test_every_step_has_its_moves_and_highlights_in_sight(screen_page, course):
    viewer, screen = Viewer(screen_page, Tutorial.script), Tutorial([course], Progress())
    for chapter in course.chapters:
        for number, step in enumerate(chapter.steps):
            screen.open(course, chapter, number)
            viewer.open(screen)
            if not isinstance(step, Step):
                viewer.look(step.title)
                continue
            lit = set()
            for last, move in zip([None, *step.solution], [*step.solution, None], strict=True):
                viewer.look(step.title, move, after=last and f"probe.play({last!r})")
                if not viewer.on_phone:
                    height, now = screen_page.evaluate(f"[probe.heightIn({CELL}), probe.lit()]")
                    assert height <= CELL_HEIGHT, step.title
                    lit.update(now)
            assert screen.activity.solved, step.title
            assert viewer.on_phone or set(step.point) <= lit, step.title
    assert viewer.faults == []


@functools.cache
def paleo_questions():
    """A crowded position for each thing that Paleo can ask, most of which a game seldom does."""
    return {
        paleo_positions.kind_of(state): state
        for state in paleo_positions.telling_positions()
        if not state.outcome
    }


def test_each_of_paleos_questions_has_its_hinted_answer_in_sight(table_page):
    viewer, questions = Viewer(table_page, Table.script), paleo_questions()
    states = sorted(questions.values(), key=lambda state: state.box.modules)
    for state, table in zip(states, paleo_positions.tables(states), strict=True):
        viewer.open(table)
        advice = hint_for(table.referee, table.referee.to_move[0]).action.id
        viewer.look(paleo_positions.kind_of(state), advice, after="probe.hint()")
    assert viewer.faults == []
