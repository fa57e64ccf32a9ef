"""The static site's second door, under a path on a plain file server."""

from playwright.sync_api import expect

from stoneage_nb.app.static_site import kernel, second_door
from stoneage_nb.app.static_site.runtime import find_runtime
from tests.browser.driving import Notebook, Table
from tests.browser.hosting import PYODIDE, file_server
from tests.programs import required

TUTORIAL = "tutorials/engine/01-inspect-and-edit.ipynb"
EDIT = "ada.score = 15\nimport os\nprint(os.listdir('../../own'))\nimport panel"
# JupyterLab may ask whether to leave. Its spinners would cost more CPU than Python's start.
CALM = """addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
const still = new CSSStyleSheet();
still.replaceSync("* { animation: none !important }");
document.adoptedStyleSheets = [still];"""
FIRST_DOOR = """async () => {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
}"""
WORKERS = "async () => (await navigator.serviceWorker.getRegistration('../../')).active.scriptURL"


def test_a_tutorial_runs_with_a_live_edit_and_a_reload_loses_nothing(device, tmp_path, monkeypatch):
    runtime = find_runtime(required(PYODIDE if PYODIDE.exists() else None, "Run npm ci."))
    runtime.copy_to(site := tmp_path / "school")
    monkeypatch.setattr(kernel, "compiled", lambda files, *_: {})
    second_door.write(site, runtime, {"mine.py": b""})
    # What JupyterLite meets of the first door.
    (site / "index.html").write_text('<link rel="icon" href="data:,">')
    (site / "service-worker.js").write_text("")
    assert "answers" not in (site / "lab/files/notebooks/labs/notes/04-difficulty.md").read_text()

    page = device(viewport={"width": 1366, "height": 1100})
    page.add_init_script(CALM)
    with file_server(tmp_path) as server:
        page.goto(f"{server.url}school/")
        page.evaluate(FIRST_DOOR)
        page.goto(f"{server.url}school/lab/lab/index.html?path={TUTORIAL}")
        page.get_by_text("| Idle").wait_for(timeout=180_000)
        notebook = Notebook(page, None)
        table = Table(notebook.run(0))
        table.click(table.legal()[0])
        second = page.locator(".jp-CodeCell .cm-content").nth(1)
        second.fill(EDIT)
        output = notebook.run(1)
        expect(output).to_contain_text("['mine.py']")
        expect(output).to_contain_text("This cell needs Panel, which this site does not have.")
        expect(table.root.locator(".own .score")).to_have_text("15")
        step, moves = table.root.locator(".table").get_attribute("data-step"), table.legal()
        assert page.evaluate(WORKERS) == f"{server.url}school/service-worker.js"
        page.wait_for_timeout(1000)  # For the table's picture, which is part of the notebook.
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)

        page.reload()
        page.get_by_text("| Idle").wait_for(timeout=180_000)
        expect(second).to_contain_text("import panel")
        expect(page.get_by_text("Run this cell to begin.").first).to_be_visible()
        table = Table(notebook.run(0))
        table.press("Carry on")
        expect(table.root.locator(".table")).to_have_attribute("data-step", step)
        assert table.legal() == moves
        expect(table.root.locator(".own .score")).to_have_text("15")
