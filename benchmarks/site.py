"""The static site's first door: its download, its start, and its answer to a click.

The peer is Pyodide as it comes, started in a worker from the same file server. Each start is a
first visit, with empty caches. `--cpu` counts the browser's CPU time, for a busy machine.
"""

import gzip
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

import stoneage_nb as sa
from benchmarks.table import click_to_redraw
from stoneage_nb.app.static_site.bytecode import find_compiler
from tests.browser.driving import LEAN, Table, find_chromium, open_device
from tests.browser.hosting import PYODIDE, file_server, write_first_door
from tests.browser.visiting import press, submit

MEGABYTES, TIMES_BARE, CLICK_MS = 10, 1.5, 150
STARTS = 1 if "--cpu" in sys.argv else 5

BARE = {
    "index.html": """<!doctype html><link rel="icon" href="data:,"><script>
        window.times = new Promise((resolve) => {
          new Worker("worker.js", { type: "module" }).onmessage = () =>
            resolve({ bare: performance.now() });
        });</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# From the address to a table with a move to make, pressing Play and Start as they appear.
HURRIED_VISITOR = """window.times = (async () => {
    const inScreen = (selector) =>
      document.querySelector("#screen > div")?.shadowRoot.querySelector(selector);
    const appears = async (selector) => {
      while (!inScreen(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
      return inScreen(selector);
    };
    const play = await appears(".game-box");
    const home = performance.now();
    play.click();
    (await appears(".setup [type=submit]")).click();
    await appears(".live[data-action]");
    await new Promise(requestAnimationFrame);
    const [painted] = performance.getEntriesByName("first-contentful-paint");
    return { progress: painted.startTime, home, playable: performance.now() };
})()"""


def browser_cpu_ms():
    times = [one.cpu_times() for one in psutil.Process().children(True) if "chrom" in one.name()]
    return 1000 * sum(one.user + one.system for one in times)


def timed(page, url, name):
    before = browser_cpu_ms()
    page.goto(url)
    times = page.evaluate("window.times")
    return {name: browser_cpu_ms() - before} if "--cpu" in sys.argv else times


def compressed(files):
    pages = (file / "index.html" if file.is_dir() else file for file in files)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in pages) / 1e6


def verdict(met):
    return "met" if met else "MISSED"


def measure_starts(browser, server):
    runs = []
    for _ in range(STARTS):
        page = browser.new_page()
        bare = timed(page, f"{server.url}bare/", "bare")
        page.context.close()
        server.sent.clear()
        page = browser.new_page()
        page.add_init_script(HURRIED_VISITOR)
        first = timed(page, f"{server.url}site/", "playable")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        sent = list(server.sent)
        runs.append(
            bare | first | {"again": timed(page, f"{server.url}site/", "playable")["playable"]}
        )
        page.context.close()
    return {name: median(run[name] for run in runs) / 1000 for name in runs[0]}, sent


def measure_clicks(browser, server):
    page = open_device(browser, [])
    page.goto(f"{server.url}site/")
    for number, name in enumerate(sa.games()):
        page.locator(".game-box").nth(number).click()
        page.locator(".setup .more summary").click()
        page.get_by_label("Seed").fill("1")
        submit(page)
        taken = click_to_redraw(Table(page))
        print(
            f"A click in {name}: {taken:.0f} ms (target {CLICK_MS}: {verdict(taken <= CLICK_MS)})"
        )
        press(page, "Stone Age", "link")


def main():
    print(f"Bytecode: {'yes' if find_compiler() else 'no, since Python 3.14 was not found'}.")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_first_door(site := Path(folder) / "site")
        shutil.copytree(PYODIDE, bare := Path(folder) / "bare")
        for name, text in BARE.items():
            (bare / name).write_text(text, encoding="utf-8")
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright, shell=False), args=LEAN
        )
        with file_server(folder) as server:
            seconds, sent = measure_starts(browser, server)
            size = compressed(sent)
            most = size + max(compressed([file]) for file in site.glob("app/*/language-*.json"))
            print(
                f"A first visit, gzipped: {size:.2f} MB, and {most:.2f} with the largest language "
                f"(target {MEGABYTES}: {verdict(most < MEGABYTES)})"
            )
            if "home" in seconds:
                print(f"Progress at {seconds['progress']:.2f} s, home at {seconds['home']:.2f} s")
            ratio = seconds["playable"] / seconds["bare"]
            print(
                f"Playable at {seconds['playable']:.2f} s, bare Pyodide {seconds['bare']:.2f} s: "
                f"{ratio:.2f} times (target {TIMES_BARE}: {verdict(ratio <= TIMES_BARE)}). "
                f"A second visit: {seconds['again']:.2f} s"
            )
            if "--cpu" not in sys.argv:
                measure_clicks(browser, server)
        browser.close()


if __name__ == "__main__":
    main()
