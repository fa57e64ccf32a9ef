"""Starts servers and Chromium, and plays on a table by clicks. Benchmarks use this too."""

import math
import os
import random
import re
import shutil
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
PATIENCE = 60_000
TOKEN = "browser-test"
# Chromium builds its own toolbar as a web page for each new context, at over a second of CPU.
LEAN = [
    "--disable-gpu",
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "HttpsUpgrades,PaintHolding,Translate,MediaRouter,OptimizationHints",
]


def find_chromium(playwright, shell=True):
    """The headless shell opens a page at a third of the cost, but is not what users have."""
    return find_program(
        os.environ.get("CHROMIUM"),
        shell and "chromium-headless-shell",
        *("chromium", "chromium-browser", "google-chrome", "chrome"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
        playwright.chromium.executable_path,
    )


def find_program(*names_and_paths):
    return next(filter(None, map(shutil.which, filter(None, names_and_paths))), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(arguments, port, folder, **environment):
    """`python ARGUMENTS` in `folder`, once it listens on `port`. Its output is in server.log."""
    log = Path(folder) / "server.log"
    environment = os.environ | {"STONEAGE_DATA": str(Path(folder) / "data")} | environment
    with log.open("ab") as output:
        command = [sys.executable, *map(str, arguments)]
        process = psutil.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while not _listens(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield process
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for straggler in psutil.wait_procs(family, timeout=5)[1]:
                straggler.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(folder, code, *more_flags):
    """The address of a page under `panel serve`; `code` ends by naming a viewable `shown`."""
    port = free_port()
    (Path(folder) / "page.py").write_text(f"{code}\nshown.servable()\n", encoding="utf-8")
    flags = ["--address=127.0.0.1", f"--port={port}", f"--allow-websocket-origin=127.0.0.1:{port}"]
    with running(["-m", "panel", "serve", "page.py", *flags, *more_flags], port, folder):
        yield f"http://127.0.0.1:{port}/page"


class Lab:
    """A real JupyterLab, started by `stoneage lab`."""

    def __init__(self, folder, home):
        self.folder, self.home, self.made = folder, home, 0

    def address(self, path):
        """Where a notebook opens, in a workspace of its own."""
        self.made += 1
        return f"{self.home}lab/workspaces/w{self.made}/tree/{path}?token={TOKEN}"

    def open(self, page, path):
        page.goto(self.address(path))
        page.locator(".jp-Notebook .jp-Cell").first.wait_for()
        page.get_by_text("| Idle").wait_for()
        return Notebook(page, self.folder / path)

    def write(self, page, *cells):
        """Open a new notebook with these code cells."""
        return self.open(page, self.save(*cells))

    def save(self, *cells):
        name = f"test-{self.made}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / name)
        return name


class Notebook:
    def __init__(self, page, path):
        self.page, self.path = page, path

    def run(self, number):
        """Run the code cell with this number, from 0, and return its output area."""
        cell = self.page.locator(".jp-Notebook .jp-CodeCell").nth(number)
        prompt = cell.locator(".jp-InputArea-prompt")
        # A saved notebook's prompt may hold the very number that it is about to get.
        prompt.evaluate("""prompt => {
            delete prompt.dataset.ran;
            const note = () => (prompt.dataset.ran = "");
            new MutationObserver(note).observe(prompt, { childList: true });
        }""")
        prompt.click()
        # The notebook may have been scrolling, so that the click went to another cell.
        if "jp-mod-active" not in cell.get_attribute("class"):
            prompt.click()
        self.page.keyboard.press("Control+Enter")
        cell.locator(".jp-InputArea-prompt[data-ran]").filter(has_text=re.compile(r"\d")).wait_for()
        return cell.locator(".jp-OutputArea")

    def saved_size(self):
        """Save by the menu, and return the file's bytes."""
        self.page.get_by_role("menuitem", name="File").click()
        with self.page.expect_response(
            lambda answer: answer.request.method == "PUT" and self.path.name in answer.url
        ):
            self.page.get_by_text("Save Notebook", exact=True).click()
        return self.path.stat().st_size


@contextmanager
def jupyterlab(folder, base_url="/"):
    port, home = free_port(), Path(folder) / "jupyter"
    flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    flags += [f"--ServerApp.base_url={base_url}", "--LanguageServerManager.autodetect=False"]
    command = ["-m", "stoneage_nb", "lab", "work", *flags, f"--IdentityProvider.token={TOKEN}"]
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    with running(command, port, folder, **{name: str(home / name) for name in names}):
        yield Lab(Path(folder) / "work", f"http://127.0.0.1:{port}{base_url}")


def open_device(browser, troubles, viewport=LAPTOP, pace="instant", **settings):
    """A page in a context of its own. Errors, and requests to other hosts, go into `troubles`."""
    settings = {"reduced_motion": "reduce"} | settings
    context = browser.new_context(viewport=viewport, **settings)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(f"try {{ localStorage.setItem('stoneage-pace', '{pace}') }} catch {{}}")

    def elsewhere(url):
        return url.startswith(("http", "ws")) and urlsplit(url).hostname not in (
            "127.0.0.1",
            "localhost",
        )

    def refuse(route):
        troubles.append(f"A request to another host: {route.request.url}")
        route.abort()

    def note_error(message):
        if message.type == "error":
            troubles.append(f"{message.text} ({message.location['url']})")

    context.route(elsewhere, refuse)
    page = context.new_page()
    page.on("console", note_error)
    page.on("pageerror", lambda error: troubles.append(f"{error}\n{error.stack}"))
    page.on(
        "dialog", lambda dialog: (troubles.append(f"A dialog: {dialog.message}"), dialog.dismiss())
    )
    return page


# Whole games are thousands of clicks, and these cost a fraction of Playwright's own checks.
_SETTLED = """(root, orAsking) => new Promise((resolve) => {
    const look = () => {
        if (orAsking && root.querySelector("[role=alertdialog]")) end("asking");
        else if (!("waiting" in root.dataset) && root.querySelector(".table[data-settled]")) {
            end("settled");
        }
    };
    const observer = new MutationObserver(look);
    const timer = setTimeout(() => end(null), 500);
    const end = (found) => (observer.disconnect(), clearTimeout(timer), resolve(found));
    observer.observe(root, { subtree: true, attributes: true, childList: true });
    look();
})"""
_AIM = """(root, selector) => {
    const piece = [...root.querySelectorAll(selector)].find((one) => one.getClientRects().length);
    if (!piece || piece.disabled || piece.ariaDisabled === "true") return null;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
    const { left, top, width, height } = piece.getBoundingClientRect();
    const middle = [left + width / 2, top + height / 2];
    return piece.contains(root.getRootNode().elementFromPoint(...middle)) ? middle : null;
}"""
_MOVES = "(root, selector) => [...root.querySelectorAll(selector)].map((e) => e.dataset.action)"


class Table:
    """The first table inside a page or locator."""

    def __init__(self, where):
        self.root = where.locator(".stoneage").first
        self.settle()

    def settle(self):
        """Wait until Python has answered, and every bot's move has been shown."""
        if not self.root.evaluate(_SETTLED):
            self.root.locator(":scope:not([data-waiting]) .table[data-settled]").first.wait_for()

    @property
    def status(self):
        return self.root.locator(".status")

    @property
    def notice(self):
        return self.root.locator(".notices .notice")

    @property
    def caution(self):
        return self.root.get_by_role("alertdialog")

    @property
    def over(self):
        return self.root.locator(".ending").count() > 0

    def piece(self, action):
        return self.root.locator(f"{_piece_for(action)}:visible").first

    def legal(self):
        return self.root.evaluate(_MOVES, ".live[data-action]")

    def click(self, action):
        """Click an action's piece, whether or not it is legal, and insist if the table asks."""
        if not self._click_in_sight(_piece_for(action)):
            piece = self.piece(action)
            if refused := piece.get_attribute("aria-disabled") == "true":
                # A forced click does not make sure that nothing covers the piece.
                piece.evaluate("piece => piece.scrollIntoView({ block: 'center' })")
            piece.click(force=refused)
        outcome = self.root.evaluate(_SETTLED, True)
        if outcome == "asking":
            self.caution.locator(".anyway").click()
        if outcome != "settled":
            self.settle()

    def _click_in_sight(self, selector):
        """With the mouse, if the element is in the window, still, enabled and uncovered."""
        if middle := self.root.evaluate(_AIM, selector):
            self.root.page.mouse.click(*middle)
        return bool(middle)

    def press(self, name):
        self.root.get_by_role("button", name=name).first.click()
        self.settle()

    def hinted(self):
        if not self._click_in_sight(hint := '.tool[data-tool="hint"]'):
            self.root.locator(hint).first.click()
        self.settle()
        return self.root.locator(".pointed[data-action]").first.get_attribute("data-action")

    def play_by_keys(self, action):
        """Tab to an action's piece, and press Enter."""
        keyboard = self.root.page.keyboard
        focused = self.piece(action).and_(self.root.locator(":focus"))
        assert any(focused.count() or keyboard.press("Tab") for _ in range(150)), action
        keyboard.press("Enter")
        if self.caution.count():
            keyboard.press("Tab")
            keyboard.press("Enter")
        self.settle()

    def play_hint_by_keys(self):
        """H puts the focus on the advised piece, and Enter plays it."""
        for key in ("h", "Enter"):
            self.root.page.keyboard.press(key)
            self.settle()

    def play_out(self, choose=None, seconds=300):
        """Click to the end of the game: as the hints say, or as `choose(table)` does."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self.root.locator(".ending, .pass-on, .curtain").count():
                if self.over:
                    return
                if self.root.locator(".pass-on").count():
                    self.press("Got it")
                if self.root.locator(".curtain").count():
                    self.press("show my cards")
            self.click(choose(self) if choose else self.hinted())
        raise AssertionError(f"The game is not over after {seconds} seconds.")


def _piece_for(action):
    quoted = action.replace("\\", "\\\\").replace('"', '\\"')
    return f'[data-action="{quoted}"]'


def at_random(seed):
    rng = random.Random(seed)
    return lambda table: rng.choice(table.legal())


def serious_violations(page):
    """What axe-core finds in our screens, of serious or critical impact."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    return [
        f"{one['id']}: {[node['html'][:120] for node in one['nodes'][:3]]}"
        for one in found
        if one["impact"] in ("serious", "critical")
    ]


def distance(one, other):
    """In pixels, between the middles of two locators."""
    boxes = one.bounding_box(), other.bounding_box()
    return math.dist(*((b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes))
