"""The static site's first door, from a plain file server. Python takes seconds to start, so the
tests share one page, which has seen an older site first."""

import json
import re
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest import mock
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.app.static_site import runtime
from stoneage_nb.app.static_site.bytecode import find_compiler
from stoneage_nb.core.rules import defined
from stoneage_nb.games import _added
from stoneage_nb.live.game import referee_of
from tests.browser.driving import PATIENCE, PHONE, Table, open_device, serious_violations
from tests.browser.hosting import PYODIDE, file_server, write_first_door
from tests.browser.test_app import downloaded
from tests.browser.test_labs import choose, go_to
from tests.browser.test_tutorials import complete
from tests.browser.visiting import press, submit
from tests.messages.catalogue import accented
from tests.messages.stand_ins import use_stand_ins
from tests.programs import required
from tests.teach.tutorials.learner import COURSES

ROOT = Path(__file__).parents[2]
OWN = [ROOT / "notebooks/lessons/write-your-own.ipynb", ROOT / "tests/fourth_game/short_berries.py"]
PATH = "school/år 6/"
INTRANET = "http://intranet.test/"
SHELVES = "async () => (await navigator.serviceWorker.ready, caches.keys())"
NO_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
    Object.defineProperty(self, name, { get });
}
"""


def started(page):
    page.locator("#loading").wait_for(state="hidden", timeout=3 * PATIENCE)
    return page


def go(page, section):
    page.locator(".masthead nav").get_by_role("link", name=section).click()
    expect(page.locator(".masthead nav [aria-current]")).to_have_text(section)
    return started(page)


def new_game(page, title, seed, opponent=None):
    press(page, f"Play {title}", "link")
    if opponent:
        page.get_by_label("Seat 2", exact=True).select_option(opponent)
    page.locator(".setup .more summary").click()
    page.get_by_label("Seed").fill(str(seed))
    submit(page)
    return Table(page)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory, pytestconfig):
    required(PYODIDE if PYODIDE.is_dir() else None, "Run `npm ci` for Pyodide.")
    required(find_compiler(), "Install Python 3.14, which compiles the static site.")
    www, troubles = tmp_path_factory.mktemp("www"), []
    shutil.copytree(PYODIDE, www / "public")
    with file_server(www) as server, pytest.MonkeyPatch.context() as patch:
        # It holds the wheel that pip gets, for the next run too.
        patch.setenv("STONEAGE_DATA", str(pytestconfig.cache.mkdir("site")))
        use_stand_ins(tmp_path_factory, patch)
        with patch.context() as older:  # Another origin has its runtime.
            older.setattr(runtime, "_PUBLIC", f"http://localhost:{server.server_port}/public/")
            write_first_door(www / PATH, pyodide=None)
        page = open_device(browser, troubles, PHONE)
        page.goto(server.url + PATH)
        new_game(started(page), "Gömda dalen", 32).click("draw:pile")
        old_game, old_shelves = page.url, page.evaluate(SHELVES)
        with mock.patch.dict(_added), mock.patch.dict(defined):
            printed = write_first_door(www / PATH, OWN)
        server.sent.clear()
        page.reload()
        yield SimpleNamespace(
            **{"page": started(page), "server": server, "folder": www / PATH},
            **{"old_game": old_game, "old_shelves": old_shelves, "printed": printed},
            troubles=troubles,
        )
        page.context.close()


@pytest.fixture
def home(site):
    yield go(site.page, "Play")
    troubles, site.troubles[:] = list(site.troubles), []
    assert not troubles


WORKERS = """async () => {
  const found = await navigator.serviceWorker.getRegistration();
  return ["installing", "waiting", "active"].filter((state) => found?.[state]);
}"""


def stop_service_workers(page):
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()


def wait_until_kept_offline(site):
    page = site.page
    for tick in range(1, PATIENCE // 100):
        if site.old_shelves[0] not in page.evaluate(SHELVES):
            return
        # The newer worker may wait for the older to stop, which it never does under a debugger.
        if tick % 30 == 0 and "waiting" in page.evaluate(WORKERS):
            stop_service_workers(page)
        page.wait_for_timeout(100)
    raise AssertionError(f"The older site is still there. Workers: {page.evaluate(WORKERS)}")


def test_a_newer_site_replaces_an_older_one_and_keeps_its_game(site, home):
    expect(home.locator(".game-box").last).to_contain_text("Berries")
    home.locator(f'.own a[href$="{urlsplit(site.old_game).query}"]').click()
    expect(Table(home).root.locator(".hand .held")).to_have_count(6)
    wait_until_kept_offline(site)
    assert len(home.evaluate(SHELVES)) == 1
    large = [file for file in site.server.sent if file.suffix in (".bin", ".wasm")]
    assert len(large) == len(set(large)) == 3


def test_rooms_and_classes_say_what_they_need_and_the_site_can_be_installed(site, home):
    expect(home.locator(".home-page")).to_contain_text("need a server: “stoneage serve”")
    assert home.locator(".join-code, a[href*=room], a[href*=class]").count() == 0
    assert serious_violations(home) == []
    for query in ("page=class", "code=BBBBB"):
        home.evaluate("to => (history.pushState(null, '', to), history.go(-1))", f"?{query}")
        home.evaluate("new Promise(done => (onpopstate = done, setTimeout(() => history.go(1))))")
        expect(home.locator(".notice")).to_contain_text("“stoneage serve”")
    found = home.context.new_cdp_session(home).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    assert found["manifest"]["startUrl"] == home.url.partition("?")[0]


def test_a_whole_game_is_the_same_as_in_cpython(home, tmp_path):
    def played(seed):
        game, moves = sa.new_game("gomda-dalen", seed=seed), []
        while not game.over and len(moves) <= 8:
            moves.append(game.hint().action)
            game.play(moves[-1])
        return game.over and len(moves) >= 5 and (game, moves)

    game, moves = next(filter(None, map(played, count())))
    table = new_game(home, "Gömda dalen", game.seed)
    for move in moves:
        table.click(move.id)
    assert table.over
    game.save(tmp_path / "here.json")
    assert steps_in(downloaded(home, "Save", tmp_path)) == steps_in(tmp_path / "here.json")


def steps_in(save):
    return json.loads(save.read_bytes())["steps"]


@pytest.mark.parametrize("name", ["jaeger-spaeher", "paleo"])
def test_a_save_goes_both_ways_and_chance_and_bots_go_on_alike(home, tmp_path, name):
    game = sa.new_game(name, ["Ada", sa.bot("strong", playouts=5)], seed=2**62)
    for _ in range(5):
        game.play(game.hint().action)
    game.save(file := tmp_path / "here.json")
    home.locator(".game-box").first.click()
    home.locator(".go input[type=file]").set_input_files(file)
    table = Table(home)
    for _ in range(4):
        table.click((action := game.hint().action).id)
        game.play(action)
        expect(table.root.locator(".table")).to_have_attribute("data-step", str(len(steps(game))))
    assert steps(sa.load(downloaded(home, "Save", tmp_path))) == steps(game)


def steps(game):
    return [step.frozen for step in referee_of(game).history[1:]]


def test_the_switch_fetches_only_its_language(site, home):
    switch = home.locator(".language select")
    switch.select_option("nl")
    expect(home.locator("h1")).to_have_text(accented("Gather round and play"))
    home.locator(".masthead nav a").nth(1).click()
    expect(home.locator(".masthead nav [aria-current]")).to_have_text(accented("Learn"))
    switch.select_option("en")
    expect(home.locator(".masthead nav [aria-current]")).to_have_text("Learn")
    fetched = {file.name for file in site.server.sent if file.name.startswith("language")}
    assert fetched - {"language-en.json"} == {"language-nl.json"}


def test_a_chapter_a_lesson_a_lab_a_card_and_a_game_are_all_there_offline(site, home, tmp_path):
    page, chapter = home, COURSES[0].chapters[0]
    go(page, "Learn").get_by_role("button", name=chapter.title).click()
    complete(Table(page), chapter)

    expect(go(page, "Lessons").locator(".cover", has_text="Lucky seven")).to_be_visible()
    page.locator(".cover", has_text="Will I be dealt the Stone?").click()
    page.get_by_role("slider", name="Your prediction").fill("25")
    press(page, "Lock it in")
    go_to(page, "Simulate")
    press(page, "10,000")
    expect(page.locator(".figure b").first).to_contain_text(" of 10,000")
    go_to(page, "Work it out")
    page.get_by_role("button", name="Show step 2").click()
    expect(page.locator(".formula")).to_contain_text("5/47 ≈ 10.6%")
    assert "Stone?" in downloaded(page, "Worksheet", tmp_path).read_text("utf-8")

    go(page, "Lessons").locator(".cover", has_text="What is this card worth?").click()
    choose(page, "Halo")
    press(page, "Lock it in")
    go_to(page, "Measure")
    choose(page, "100")
    press(page, "Run every card")
    press(page, "Stop")
    press(page, "Run every card")
    page.get_by_role("img", name="Discard pile:").wait_for()

    name = go(page, "Card editor").locator(".cells").get_by_label("Name", exact=True)
    name.fill("<b>Flint</b>")
    page.locator(".listed", has_text="<b>Flint</b>").wait_for()
    assert sa.load_cards(downloaded(page, "Download .xlsx", tmp_path))["<b>Flint</b>"].count == 1

    new_game(go(page, "Play"), "Gömda dalen", 32).click("draw:pile")
    wait_until_kept_offline(site)
    site.server.offline = True
    try:
        tab = page.context.new_page()
        tab.goto(f"{page.url}&lang=sv")
        expect(started(tab).locator(".not-stored")).to_contain_text("could not be downloaded")
        lab = go(tab, "Lessons").get_by_role("link", name="A dice game from nothing")
        expect(lab).to_have_attribute(
            "href", "lab/lab/index.html?path=notebooks/labs/07-dice-game.ipynb"
        )
        lab.click()
        expect(tab.locator(".not-stored")).to_contain_text("The notebooks need a network.")
        tab.go_back()
    finally:
        site.server.offline = False
    tab.locator(".language select").select_option("en")
    expect(Table(tab).root.locator(".hand .held")).to_have_count(6)
    press(tab, "Undo")
    expect(page.locator(".notice")).to_contain_text("changed in another tab")
    expect(go(tab, "Learn").get_by_role("button", name=chapter.title)).to_contain_text("6 of 6")
    go(tab, "Card editor").locator(".listed", has_text="<b>Flint</b>").wait_for()
    key = re.search(r"#key=(\S+)", site.printed)[1]
    tab.evaluate("key => localStorage.setItem('stoneage-notes-key', key)", key)
    expect(go(tab, "Lessons").locator(".for-teachers")).to_contain_text("can download")
    for title, locked in (("Will I be dealt", "25%"), ("What is this card worth?", "Halo")):
        go(tab, "Lessons").locator(".cover", has_text=title).click()
        tab.locator("nav.tabs button").first.click()
        expect(tab.locator(".locked")).to_contain_text(locked)
    tab.close()


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site.folder, tmp_path / "copy")


@pytest.fixture
def guest(browser, copy):
    """Its one host has plain http, so there is no service worker."""
    with file_server(copy) as server:
        context = browser.new_context(viewport=PHONE, proxy={"server": server.url})
        context.set_default_timeout(PATIENCE)
        yield context.new_page()
        context.close()


def test_on_plain_http_with_blocked_storage_it_says_so_and_plays(copy, guest):
    (worker,) = copy.glob("app/*/worker.js")
    worker.write_bytes(NO_STORAGE.encode() + worker.read_bytes())
    guest.add_init_script(NO_STORAGE)
    guest.goto(INTRANET)
    assert not guest.evaluate("isSecureContext")
    expect(guest.locator("#loading progress")).to_be_visible()
    expect(started(guest).locator(".not-stored")).to_contain_text("cannot store your work")
    table = new_game(guest, "Berries", 1)
    table.click(table.legal()[0])
    expect(table.root.locator(".table")).to_contain_text("Player 1 finds")


def test_what_keeps_it_from_starting_is_said_in_the_browsers_language(copy, guest):
    alert = guest.get_by_role("alert")
    guest.goto((copy / "index.html").as_uri())
    expect(alert).to_contain_text("Put its folder on a web server.")
    next(copy.glob("pyodide/*/*.wasm")).unlink()
    guest.goto(INTRANET)
    expect(alert).to_contain_text("could not be downloaded")
    guest.add_init_script("delete window.WebAssembly")
    guest.reload()
    expect(alert).to_contain_text("This browser cannot run WebAssembly")
    guest.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['de-AT'] })")
    for address, code in ((INTRANET, "de"), (f"{INTRANET}?lang=NL", "nl")):
        guest.goto(address)
        expect(alert).to_contain_text(accented("This browser cannot run WebAssembly")[1:-1])
        assert guest.locator("html").get_attribute("lang") == code
