"""The manual's examples run, and its links lead somewhere."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

import stoneage_nb as sa

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NOTES = sorted((ROOT / "notebooks").glob("*/notes/*.md"))
NOTEBOOKS = [
    file
    for folder in ("notebooks", "tutorials")
    for file in sorted((ROOT / folder).rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in file.parts
]


def name_of(file):
    return file.relative_to(ROOT).as_posix()


def prose(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".md":
        return re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    cells = json.loads(text)["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def examples(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=name_of)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for example in examples(page):
        exec(compile(example, name_of(page), "exec"), names)


def anchors(file):
    """Its headings, as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.+)", prose(file), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, file):
    path, _, anchor = unquote(link).partition("#")
    target = file.parent / path if path else file
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("file", PAGES + NOTES + NOTEBOOKS, ids=name_of)
def test_links_lead_to_files_and_their_headings(file):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose(file))
    assert [link for link in links if not leads_somewhere(link, file)] == []


def test_the_pages_that_the_code_names_exist():
    sources = [*(ROOT / "stoneage_nb").rglob("*.py"), *(ROOT / "stoneage_nb").rglob("*.js")]
    code = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    pages = re.findall(r"\bdocs/[\w/-]+\.md", code)
    assert [page for page in pages if not (ROOT / page).exists()] == []


def test_the_readme_leads_to_every_page_and_the_api_page_has_every_name():
    readme, api = prose(ROOT / "README.md"), prose(ROOT / "docs" / "api.md")
    assert [page for page in map(name_of, PAGES[1:]) if f"({page})" not in readme] == []
    assert [name for name in sa.__all__ if f"`sa.{name}" not in api] == []


def test_links_lead_from_the_welcome_notebook_to_all_the_others():
    reached, unread = set(), [ROOT / "notebooks" / "welcome.ipynb"]
    while unread:
        reached.add(file := unread.pop())
        links = re.findall(r"\]\(([^)#\s]+\.ipynb)", prose(file))
        unread += {(file.parent / link).resolve() for link in links} - reached
    assert [name_of(file) for file in NOTEBOOKS if file not in reached] == []


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=name_of)
def test_a_notebook_carries_no_widget_state_or_script(notebook):
    text = notebook.read_text(encoding="utf-8")
    assert not re.search(r"vnd\.(jupyter\.widget|holoviews|bokeh)|<script|/javascript", text)
