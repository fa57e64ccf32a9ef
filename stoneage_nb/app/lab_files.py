"""What JupyterLab and JupyterLite get: the notebooks, and the manual with working links."""

import posixpath
import re
from pathlib import Path

FOLDERS = ("notebooks", "tutorials", "docs")
MANUAL = "README.md"
WELCOME = "notebooks/welcome.ipynb"
SETTINGS = Path(__file__).with_name("lab_settings")

_CODE = r"(?s:```.*?```)|`[^`\n]*`"
_CODE_OR_LINK = re.compile(rf"{_CODE}|\[(?P<text>[^\[\]]*)\]\((?P<target>[^\s():]+)\)")
_CODE_OR_HEADING = re.compile(rf"{_CODE}|^#+ (?P<title>.+)$", re.MULTILINE)


def bundled() -> dict[str, bytes]:
    """Each file, by its path in the user's folder. The layout is the repository's."""
    package = Path(__file__).parent.parent
    # A wheel has them inside the package, and a checkout beside it.
    root = package / "bundled" if (package / "bundled").is_dir() else package.parent
    found = [root / MANUAL, *(file for name in FOLDERS for file in (root / name).rglob("*"))]
    files = {
        name.as_posix(): (root / name).read_bytes()
        for name in sorted(file.relative_to(root) for file in found if file.is_file())
        if not any(part.startswith((".", "__")) for part in name.parts)
    }
    return files | {name: _relinked(name, files) for name in files if name.endswith(".md")}


def _relinked(page: str, files: dict[str, bytes]) -> bytes:
    """A link to what is not handed out, such as our source, becomes its text."""

    def relink(link: re.Match[str]) -> str:
        if not link["target"]:
            return link[0]
        path, _, anchor = link["target"].partition("#")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page
        if not any(f"{file}/".startswith(f"{name}/") for file in files):
            return link["text"]
        if anchor and name.endswith(".md"):
            return f"[{link['text']}]({path}#{_anchors(files[name]).get(anchor, anchor)})"
        return link[0]

    return _CODE_OR_LINK.sub(relink, files[page].decode()).encode()


def _anchors(page: bytes) -> dict[str, str]:
    """JupyterLab's name for each heading, by GitHub's."""
    titles = (match["title"] for match in _CODE_OR_HEADING.finditer(page.decode()))
    names = [re.sub(r"[`*]", "", title.strip()).replace(" ", "-") for title in titles if title]
    return {re.sub(r"[^\w-]", "", name.lower()): name for name in names}
