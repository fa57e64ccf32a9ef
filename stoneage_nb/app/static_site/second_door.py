"""JupyterLite under `lab/`, with our notebooks and a teacher's own."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_path

from stoneage_nb.app.lab_files import SETTINGS, WELCOME, bundled
from stoneage_nb.app.static_site import kernel
from stoneage_nb.app.static_site.runtime import Runtime
from stoneage_nb.core.errors import SetupError

FOLDER = "lab"

_EXTENSIONS = {"anywidget": "anywidget", "@jupyter-widgets/jupyterlab-manager": "ipywidgets"}
"""With the packages that bring them."""
_FIRST_IN_THE_PAGE = Path(__file__).with_name("before_lab.mjs")
_SECONDS_TO_A_SAVE = 2
_FOR_THE_NOTES = b"""# Teacher's notes

They hold every answer, so they are not among this site's files. Open **Lessons** on the site's
first page, and give the key that `stoneage site` printed under **For teachers**.
"""


def write(draft: Path, runtime: Runtime, own: Mapping[str, bytes]) -> None:
    """`own` are a teacher's files."""
    lab = draft / FOLDER
    with TemporaryDirectory() as temporary:
        source = Path(temporary)
        extension = kernel.unpack_extension(source / "kernel")
        _put(source / "files", {name: _ours(name, data) for name, data in bundled().items()})
        _put(source / "files" / "own", own)
        _put(source, _configuration([extension, *map(_installed, _EXTENSIONS)]))
        _build(source, lab)
        settings = kernel.write(lab, extension, runtime)
    config = json.loads((lab / "jupyter-lite.json").read_bytes())
    config["jupyter-config-data"] |= {
        "litePluginSettings": settings,
        "appName": "Stone Age",
        "exposeAppInBrowser": True,  # For `before_lab.mjs`.
    }
    _put(lab, {"jupyter-lite.json": _as_json(config)})
    page, script = lab / "lab" / "index.html", _FIRST_IN_THE_PAGE.read_bytes()
    script = script.replace(b"WELCOME", WELCOME.encode())
    page.write_bytes(
        page.read_bytes().replace(b"<script", b"<script>%b</script><script" % script, 1)
    )


def _ours(name: str, data: bytes) -> bytes:
    """A notebook shows its pictures before it is run, and asks for no kernel."""
    if "/notes/" in name:
        return _FOR_THE_NOTES
    if not name.endswith(".ipynb"):
        return data
    # It joins each output's lines, without which JupyterLite lists no headings.
    notebook = nbformat.reader.reads(data)
    notebook["metadata"] |= kernel.METADATA
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["metadata"]["trusted"] = True
    return _as_json(notebook)


def _installed(extension: str) -> Path:
    for folder in map(Path, jupyter_path("labextensions", *extension.split("/"))):
        if (folder / "package.json").is_file():
            return folder
    package = _EXTENSIONS[extension]
    raise SetupError(
        f"Jupyter does not find {package}; run: pip install --force-reinstall {package}"
    )


def _configuration(extensions: Sequence[Path]) -> dict[str, bytes]:
    settings = json.loads((SETTINGS / "overrides.json").read_bytes())
    # A browser's kernel ends with its page, so what is typed must be saved before a reload.
    settings["@jupyterlab/docmanager-extension:plugin"]["autosaveInterval"] = _SECONDS_TO_A_SAVE
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    return {
        "jupyter_lite_config.json": _as_json({"LiteBuildConfig": build}),
        "overrides.json": _as_json(settings),
    }


def _build(source: Path, lab: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(lab)]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
        raise SetupError(
            f"JupyterLite could not be built ({cause}). Check that the disk has space, or run: "
            "pip install --force-reinstall jupyterlite-core"
        )


def _put(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _as_json(value: Any) -> bytes:
    return json.dumps(value, indent=1, ensure_ascii=False).encode()
