"""Starts `stoneage serve`, and goes through its pages as people do."""

from contextlib import contextmanager

from tests.browser.driving import Table, free_port, running


@contextmanager
def stoneage_serve(folder, *flags, port=None):
    """The server's process; its `url` is the home page."""
    port = port or free_port()
    command = ["-m", "stoneage_nb", "serve", "--address=127.0.0.1", f"--port={port}", *flags]
    with running(command, port, folder) as process:
        process.url = f"http://127.0.0.1:{port}/"
        yield process


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def set_up(page, url, purpose, game, seats=None, seed=None):
    """Fill in the form for "play", "room" or "class". `seats` has "" for a person, or a bot."""
    page.goto(f"{url}?page={purpose}&game={game}")
    rows = page.locator(".setup .seat")
    rows.first.wait_for()
    if seats:
        while rows.count() > len(seats):
            press(page, f"Remove seat {rows.count()}")
        while rows.count() < len(seats):
            press(page, "Add a player")
        for number, sitter in enumerate(seats, 1):
            page.get_by_label(f"Seat {number}", exact=True).select_option(sitter)
    if seed is not None:
        page.locator(".setup .more summary").click()
        page.get_by_label("Seed").fill(str(seed))


def submit(page):
    page.locator(".setup [type=submit]").click()


def link_on(page):
    return page.locator(".invitation").get_attribute("data-link")


def join(page, link, nickname):
    """One nickname and one tap."""
    if page.url != link:
        page.goto(link)
    page.get_by_label("Your nickname").fill(nickname)
    page.locator(".nickname button").click()
    page.locator(".nickname").wait_for(state="detached")


def play_alone(page, url, game):
    set_up(page, url, "play", game)
    submit(page)
    return Table(page)
