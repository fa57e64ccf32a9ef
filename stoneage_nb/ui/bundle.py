"""Joins our JavaScript and CSS files into one ES module, so that nobody needs node.

It understands only the forms that our files use, each at the start of a line:

    import { a, b } from "./file.js";
    import "./file.css";
    export function a(     export const b =
"""

import json
import re
from functools import cache
from pathlib import Path

_UI = Path(__file__).parent
_BOARDS = _UI / "boards" / "all.js"
"""Not a file: it stands for every `boards/<game>/board.js`."""

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const) (\w+))", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n)?", re.MULTILINE)


@cache
def bundle(entry: Path) -> str:
    """The anywidget module for a file that exports `draw`."""
    names: dict[Path, str] = {}
    scripts: list[str] = []
    styles: list[str] = []

    def include(file: Path) -> str:
        if file not in names:
            names[file] = f"module{len(names)}"
            if file.suffix == ".css":
                styles.append(_source(file))
            else:
                body = _IMPORT.sub(lambda found: imported(file, *found.groups()), _source(file))
                exports = ", ".join(_EXPORT.findall(body))
                body = _COMMENT_OR_INDENT.sub("", _EXPORT.sub("", body))
                scripts.append(
                    f"const {names[file]} = (() => {{\n{body}return {{ {exports} }};}})();"
                )
        return names[file]

    def imported(file: Path, wanted: str | None, path: str) -> str:
        name = include((file.parent / path).resolve())
        return f"const {wanted.replace(' as ', ': ')} = {name};" if wanted else ""

    host, main = include((_UI / "web" / "screen.js").resolve()), include(entry.resolve())
    css = json.dumps(_COMMENT_OR_INDENT.sub("", "\n".join(styles)))
    return "\n".join([*scripts, f"export default {host}.screen({main}.draw, {css});"])


def _source(file: Path) -> str:
    if file != _BOARDS.resolve():
        return file.read_text(encoding="utf-8")
    games = sorted(board.parent.name for board in file.parent.glob("*/board.js"))
    imports = [f'import {{ draw as {game} }} from "./{game}/board.js";' for game in games]
    return "\n".join([*imports, f"export const boards = {{ {', '.join(games)} }};\n"])
