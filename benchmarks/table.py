"""How quickly a game starts and a table answers, and what a table adds to a saved notebook.

The peers are a bare Python, and a plain button of ipywidgets or Panel in the same notebook.
"""

import subprocess
import sys
import tempfile
import time
from statistics import median

from playwright.sync_api import sync_playwright

import stoneage_nb as sa
from tests.browser.driving import Table, find_chromium, jupyterlab, open_device, serving

CLICKS = 30
# From the click to the first frame that is painted after Python's answer.
TIMED_CLICK = """(element, watched) => new Promise((resolve) => {
    const began = performance.now();
    const target = watched ? element.closest(watched) : element;
    const anything = { childList: true, subtree: true, characterData: true };
    const changes = watched ? { attributeFilter: ["data-serial"] } : anything;
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(target, changes);
    element.click();
})"""
WIDGET_PEER = """import ipywidgets
peer = ipywidgets.Button(description="Peer")
peer.on_click(lambda button: setattr(button, "description", button.description + "."))
peer"""
PANEL_PEER = """import panel as pn
peer = pn.widgets.Button(label="Peer")
peer.on_click(lambda event: setattr(peer, "label", peer.label + "."))
"""


def seconds_to_run(code):
    def once():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        return time.perf_counter() - began

    return median(once() for _ in range(7))


def click_to_redraw(table):
    times = []
    while len(times) < CLICKS:
        if table.over:
            table.press("Play again")
        piece = table.piece(table.hinted())
        table.root.page.wait_for_timeout(150)
        # A piece that first asks "are you sure?" sends nothing.
        if piece.locator(".danger").count():
            table.click(piece.get_attribute("data-action"))
            continue
        times.append(piece.evaluate(TIMED_CLICK, ".stoneage"))
        table.settle()
    return median(times)


def peer_to_redraw(where):
    button, times = where.get_by_role("button", name="Peer"), []
    for _ in range(CLICKS):
        button.page.wait_for_timeout(150)
        times.append(button.evaluate(TIMED_CLICK, None))
    return median(times)


def main():
    print(f"A bare Python starts in {seconds_to_run('pass'):.2f} s")
    for name in sa.games():
        code = f"import stoneage_nb as sa; g = sa.new_game({name!r}); g.play(g.actions()[0])"
        print(f"Start, import and first move of {name}: {seconds_to_run(code):.2f} s")

    deals = {name: f"sa.new_game({name!r}, seed=1)" for name in sa.games()}
    opening = "import stoneage_nb as sa\n"
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright, shell=False))
        with jupyterlab(folder) as lab:
            for form, peer in (("", WIDGET_PEER), (".panel()", PANEL_PEER + "peer")):
                for name, deal in deals.items():
                    notebook = lab.write(open_device(browser, []), opening + deal + form, peer)
                    taken = click_to_redraw(Table(notebook.run(0)))
                    size = notebook.saved_size()
                    print(
                        f"JupyterLab, game{form}, {name}: {taken:.0f} ms, a plain button "
                        f"{peer_to_redraw(notebook.run(1)):.0f} ms; saved, {size / 1000:,.0f} kB"
                    )
                    notebook.page.context.close()
        for name, deal in deals.items():
            with serving(
                folder, f"{opening}{PANEL_PEER}shown = pn.Column({deal}.panel(), peer)"
            ) as url:
                page = open_device(browser, [])
                page.goto(url)
                taken = click_to_redraw(Table(page))
                print(
                    f"Served, {name}: {taken:.0f} ms, a plain button {peer_to_redraw(page):.0f} ms"
                )
        browser.close()


if __name__ == "__main__":
    main()
