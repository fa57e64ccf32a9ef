"""JupyterLite's kernel, which starts with this package and all that it needs in place."""

import json
import shutil
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from packaging.utils import parse_wheel_filename

import stoneage_nb
from stoneage_nb.app.static_site.archives import NEEDS, SITE_PACKAGES
from stoneage_nb.app.static_site.bytecode import Files, compiled, find_compiler
from stoneage_nb.app.static_site.runtime import PYTHON, Runtime, fingerprint
from stoneage_nb.app.static_site.wheels import Wheel, downloaded, libraries, own_wheel
from stoneage_nb.core import languages
from stoneage_nb.core.errors import SetupError

METADATA = {
    "kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"},
    "language_info": {
        "codemirror_mode": {"name": "python", "version": 3},
        "file_extension": ".py",
        "mimetype": "text/x-python",
        "name": "python",
        "nbconvert_exporter": "python",
        "pygments_lexer": "ipython3",
        "version": "3.8",
    },
}
"""What the kernel writes into a notebook. Any change would be saved as the visitor's own copy,
which a newer site does not replace."""

_VERSION = "0.8.8"
"""It asks for the Pyodide of `runtime.py`."""
_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
_ITS_OWN = ("ipykernel", "piplite", "pyodide_kernel", "widgetsnbextension")
"""The kernel brings these, some as small stand-ins for the real ones."""
_FOR_NOTEBOOKS = ("anywidget", "ipython", "ipywidgets", "micropip", "tqdm")
_SELDOM_IMPORTED = ("pygments/lexers/", "openpyxl/")
_SPARE = ("jedi/third_party/typeshed/stubs/", "jedi/third_party/django-stubs/")
"""What Tab completion knows of libraries that are not there: a third of the download."""
_STARTER = Path(__file__).with_name("kernel.mjs")


def unpack_extension(folder: Path) -> Path:
    """It is no dependency, since an ordinary JupyterLab would try to load it, and fail."""
    path = downloaded(f"jupyterlite-pyodide-kernel=={_VERSION}", f"kernel-{_VERSION}")
    try:
        with ZipFile(path) as archive:
            archive.extractall(folder)
        (extension,) = folder.glob(f"*.data/data/share/jupyter/labextensions/{_EXTENSION}")
    except (BadZipFile, ValueError):
        raise SetupError(f"{path} is damaged; delete it, and run this again.") from None
    return extension


def write(lab: Path, extension: Path, runtime: Runtime) -> dict[str, Any]:
    """Gives the kernel's settings."""
    folder = lab / "kernel"
    folder.mkdir()
    python = find_compiler()
    for wheel in [_with_languages(own_wheel()), *libraries([*NEEDS, *_FOR_NOTEBOOKS])]:
        if wheel.name not in _ITS_OWN:
            files = {name: one for name, one in wheel.files.items() if not name.startswith(_SPARE)}
            wheel._replace(files=files | _bytecode(files, python)).write_to(folder)
    for name in _ITS_OWN:
        shutil.copy(max(extension.glob(f"static/pypi/{name}-*.whl")), folder)
    packages = {entry["name"]: entry for entry in map(_lock_entry, sorted(folder.glob("*.whl")))}
    pyodide = f"../../../{runtime.url}" if runtime.folder else runtime.url
    plan = {"pyodide": pyodide, "hasMorePackages": not runtime.folder, "packages": packages}
    plan["startup"] = f"{SITE_PACKAGES}/stoneage_nb/app/static_site/startup.py"
    (folder / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    shutil.copyfile(_STARTER, folder / _STARTER.name)
    # So that a returning browser never mixes an older site's files with these.
    place = f"python/{fingerprint(file.read_bytes() for file in sorted(folder.iterdir()))}"
    (lab / place).parent.mkdir()
    folder.rename(lab / place)
    settings = {
        "pyodideUrl": f"./{place}/{_STARTER.name}",
        "disablePyPIFallback": bool(runtime.folder),
        "loadPyodideOptions": {"packages": [*packages]},
    }
    return {f"{_EXTENSION}:kernel": settings}


def _with_languages(wheel: Wheel) -> Wheel:
    """Compiled, since Babel is too large to carry."""
    home = languages.FOLDER.relative_to(Path(stoneage_nb.__file__).parents[1]).as_posix()
    made = {
        f"{home}/{code}/{languages.COMPILED}": languages.to_json(languages.find(code))
        for code in languages.names()
    }
    sources = {name: data for name, data in wheel.files.items() if not name.endswith(".po")}
    return wheel._replace(files=sources | made)


def _bytecode(files: Files, python: str | None) -> Files:
    """To lie beside the sources, which a notebook's help and tracebacks show."""
    wanted = {name: one for name, one in files.items() if not name.startswith(_SELDOM_IMPORTED)}
    tag = f"cpython-{PYTHON.replace('.', '')}"
    return {
        f"{path.parent / '__pycache__' / path.stem}.{tag}.pyc": data
        for name, data in (compiled(wanted, python, SITE_PACKAGES) if python else {}).items()
        if (path := PurePosixPath(name)).suffix == ".pyc"
    }


def _lock_entry(wheel: Path) -> dict[str, Any]:
    name, version, *_rest = parse_wheel_filename(wheel.name)
    return {
        "name": name,
        "version": str(version),
        "file_name": wheel.name,
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
