"""Rooms and classes in `stoneage serve`, with a browser context for each device."""

import json
import re
from hashlib import sha256

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import stoneage_nb as sa
from tests.app.twins import SEEDS, comparable, twins
from tests.browser.driving import PHONE, Table, distance, serious_violations
from tests.browser.visiting import join, link_on, press, set_up, stoneage_serve, submit

MARKUP = "<img src=x onerror=a()>"
DARK_PHONE = {"viewport": PHONE, "color_scheme": "dark"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with stoneage_serve(folder) as server:
        yield server.url
    assert "Traceback" not in (folder / "server.log").read_text()


def check_page(page):
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def room_from(page, url, save):
    page.goto(f"{url}?page=room")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": save}
    page.locator(".go input[type=file]").set_input_files(file)
    return link_on(page)


def at_step(pages, step):
    for page in pages:
        page.locator(f'.table[data-settled][data-step="{step}"]').wait_for()


def play_to_the_end(pages, by_keys=None):
    """Everybody follows the hints on their own device. Returns how many moves each made."""
    tables, made = [Table(page) for page in pages], [0] * len(pages)
    while not tables[0].over:
        mover = next(n for n, table in enumerate(tables) if table.legal())
        if pages[mover] is by_keys:
            tables[mover].play_hint_by_keys()
        else:
            tables[mover].click(tables[mover].hinted())
        made[mover] += 1
        at_step(pages, tables[mover].root.locator(".table").get_attribute("data-step"))
    assert all(table.over for table in tables)
    return made


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_tap_on_a_stalled_connection_says_so_and_new_game_keeps_the_game(device, url):
    page, held, stalled = device(viewport=PHONE, has_touch=True), [], False

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if stalled else server.send(text)
        )

    page.route_web_socket(re.compile(""), relay)
    page.clock.install()
    set_up(page, url, "play", "gomda-dalen", seed=32)
    submit(page)
    table = Table(page)
    bubble, pile, stalled = table.root.locator(".silence .bubble"), table.piece("draw:pile"), True
    pile.tap()
    expect(bubble).to_have_text("Waiting for an answer…")
    expect(bubble).to_be_in_viewport(ratio=1)
    assert distance(bubble, pile) < 100
    page.clock.fast_forward(6000)
    expect(bubble).to_contain_text("No answer yet")
    expect(pile).to_have_css("box-shadow", "none")
    stalled = False
    for server, text in held:
        server.send(text)
    expect(table.root.locator(".hand .held")).to_have_count(6)
    expect(table.root.locator(".bubble, :scope[data-dead]")).to_have_count(0)

    press(page, "New game")
    expect(page.locator(".old-game")).to_contain_text("is kept")
    submit(page)
    expect(table.root.locator(".hand .held")).to_have_count(5)
    press(page, "Stone Age", "link")
    page.locator(".own li a").nth(1).click()
    expect(table.root.locator(".hand .held")).to_have_count(6)


def test_the_home_page_leads_everywhere(device, url):
    phone = device(**DARK_PHONE)
    phone.goto(f"{url}?bokeh-session-id=chosen-by-somebody-else")
    phone.get_by_label("Got a code?").fill("aaaaa")
    assert phone.url == url
    press(phone, "Join")
    expect(phone.locator(".notice")).to_contain_text("No game or class has the code")
    check_page(phone)
    press(phone, "Play Jäger und Späher", "link")
    phone.locator(".setup").wait_for()
    check_page(phone)
    submit(phone)
    Table(phone)
    phone.go_back()
    phone.get_by_role("link", name="on this device").click()
    Table(phone)
    for section, drawn in (("Learn", "tutorial"), ("Card editor", "editor"), ("Lessons", "shelf")):
        press(phone, section, "link")
        phone.locator(f".{drawn}").first.wait_for()
        check_page(phone)
    phone.locator(".cover").nth(1).click()
    expect(phone).to_have_url(f"{url}?page=lessons&open=lesson-2")
    phone.go_back()
    phone.locator(".shelf").first.wait_for()
    phone.go_forward()
    expect(phone.locator(".unit-head")).to_contain_text("Lesson 2")


def short_game():
    """The first seed with which three people who follow the hints finish in 7 to 12 moves."""
    for seed in range(500):
        game, moves = sa.new_game("gomda-dalen", 3, seed=seed), 0
        while not game.over and (moves := moves + 1) <= 12:
            game.play(game.hint().action)
        if game.over and moves >= 7:
            return seed
    raise AssertionError("No short game was found.")


def test_a_whole_game_on_three_devices_one_by_keyboard_alone(device, url, tmp_path):
    host, phone, keys = pages = device(), device(**DARK_PHONE), device()
    host.goto(url)
    host.locator(".home-page").wait_for()
    check_page(host)
    set_up(host, url, "room", "gomda-dalen", seed=short_game())
    submit(host)
    join(host, link := link_on(host), "**Åsa**")
    join(phone, link, MARKUP)
    expect(host.locator(".fireside bdi")).to_have_text(["**Åsa**", MARKUP, "Free seat"])
    for page in (host, phone):
        check_page(page)
    keys.goto(link)
    field = keys.get_by_label("Your nickname")
    field.wait_for()
    assert any(
        keys.keyboard.press("Tab") or field.and_(keys.locator(":focus")).count() for _ in "1234567"
    )
    keys.keyboard.type("Kim\n")

    Table(host).click("draw:pile")
    press(host, "Undo")
    press(phone, "Agree")
    expect(host.locator(".calls")).to_contain_text("Waiting for Kim")
    check_page(phone)
    keys.get_by_role("button", name="Agree").press("Enter")
    at_step(pages, 0)
    phone.reload()
    assert all(play_to_the_end(pages, by_keys=keys))
    for page in (host, phone):
        check_page(page)
    saved = sa.load(downloaded(phone, "Save", tmp_path))
    assert saved.over and MARKUP in " ".join(map(str, saved.log))
    keys.get_by_role("button", name="Play again").press("Enter")
    press(phone, "Play again")
    waiting = phone.get_by_text(re.compile("Waiting for .* to play again"))
    waiting.wait_for()
    phone.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    expect(waiting).to_be_in_viewport(ratio=1)
    press(host, "Deal again")
    at_step(pages, 0)

    press(host, "Seats")
    press(host, "Open the inspector")
    expect(phone.get_by_text("The host may know hidden cards")).to_be_visible()
    press(host, "Seats")
    check_page(host)
    host.close()
    press(phone, "Let a bot take over")
    press(phone, "Seats")
    expect(phone.locator(".drawer")).to_contain_text("**Åsa** has a bot standing in")


@pytest.mark.parametrize("name", ["jaeger-spaeher", "paleo"])
def test_a_notebooks_game_is_finished_on_a_laptop_and_a_phone(device, url, tmp_path, name):
    game = sa.new_game(name, ["Ada", "Bo"], seed=1)
    movers = []
    while not game.over:
        movers.append(game.hint().action)
        game.play(movers[-1])
    taken_back = []
    while len(taken_back) < 8 or len(set(taken_back)) < 2:
        taken_back.append(movers.pop().seat)
        game.undo()
    game.save(tmp_path / "game.json")
    laptop, phone = pages = device(), device(viewport=PHONE)
    link = room_from(laptop, url, (tmp_path / "game.json").read_bytes())
    phone.goto(link)
    press(phone, "Sit in Bo's seat")
    press(laptop, "Sit in Ada's seat")
    Table(phone)
    check_page(phone)
    assert all(play_to_the_end(pages))
    assert sa.load(downloaded(phone, "Save", tmp_path)).over


def record(page):
    """All that a browser gets from now on: its websockets' messages, and its other answers."""
    messages, answers = [], []
    page.on("websocket", lambda one: one.on("framereceived", lambda text: messages.append(text)))
    page.on("response", lambda response: answers.append(response))
    return messages, answers


def test_a_player_and_a_spectator_get_no_other_hand_deck_order_seed_or_key(device, url):
    """Two games differ in Ada's hand, the deck and the seed. Bo and a spectator cannot tell."""
    files, moves = twins("gomda-dalen", 4)
    ada, bo, _ = pages = device(), device(viewport=PHONE), device()
    records, runs, everything = [record(page) for page in pages], [], []
    for save in files:
        for page in pages:
            page.goto("about:blank")
        link = room_from(ada, url, save)
        join(ada, link, "Ada")
        for messages, answers in records:
            messages.clear()
            answers.clear()
        join(bo, link, "Bo")
        Table(bo)
        pages[2].goto(link)
        for page in pages[1:]:
            Table(page).press("Odds")
        for step, (seat, action) in enumerate(moves, 1):
            Table(pages[seat]).click(action)
            at_step(pages, step)
        runs.append([shown_by(messages) for messages, _ in records])
        for messages, answers in records[1:]:
            everything += [*messages, *(str(one.all_headers()) + one.text() for one in answers)]
    assert runs[0][1:] == runs[1][1:]
    assert runs[0][0][-1] != runs[1][0][-1], "Ada's two hands should differ."
    assert len(moves) == 4 and all(len(run) > len(moves) for run in runs[0])
    keys = [page.evaluate("localStorage.getItem('stoneage-device')") for page in pages]
    assert len(set(keys)) == 3 and all(re.fullmatch("[0-9a-f]{32}", key) for key in keys)
    digests = [sha256(key.encode()).hexdigest()[:32] for key in keys]
    for secret in (*keys, *digests, *map(str, SEEDS)):
        assert not any(secret in text for text in everything)


def shown_by(messages):
    """Every frame and kit that the server sent. Panel's own websocket must carry no change."""
    lines = [line for text in messages for line in text.split("\n")]
    assert not [line for line in lines if json.loads(line).get("events")]
    return [comparable(line) for line in lines if "parts" in json.loads(line)]


def test_a_class_from_the_qr_code_to_the_spreadsheet(device, url, tmp_path):
    teacher, phone, other = device(), device(**DARK_PHONE), device(viewport=PHONE)
    set_up(teacher, url, "class", "gomda-dalen", ["", ""])
    submit(teacher)
    key_link = downloaded(teacher, "Save as a file", tmp_path).read_text().split()[-1]
    assert key_link[-17:] not in teacher.locator(".projector").inner_html()
    phone.goto(link := link_on(teacher))
    phone.locator(".nickname").wait_for()
    check_page(phone)
    join(phone, link, MARKUP)
    other.goto(url)
    other.get_by_label("Got a code?").fill(link[-5:].lower())
    press(other, "Join")
    other.wait_for_url(link)
    join(other, link, "=1+1")
    expect(teacher.locator(".cave-wall bdi")).to_have_text([MARKUP, "=1+1"])
    check_page(teacher)

    press(teacher, "Poll")
    press(teacher, "Which seat will win most often?")
    check_page(teacher)
    press(teacher, "Ask the class")
    press(phone, "seat 1")
    expect(answered := phone.locator(".ballot.answered")).to_be_focused()
    assert answered.bounding_box()["height"] < 50
    answered.click()
    press(phone, "seat 2")
    expect(answered).to_contain_text("seat 2")
    check_page(phone)
    expect(teacher.locator(".tally")).to_have_text("1 of 2 have answered")
    press(teacher, "Show the votes")
    expect(other.locator(".ballot tr").nth(1)).to_contain_text("100%")
    # The second half of a double click lands on the button that has taken the first one's place.
    teacher.get_by_role("button", name="Close the poll").hover()
    teacher.mouse.down(click_count=2)
    teacher.mouse.up(click_count=2)
    press(teacher, "Let nobody else in")
    expect(teacher.get_by_role("button", name="Let pupils in again")).to_be_visible()
    press(teacher, "Close the poll")

    press(teacher, "Start 1 table")
    expect(teacher.locator(".class-table")).to_contain_text(MARKUP)
    check_page(teacher)
    teacher.locator(".class-table").click()
    assert Table(teacher).legal() == []
    teacher.go_back()
    press(teacher, "Results")
    expect(teacher.get_by_text("Which card is turned up first?")).to_be_visible()
    press(phone, "Seats")
    press(phone, "Let a bot play for me")
    press(teacher, "Pupils 2")
    press(teacher, "=1+1")
    press(teacher, "Remove from the class")
    expect(teacher.get_by_role("alert")).to_contain_text("Remove =1+1?")
    expect(teacher.locator(".cave-wall bdi")).to_have_count(2)
    press(teacher, "Remove them")
    expect(other.locator(".notice")).to_contain_text("taken you out")
    expect(other.get_by_text("your work are kept")).to_have_count(0)
    press(teacher, "Results")
    expect(teacher.get_by_text("Is a player dealt the Magic Stone?")).to_be_visible()
    teacher.set_viewport_size({"width": 1280, "height": 720})
    for chart in teacher.locator(".class-chart").all():
        expect(chart).to_be_in_viewport(ratio=1)
    teacher.emulate_media(color_scheme="dark")
    check_page(teacher)
    other.goto(key_link)
    other.locator(".projector").wait_for()
    assert other.url == link

    book = load_workbook(downloaded(teacher, "Download the spreadsheet", tmp_path))
    assert MARKUP in [cell.value for row in book["Games"] for cell in row]
    press(teacher, "Delete the class")
    press(teacher, "Delete it")
    for page in (teacher, phone):
        expect(page.locator(".home-page .notice")).to_contain_text("deleted")
