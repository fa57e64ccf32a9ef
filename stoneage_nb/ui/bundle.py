"""Gives each screen its ES module, from the bundle that `npm run build` writes."""

import json
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLE = _PACKAGE / "ui" / "screens.min.js"


@cache
def bundle(script: Path) -> str:
    """The module that anywidget and Panel load, for a script that exports `draw`."""
    code = BUNDLE.read_text(encoding="utf-8")
    key = json.dumps(script.resolve().as_posix().removeprefix(f"{_PACKAGE.as_posix()}/"))
    if f"{key}:" not in code:
        raise LookupError(
            f"{script} is not in {BUNDLE.name}. Put it inside the package, have it export `draw`, "
            "and run `npm run build`."
        )
    return f"{code}export default bundled.screens[{key}]();\n"
