"""Dashboards of a user's own follow the clicks at a table, in JupyterLab with no internet."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Table

DEAL = """import stoneage_nb as sa
game = sa.new_game("paleo", ["Ada", sa.bot()], seed=7)
def summary(*news):
    return f"Move {game.move} with {game.state.food} food."
"""
PANEL = """import panel as pn
slider = pn.widgets.IntSlider.from_param(game.state.param.food, end=20)
pn.Column(pn.Row(pn.bind(summary, game.param.move), slider), game, sizing_mode="stretch_width")
"""
IPYWIDGETS = """import ipywidgets
label, slider = ipywidgets.Label(summary()), ipywidgets.IntSlider(game.state.food, max=20)
game.param.watch(lambda event: setattr(label, "value", summary()), "move")
game.state.param.watch(lambda event: setattr(slider, "value", event.new), "food")
slider.observe(lambda change: setattr(game.state, "food", change.new), "value")
ipywidgets.VBox([ipywidgets.HBox([label, slider]), game.widget()])
"""


@pytest.mark.parametrize("dashboard", [PANEL, IPYWIDGETS], ids=["panel", "ipywidgets"])
def test_a_dashboard_follows_clicks_and_a_drag_is_one_step(lab, device, dashboard):
    page = device(viewport={"width": 1366, "height": 1400})
    output = lab.write(page, DEAL + dashboard).run(0)
    table = Table(output)
    board = table.root.locator(".table")
    expect(output).to_contain_text(f"Move {board.get_attribute('data-step')} with 5 food.")

    start = int(board.get_attribute("data-step"))
    table.click(table.legal()[0])
    move = int(board.get_attribute("data-step"))
    assert move > start
    expect(output).to_contain_text(f"Move {move} with 5 food.")

    handle, track = output.locator(".noUi-handle"), output.locator(".noUi-base").bounding_box()
    handle.hover()
    page.mouse.down()
    grip = handle.bounding_box()
    for food in range(6, 14):
        x = grip["x"] + grip["width"] / 2 + track["width"] * (food - 5) / 20
        page.mouse.move(x, grip["y"] + grip["height"] / 2)
        expect(output).to_contain_text(f"Move {move + 1} with {food} food.")
    page.mouse.up()

    table.press("Undo")
    expect(output).to_contain_text(f"Move {move} with 5 food.")
    expect(handle).to_have_attribute("aria-valuenow", "5.0")
