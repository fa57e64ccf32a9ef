from playwright.sync_api import expect

from tests.browser.driving import Table


def test_a_panel_slider_and_an_ipywidgets_button_change_the_game_with_no_internet(lab, device):
    # Tall enough for JupyterLab to keep every cell in the page.
    page = device(viewport={"width": 1366, "height": 3600})
    notebook = lab.open(page, "tutorials/engine/02-react.ipynb")
    table = Table(notebook.run(0))
    *_, dashboard, _, control = [notebook.run(number) for number in range(1, 8)]

    control.get_by_role("button", name="Find a berry").click()
    expect(dashboard).to_contain_text("8 food for 4 people. Nights covered: 2")
    dashboard.get_by_role("slider").press("ArrowLeft")
    expect(dashboard).to_contain_text("7 food for 4 people. Nights covered: 1")
    table.press("Undo")
    expect(dashboard).to_contain_text("8 food for 4 people")
