"""A quick pass through a lesson and the web app, which .ci/short-run repeats on a wheel."""

from playwright.sync_api import expect

from tests.browser.driving import Table
from tests.browser.visiting import play_alone, press, set_up, stoneage_serve, submit


def test_a_lesson_in_a_notebook(lab, page):
    lesson = lab.write(page, "import stoneage_nb as sa\nsa.lesson(2)").run(0)
    lesson.get_by_role("slider", name="Your prediction").fill("25")
    press(lesson, "Lock it in")
    expect(lesson.locator(".locked")).to_have_text("Locked in: 25%")


def test_one_whole_game_and_a_move_of_the_others_in_the_web_app(page, tmp_path):
    with stoneage_serve(tmp_path) as server:
        set_up(page, server.url, "play", "gomda-dalen", ["", "basic"], seed=32)
        submit(page)
        table = Table(page)
        table.play_out()
        expect(table.root.locator(".ending h2")).to_contain_text("wins!")

        for game in ("jaeger-spaeher", "paleo"):
            table = play_alone(page, server.url, game)
            position = table.root.locator(".table")
            before = position.get_attribute("data-step")
            table.click(table.hinted())
            expect(position).not_to_have_attribute("data-step", before)
        page.close()
    assert "Traceback" not in (tmp_path / "server.log").read_text()
