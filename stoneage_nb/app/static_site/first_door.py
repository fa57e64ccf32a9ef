"""Play, Learn, Lessons and Cards: the page, its worker, and all that they download."""

from functools import partial
from pathlib import Path

import msgspec

from stoneage_nb.app import keys
from stoneage_nb.app.pages.sections import SECTIONS
from stoneage_nb.app.pages.visit import script_for
from stoneage_nb.app.static_site import archives
from stoneage_nb.app.static_site.bytecode import Files, find_compiler
from stoneage_nb.app.static_site.inside.door import Settings
from stoneage_nb.app.static_site.own_files import OwnFiles
from stoneage_nb.app.static_site.runtime import FILES, PYTHON, Runtime, fingerprint
from stoneage_nb.cards import pictures
from stoneage_nb.core import languages
from stoneage_nb.core.files import data_folder
from stoneage_nb.core.messages import _, render, speaking
from stoneage_nb.core.templating import fill
from stoneage_nb.ui.bundle import BUNDLE

_PAGE = Path(__file__).with_name("page")
_OWN = "stoneage-own"
_STANDARD_LIBRARY = "python_stdlib.zip"
_PUBLIC_RUNTIME_BYTES = 13_500_000
"""For the progress bar alone."""

_WORDS = {
    "loading": _("Lighting the fire…"),
    "noWasm": _(
        "This browser cannot run WebAssembly, which the games need. Use a recent Chrome, Edge, "
        "Firefox or Safari, or ask whoever looks after this device to allow it."
    ),
    "noDownload": _(
        "A part of this site could not be downloaded. Check the network, then reload the page."
    ),
    "noServer": _("This site cannot be opened as a file. Put its folder on a web server."),
    "broke": _("Python has stopped in this browser. Close other tabs, then reload the page."),
}
_MANIFEST = {
    "name": "Stone Age",
    "short_name": "Stone Age",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f1e5cb",
    "theme_color": "#2b2118",
    "icons": [
        {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
    ],
}


def write(draft: Path, runtime: Runtime, own: OwnFiles) -> list[str]:
    """Gives the lines to print."""
    python = find_compiler()
    data_folder().mkdir(parents=True, exist_ok=True)
    notes_key = keys.notes_key(data_folder())
    notebooks = "lab/" if (draft / "lab").is_dir() else ""
    folder = f"{archives.SITE_PACKAGES}/{_OWN}"
    settings = Settings(keys.digest_of(notes_key), notebooks, own.loaded, folder)
    for name, data in _site(_parts(runtime, own, python), runtime, settings).items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(data)
    lines = [
        *own.lines,
        f"Teacher's notes and answers, not for pupils: add ?page=lessons#key={notes_key} "
        "to the site's address.",
    ]
    if not python:
        lines.append(
            f"The site will start slowly, since only Python {PYTHON} can compile it ahead. "
            "Install that beside this one, and run this again."
        )
    if not runtime.folder:
        lines.append(f"Browsers get Python from {runtime.url}; with --pyodide they need not.")
    return lines


def _parts(runtime: Runtime, own: OwnFiles, python: str | None) -> Files:
    """What goes into a folder that is named after its contents."""
    more = {f"{_OWN}/{name}": data for name, data in own.files.items()}
    for code in languages.names():  # Only its name. The rest is fetched when it is chosen.
        about = f"{code}/{languages.SETTINGS}"
        more[f"stoneage_nb/locales/{about}"] = (languages.FOLDER / about).read_bytes()
    parts = {
        "screens.js": BUNDLE.read_bytes() + b"export default bundled.screens;\n",
        "packages.bin": archives.packages(more, python),
    }
    parts |= {
        name: (_PAGE / name).read_bytes() for name in ("worker.js", "fetching.js", "games.js")
    }
    if python and runtime.folder:
        original = runtime.folder / _STANDARD_LIBRARY
        parts["stdlib.bin"] = archives.standard_library(original, python)
    for code in languages.names():
        parts[f"language-{code}.json"] = languages.to_json(languages.find(code))
    return parts


def _site(parts: Files, runtime: Runtime, settings: Settings) -> Files:
    app = f"app/{fingerprint(parts.values())}/"
    downloads = {name: runtime.url + name for name in FILES}
    downloads |= {name: app + name for name in parts if name.endswith(".bin")}
    if "stdlib.bin" in downloads:
        del downloads[_STANDARD_LIBRARY]
    size = sum(len(parts[name]) for name in downloads if name in parts)
    if runtime.folder:
        size += sum((runtime.folder / name).stat().st_size for name in FILES if name in downloads)
    else:
        size += _PUBLIC_RUNTIME_BYTES
    package = BUNDLE.parents[1]
    site = {
        "app": app,
        "runtime": runtime.url,
        "downloads": downloads,
        "others": [app + name for name in parts if name.endswith(".js")] + ["manifest.json"],
        "bytes": size,
        "settings": msgspec.json.encode(settings).decode(),
        "scripts": {
            section: script_for(section).relative_to(package).as_posix()
            for section in ("", *SECTIONS)
        },
        "words": {code: _words_in(code) for code in languages.names()},
    }
    icon = (pictures.FOLDER / "motifs" / "hand.svg").read_text("utf-8")
    loader = (_PAGE / "loader.js").read_text("utf-8")
    page = partial(fill, "app/static_site/page/index.html", icon=icon, loader=loader)
    build = fingerprint([page(site=site).encode()])
    return {app + name: data for name, data in parts.items()} | {
        "index.html": page(site=site | {"build": build}).encode(),
        "service-worker.js": (_PAGE / "service_worker.js").read_bytes(),
        "manifest.json": msgspec.json.encode(_MANIFEST),
        "icon.png": (_PAGE / "icon.png").read_bytes(),
    }


def _words_in(code: str) -> dict[str, str]:
    with speaking(languages.find(code)):
        return {key: render(message) for key, message in _WORDS.items()}
