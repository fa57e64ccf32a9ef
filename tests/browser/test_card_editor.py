"""The card editor and the printed sheets, in Chromium."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.ui.printing import sheets_html
from tests.browser.direct import Direct
from tests.browser.driving import PHONE, Table, serious_violations, serving

PIXELS_PER_MM = 96 / 25.4
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
OVERFLOWING = """all => all
    .filter(one => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
    .map(one => one.textContent)"""


def test_a_new_module_is_made_simulated_and_played(page, tmp_path):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def field(label):
        return page.locator(".cells").get_by_label(label, exact=True)

    with serving(tmp_path, "import stoneage_nb as sa\nshown = sa.card_editor().panel()") as address:
        page.goto(address)
        page.get_by_label("Start from other cards").select_option(label="A new module for Paleo")
        expect(field("Name")).to_have_value("The Great Lake")
        field("Name").fill("<b>x</b>")
        press("New")
        expect(field("Name")).to_have_value("New card")
        field("Name").fill("")
        field("Name").press_sequentially("Honey Tree")
        field("Option 1").fill("Climb: gian 2 food")
        expect(page.locator(".cell", has_text="Option 1")).to_contain_text("did you mean 'gain 2")
        assert not serious_violations(page)
        field("Option 1").fill("Climb: gain 2 food")
        page.locator(".phrase", has_text="destroy this card").first.click()
        field("Picture").click()
        press("honey")
        face = page.locator(".desk .face .card").first
        expect(face).to_have_attribute("aria-label", re.compile("Honey Tree. Climb: .*2 +food"))
        expect(face.locator('.picture use[href="#sa-honey"]')).to_have_count(1)

        with page.expect_download() as download:
            press("Download .xlsx")
        made = sa.load_cards(download.value.path())
        assert (made.is_module, len(made)) == (True, 11)
        assert made["Honey Tree"].option_1 == "Climb: gain 2 food, destroy this card"

        press("Simulate")
        page.get_by_label("Games").select_option("30")
        press("Run the games")
        page.locator(".report").wait_for()
        expect(page.locator(".report")).to_contain_text("Honey Tree is new.")

        press("Play")
        table = Table(page)
        expect(table.root.locator(".table")).to_contain_text("<b>x</b>")
        logged = table.root.locator(".table .entry").count()
        for _ in range(4):
            table.click(table.hinted())
        assert table.root.locator(".table .entry").count() > logged

        press("Edit")
        page.set_viewport_size(PHONE)
        page.get_by_label("Open a file").set_input_files(download.value.path())
        expect(page.locator(".desk .notice")).to_contain_text("Opened")
        assert not page.locator(".desk, .cells").evaluate_all(OVERFLOWING)


def test_on_a_phone_show_me_brings_the_mistaken_field_into_view(page, tmp_path):
    pack = sa.module_template("paleo").replace("Lake Ducks", option_2="Hunt: gian 2 food")
    pack.save(tmp_path / "typo.csv")
    page.set_viewport_size(PHONE)
    with serving(tmp_path, "import stoneage_nb as sa\nshown = sa.card_editor().panel()") as address:
        page.goto(address)
        page.get_by_label("Open a file").set_input_files(tmp_path / "typo.csv")
        for _ in range(2):  # The second time, the card is chosen already.
            page.get_by_role("button", name="Show me").click()
            field = page.locator(".cell", has_text="did you mean 'gain 2")
            expect(field).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("paper", "width", "height"), [("A4", 210, 297), ("Letter", 215.9, 279.4)])
def test_each_back_is_printed_behind_its_front_at_real_size(page, paper, width, height):
    page.set_content(sheets_html(sa.module_template("paleo"), paper))
    page.emulate_media(media="print")
    sides = []
    for side in page.locator(".fronts, .backs").all():
        sheet, cards = side.bounding_box(), side.locator(".sa-print-card").evaluate_all(BOXES)
        edges = [(c["x"] - sheet["x"], c["y"] - sheet["y"], c["width"], c["height"]) for c in cards]
        sides.append([[pixels / PIXELS_PER_MM for pixels in card] for card in edges])
    assert list(map(len, sides)) == [9, 9, 1, 1]
    for (x, y, *size), back in zip(sides[0] + sides[2], sides[1] + sides[3], strict=True):
        assert size == pytest.approx([63, 88], abs=0.05)
        assert back == pytest.approx([width - x - 63, y, 63, 88], abs=0.05)
        assert 7 < y < height - 88 - 7
    sizes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(prefer_css_page_size=True))
    millimetres = [float(points) / 72 * 25.4 for size in sizes for points in size]
    assert millimetres == pytest.approx([width, height] * 5, abs=0.3)


def test_text_fits_on_every_card(page):
    wordy = "W" * 300 + ": need 2 strength, pay 1 card, gain 4 food"
    options = {f"option_{number}": wordy for number in range(1, 5)}
    extreme = (
        sa.module_template("paleo")
        .replace("Lake Ducks", name="W" * 60, original="Ж" * 60, **options)
        .replace("Far Island", name="mammoth " * 7, option_2="Eat: " + "gain 1 food, " * 25)
    )
    for pack in [*map(sa.cards, sa.games()), extreme]:
        page.set_content(sheets_html(pack))
        assert page.locator(".paper").count() == sum(card.count for card in pack)
        assert not page.locator(".paper, .kind, .key").evaluate_all(OVERFLOWING)


def test_in_jupyterlab_a_late_check_and_a_late_file_reach_the_view_that_asked(lab, page):
    made = "import stoneage_nb as sa\nshown = sa.card_editor().widget()\nshown"
    notebook, files = lab.write(page, made, "shown"), []
    first, second = notebook.run(0), notebook.run(1)
    page.on("download", lambda file: files.append(file))
    power = second.locator(".cells").get_by_label("Power", exact=True)
    power.press_sequentially("swop")
    expect(first.locator(".cell .mistake").first).to_contain_text("'swop'")
    expect(power).to_have_value("swop")
    with page.expect_download():
        second.get_by_role("button", name="Download .xlsx").click()
    second.get_by_role("button", name="Undo edit").click()
    expect(first.locator(".verdict")).to_contain_text("Ready to play")
    assert len(files) == 1


def test_a_boxed_card_is_found_photographed_and_built_from_symbols_on_a_phone(device, tmp_path):
    def click(*names):
        for name in names:
            page.locator(".builder").get_by_role("button", name=name, exact=True).last.click()

    page = device(viewport=PHONE)
    editor = sa.card_editor(
        sa.module_template("paleo").replace(
            "Lake Ducks", original="Eenden", option_3="destroy Lake Ducks"
        )
    )
    Direct(page, editor.script).show(editor)
    page.get_by_label("Find a card").fill("eend")
    page.locator(".listed").click()
    expect(page.locator(".cells").get_by_label("Name", exact=True)).to_have_value("Lake Ducks")
    page.locator(".cells").get_by_label("Name", exact=True).fill("Teal")
    page.get_by_role("button", name="Symbols for Option 4").click()
    page.get_by_label("Title, if it has one").fill("Net them")
    click("Gain", "gain 1 food", "per person", "Pay", "pay 1 wood", "or", "pay 1 stone", "One more")
    click("Need", "roll 1 die", "roll 1 die", "need 1 strength", "Remove this phrase")
    built = "Net them: roll 2 dice, pay 1 wood or pay 2 stone, gain 1 food per person"
    expect(page.locator(".cells").get_by_label("Option 4", exact=True)).to_have_value(built)

    Image.effect_noise((1600, 1200), 60).save(photo := tmp_path / "ducks.jpg")
    (half := tmp_path / "half.jpg").write_bytes(photo.read_bytes()[:50_000])
    page.get_by_label("Use a photo").set_input_files(half)
    expect(page.get_by_role("alert").filter(has_text="half.jpg is damaged")).to_be_visible()
    page.get_by_label("Use a photo").set_input_files(photo)
    expect(page.locator('.face .picture use[href^="#sa-photo"]')).to_have_count(1)
    expect(page.locator('symbol[id^="sa-photo"] image')).to_have_count(1)
    expect(page.locator(".builder")).to_be_visible()
    assert (editor.pack["Teal"].option_3, editor.pack["Teal"].option_4) == ("destroy Teal", built)
    assert 1000 < len(editor.pack["Eenden"].picture) < 20_200
    editor.pack.check()
    assert not page.locator(".desk, .cells, .builder").evaluate_all(OVERFLOWING)
    assert not serious_violations(page)
