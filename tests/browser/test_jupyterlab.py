import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, Table, distance, jupyterlab, open_device

DEAL = 'import stoneage_nb as sa\ngame = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=32)\n'
EDIT = 'game.state.players[0].hand = ["Zena", "Zena", "Zena", "Zena", "Halo", "Halo"]'
SPY = """import threading
threads = set()
game.state.players[0].param.watch(lambda _: threads.add(threading.current_thread().name), "hand")
"""


@pytest.mark.parametrize("shown", ["game", "game.panel()"])
def test_a_whole_game_by_clicks_with_an_edit_from_a_later_cell(lab, page, shown):
    ending = 'f"{game.over}, in {threads}"'
    cells = [DEAL + SPY + shown, "len(game.state.players[0].hand)", EDIT, ending]
    notebook = lab.write(page, *cells)
    table = Table(notebook.run(0))
    size = table.root.bounding_box()
    assert size["height"] < LAPTOP["height"] - 140
    assert table.root.evaluate("root => root.scrollWidth <= root.clientWidth")

    table.click("draw:pile")
    expect(notebook.run(1)).to_contain_text("6")
    notebook.run(2)
    expect(table.root.locator('.hand [data-card="Zena"]')).to_have_count(4)
    table.press("Undo")
    table.play_out()
    expect(table.root.locator(".ending h2")).to_contain_text("wins!")
    expect(notebook.run(3)).to_contain_text("True, in {'MainThread'}")


def test_panel_under_a_base_url_saves_small_and_outlasts_a_reload(browser, tmp_path):
    troubles = []
    page = open_device(browser, troubles, viewport={"width": 1366, "height": 2400})
    # JupyterLab may ask whether to leave, even just after a save.
    page.add_init_script("addEventListener('beforeunload', e => e.stopImmediatePropagation())")
    deal = 'import stoneage_nb as sa\ngame = sa.new_game("paleo", seed=1)\ngame.panel()'
    row = "import panel as pn\nfood = pn.widgets.IntSlider.from_param(game.state.param.food)\n"
    with jupyterlab(tmp_path, base_url="/user/ada/") as lab:
        notebook = lab.write(page, deal, row + "pn.Column(food, pn.Row(game))")
        Table(notebook.run(0)).legal()
        # This drops the output of the cell's first run, in which Panel was loaded.
        alone, beside = notebook.run(0), notebook.run(1)
        first = Table(alone).legal()
        assert Table(beside).legal() == first
        assert notebook.saved_size() < 500_000

        Table(alone).click(first[0])
        later = Table(alone).legal()
        assert later != first
        page.reload()
        assert Table(alone).legal() == Table(beside).legal() == later
        expect(
            page.get_by_text("could not load").or_(page.locator(".stoneage-still:visible"))
        ).to_have_count(0)

        Table(beside).press("Undo")
        assert Table(alone).legal() == first
        beside.get_by_role("slider").first.press("ArrowRight")
        expect(beside).to_contain_text("Food: 6")
        Table(alone).press("Undo")
        expect(beside).to_contain_text("Food: 5")
        page.context.close()
    # Panel looks once for its server extension, at the wrong address, and does not need it.
    probe = "/panel-preview/static/extensions/panel/panel.min.js"
    assert [one for one in troubles if probe not in one] == []


def test_panels_scripts_are_not_loaded_again_if_the_user_has_loaded_them(lab, page):
    own = "import panel as pn\npn.extension(inline=True)\npn.extension = None"
    notebook = lab.write(page, own, DEAL + "game.panel()")
    notebook.run(0)
    (table := Table(notebook.run(1))).click("draw:pile")
    expect(table.root.locator(".hand .held")).to_have_count(6)


def test_two_tables_on_one_game_a_second_game_and_the_inspector(lab, page):
    other = 'sa.new_game("gomda-dalen", seed=1)'
    notebook = lab.write(page, DEAL + "game.widget()", "game", other, "game.inspector()")
    notebook.run(0)
    first, second, separate = (Table(notebook.run(number)) for number in range(3))
    second.click("draw:pile")
    expect(first.root.locator(".hand .held")).to_have_count(6)
    expect(separate.root.locator(".hand .held")).to_have_count(5)

    inspector = notebook.run(3)
    expect(inspector.locator('[data-card="Magic Stone"]')).to_have_count(0)
    inspector.get_by_role("switch").check()
    slot = inspector.get_by_label("game.state.players[0].hand[0]", exact=True)
    slot.focus()
    slot.select_option("Magic Stone")
    expect(first.root.locator('.hand [data-card="Magic Stone"]')).to_have_count(1)


def test_the_welcome_notebook_starts_a_game_with_no_code_written(lab, page):
    notebook = lab.open(page, "notebooks/welcome.ipynb")
    expect(page.locator(".jp-RenderedSVG img").first).to_be_visible()
    output = notebook.run(0)
    # These keys would delete and add cells, if JupyterLab got them.
    output.get_by_label("Name of player 1").press_sequentially("Adda b")
    page.keyboard.press("Enter")
    table = Table(output)
    expect(table.status).to_have_text("Adda b: draw a card")

    table.click("draw:pile")
    table.click(table.legal()[0])
    page.keyboard.press("u")
    expect(table.root.locator(".hand .held")).to_have_count(6)
    page.keyboard.press("Control+Enter")
    expect(output.get_by_role("button", name="Play Gömda dalen")).to_be_visible()


def test_a_table_comes_into_sight_when_its_cell_is_run(lab, page):
    output = lab.open(page, "tutorials/gomda-dalen/01-the-turn.ipynb").run(0)
    expect(Table(output).root.locator(".hand")).to_be_in_viewport(ratio=0.9)


def test_a_game_outlives_its_kernel(lab, page):
    deal = DEAL.replace("Ada", "Kim") + "game"
    resumed = "(sa.resume().move, game.move)"
    notebook = lab.write(page, deal, "import os\nos.getpid()", resumed)
    kernel = psutil.Process(int(notebook.run(1).locator("pre").inner_text()))
    table = Table(notebook.run(0))
    table.click("draw:pile")
    table.click(table.legal()[0])
    step = table.root.locator(".table").get_attribute("data-step")
    bubble, pile = table.root.locator(".silence .bubble"), table.piece("draw:pile")

    kernel.suspend()
    pile.click()
    expect(bubble).to_have_text("Waiting for an answer…")
    kernel.kill()
    page.get_by_role("dialog").get_by_role("button").last.click()
    pile.click()
    expect(bubble).to_contain_text("Run this cell again")
    expect(pile).to_have_css("box-shadow", "none")
    assert distance(bubble, pile) < 100

    page.get_by_text("| Idle").wait_for()
    table = Table(notebook.run(0))
    expect(table.notice).to_contain_text(f"at move {step}")
    table.press("Carry on")
    expect(table.root.locator(".table")).to_have_attribute("data-step", step)
    table.press("Undo")
    expect(table.root.locator(".hand .held")).to_have_count(6)
    expect(notebook.run(2)).to_contain_text("(1, 1)")


def test_a_notebook_opened_without_its_kernel_shows_the_latest_position(lab, page, browser):
    notebook = lab.write(page, DEAL + "game")
    table = Table(output := notebook.run(0))
    table.click("draw:pile")
    picture = output.locator(".jp-RenderedSVG img")
    expect(picture).to_have_attribute("src", re.compile("Hand%3A%206%20cards"))
    expect(picture).to_be_hidden()
    expect(output.get_by_text("Run this cell to begin.")).to_be_hidden()
    expect(table.root.locator(".hand .held")).to_have_count(6)

    with page.expect_response(
        lambda response: response.request.method == "PUT" and "/contents/" in response.url
    ):
        page.locator('.jp-Toolbar [data-command="docmanager:save"]').click()
    copy = notebook.path.with_name("reopened.ipynb")
    copy.write_bytes(notebook.path.read_bytes())
    troubles = []
    lab.open(page := open_device(browser, troubles), copy.name)
    output = page.locator(".jp-OutputArea")
    picture = output.locator(".jp-RenderedSVG img")
    expect(page.get_by_text("model not found")).to_be_attached()
    expect(page.get_by_text("model not found")).to_be_hidden()
    expect(picture).to_be_visible()
    expect(picture).to_have_attribute("src", re.compile("Hand%3A%206%20cards"))
    expect(output.get_by_text("Run this cell to begin.")).to_be_visible()
    assert all("model not found" in one for one in troubles)
