"""A screen in Chromium with no server between: quick enough to look at hundreds of positions."""

from stoneage_nb.ui.bundle import bundle
from stoneage_nb.ui.table import table
from tests.browser.driving import Table

CELL, CELL_HEIGHT = 934, 640
"""Pixels: the room for a cell's output in JupyterLab, in a window of 1366x768."""

_ADDRESS = "http://localhost/direct/"
_PAGE = """<!doctype html>
<html lang="en"><title>A screen</title>
<meta name="viewport" content="width=device-width">
<body style="margin:0"><main style="max-width:%dpx"></main>
<script type="module">
import screen from "./screen.js";
const [values, listeners] = [{}, []];
const model = {
  get: (name) => values[name],
  set: (name, value) => (values[name] = value),
  on: (_, listener) => listeners.push(listener),
  save_changes: async () => show(await answer(values.request)),
};
window.show = (changes) => {
  Object.assign(values, changes);
  if (listeners.length) listeners[0]();
  else screen.render({ model, el: document.querySelector("main") });
};
</script>"""
_FLAWS = """root => {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const drawn = new Set(all("symbol").map((symbol) => `#${symbol.id}`));
  const edge = root.getBoundingClientRect();
  const astray = (piece) => {
    const { left, right, width, height } = piece.getBoundingClientRect();
    return left < edge.left || right > edge.right || Math.min(width, height) < 10;
  };
  const shortened = ({ parentElement }) =>
    [parentElement, parentElement.parentElement]
      .some((element) => getComputedStyle(element).textOverflow === "ellipsis");
  // Split over two lines, or sticking out of the piece that it stands on.
  const brokenWords = (piece) => {
    const [texts, range] = [document.createTreeWalker(piece, NodeFilter.SHOW_TEXT), new Range()];
    const [room, broken] = [piece.getBoundingClientRect(), []];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, second] = range.getClientRects();
        const out = first && (first.left < room.left - 1 || first.right > room.right + 1);
        if ((second || out) && !shortened(text)) broken.push(`"${word}" is broken.`);
      }
    }
    return broken;
  };
  const lettered = ".board :is(button, .card, .verso, .vista, .subject, .watch)";
  return [
    all(lettered).flatMap(brokenWords),
    root.scrollWidth > root.clientWidth && "It scrolls sideways.",
    all(".moves button").map((button) => `${button.dataset.action} has no piece.`),
    all(".live").filter((piece) => piece.checkVisibility() && astray(piece))
      .map((piece) => `${piece.dataset.action} is out of reach.`),
    all("use").map((use) => use.getAttribute("href")).filter((name) => !drawn.has(name)),
    root.querySelector(".table").textContent.match(/undefined|NaN|\\[[a-z -]+\\]|\\[object/g),
  ].flat().filter(Boolean);
}"""


class Direct:
    """Shows screens that have this `script`, one after another, on one page."""

    def __init__(self, page, script, width=CELL):
        self.page, self.screen, self._kit = page, None, None
        module = {"body": bundle(script), "content_type": "text/javascript"}
        page.route(
            f"{_ADDRESS}*",
            lambda route: route.fulfill(body=_PAGE % width, content_type="text/html"),
        )
        page.route(f"{_ADDRESS}screen.js", lambda route: route.fulfill(**module))
        page.expose_function("answer", self._answer)
        page.goto(_ADDRESS)

    def show(self, screen):
        """Draw a screen as it stands now. An error in its script is raised here."""
        self.screen = screen
        screen.redraw()
        self.page.evaluate("changes => show(changes)", self._changes())

    def _answer(self, request):
        self.screen.receive(request)
        return self._changes()

    def _changes(self):
        kit = {} if self.screen.kit == self._kit else {"kit": self.screen.kit}
        self._kit = self.screen.kit
        return kit | {"frame": self.screen.frame}


def sit_at(page, referee):
    """A table at this game, to play on by clicks."""
    Direct(page, table.Table.script).show(table.Table(referee))
    return Table(page)


def flaws(page):
    """Moves without a piece or out of reach, missing drawings, and broken or missing words."""
    return page.locator(".stoneage").first.evaluate(_FLAWS)


def widen_letters(page):
    """As on a device whose fonts are wider than this machine's."""
    wider = ".board * { letter-spacing: 0.06em !important }"
    page.locator(".stoneage").evaluate(
        "(root, rule) => root.getRootNode().styleSheets[0].insertRule(rule)", wider
    )


def skip_painting(page):
    """Layout and clicks stay real, at less cost. Axe then sees no colours."""
    page.add_style_tag(content="main { opacity: 0 }")
