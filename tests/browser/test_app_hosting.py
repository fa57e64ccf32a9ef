"""The web app after a crash, behind a proxy, and under `panel serve`."""

import secrets
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LEAN,
    PATIENCE,
    PHONE,
    Table,
    find_chromium,
    free_port,
    open_device,
    running,
    serving,
)
from tests.browser.visiting import join, link_on, play_alone, press, set_up, stoneage_serve, submit


@pytest.fixture
def phone(browser):
    """A page that may lose its server, and whose browser then logs the failed connections."""
    troubles = []
    page = open_device(browser, troubles, viewport=PHONE)
    yield page
    page.context.close()
    assert not [one for one in troubles if one.startswith(("A request to", "A dialog"))]


def hand_of(table):
    return table.root.locator(".board [data-card]").evaluate_all(
        "all => all.map(card => card.dataset.card)"
    )


def test_a_phone_finds_its_seat_again_by_itself_after_the_server_is_killed(phone, tmp_path):
    port = free_port()
    with stoneage_serve(tmp_path, port=port) as server:
        set_up(phone, server.url, "room", "gomda-dalen", ["", "basic"], seed=3)
        submit(phone)
        join(phone, link_on(phone), "Åsa")
        (table := Table(phone)).click("draw:pile")
        cards = hand_of(table)
        editor = phone.context.new_page()
        editor.goto(f"{server.url}?page=cards")
        editor.get_by_text("This browser keeps your cards").wait_for()
        server.kill()
        expect(phone.locator("#connection")).to_contain_text("move and answer is kept")
        expect(editor.locator("#connection")).to_contain_text("keeps your work")
        expect(phone.get_by_text("Reconnecting…")).to_be_visible()
        editor.close()
    with stoneage_serve(tmp_path, port=port):
        phone.locator("#connection").wait_for(state="hidden")
        table = Table(phone)
        assert hand_of(table) == cards
        table.click(table.hinted())
        expect(table.root.locator(".table")).not_to_have_attribute("data-step", "1")


def test_a_phone_on_plain_http_joins_copies_the_link_and_wakes_in_its_seat(browser, tmp_path):
    """Only loopback's own names make a secure context, so this browser calls it laptop.test."""
    port, chromium = free_port(), browser.browser_type
    flags = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]
    program = find_chromium(SimpleNamespace(chromium=chromium))
    with (
        stoneage_serve(tmp_path, f"--origin=laptop.test:{port}", port=port),
        chromium.launch(executable_path=program, args=LEAN + flags) as own_browser,
    ):
        phone = own_browser.new_page(viewport=PHONE)
        phone.set_default_timeout(PATIENCE)
        set_up(phone, f"http://laptop.test:{port}/", "room", "gomda-dalen", ["", "basic"])
        assert phone.evaluate("isSecureContext") is False
        submit(phone)
        press(phone, "Copy the link")
        expect(phone.locator(".notice")).to_contain_text("The link is copied.")
        assert link_on(phone).startswith(f"http://laptop.test:{port}/?code=")
        join(phone, link_on(phone), "Åsa")
        cards = hand_of(Table(phone))
        # The socket swallows the question that a waking page asks, as a dead one would.
        phone.evaluate("""() => new Promise((resolve) => {
            WebSocket.prototype.send = () => delete WebSocket.prototype.send;
            addEventListener("stoneage-shown", () => window.reopened && resolve());
            setTimeout(resolve, 60000);
            addEventListener("stoneage-reopened", () => (window.reopened = true));
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        })""")
        assert phone.evaluate("window.reopened") and hand_of(Table(phone)) == cards
        Table(phone).click("draw:pile")


def test_behind_a_proxy_under_a_prefix_once_its_origin_is_named(page, phone, tmp_path):
    outer, inner = free_port(), free_port()
    url, origin = f"http://127.0.0.1:{outer}/games/", f"127.0.0.1:{outer}"
    with running([Path(__file__).with_name("proxy.py"), outer, inner], outer, tmp_path):
        with stoneage_serve(tmp_path, "--prefix=/games", port=inner):
            phone.goto(url)
            expect(phone.get_by_text(f"stoneage serve --origin {origin}")).to_be_visible()
        with stoneage_serve(tmp_path, "--prefix=/games", f"--origin={origin}", port=inner):
            # Another site on this host has left 7 kB of cookies.
            cookies = [{"name": name, "value": secrets.token_urlsafe(2700)} for name in "ab"]
            page.context.add_cookies([one | {"url": f"http://{origin}/"} for one in cookies])
            page.goto(url)
            page.get_by_role("link", name="Play with friends").click()
            submit(page)
            assert link_on(page).startswith(f"{url}?code=")
            join(phone, link_on(page), "Bo")
            expect(page.locator(".fireside")).to_contain_text("Bo")
            page.close()


def test_a_proxy_that_passes_no_websocket_is_blamed_and_not_the_origin(phone, tmp_path):
    outer, inner = free_port(), free_port()
    with (
        running([Path(__file__).with_name("proxy.py"), outer, inner, "--plain"], outer, tmp_path),
        stoneage_serve(tmp_path, "--prefix=/games", f"--origin=127.0.0.1:{outer}", port=inner),
    ):
        phone.goto(f"http://127.0.0.1:{outer}/games/")
        expect(phone.locator("#connection")).to_contain_text("proxy passes on websockets")
        expect(phone.locator("#connection")).not_to_contain_text("origin")


def test_it_runs_under_panel_serve(page, tmp_path):
    with serving(tmp_path, "from stoneage_nb.app import page\nshown = page()", "--warm") as url:
        table = play_alone(page, url, "paleo")
        table.click(table.hinted())
        step = table.root.locator(".table").get_attribute("data-step")
        page.reload()
        expect(Table(page).root.locator(".table")).to_have_attribute("data-step", step)
        press(page, "Card editor", "link")
        expect(page.get_by_role("heading", name="Card editor", level=2)).to_be_visible()
        page.close()
    assert (tmp_path / "data" / "rooms.sqlite").exists()
    assert "Traceback" not in (tmp_path / "server.log").read_text()
