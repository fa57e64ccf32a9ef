"""pyproject.toml names every library that the package imports, each with a lower bound."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
EXTRA_OF_FILE = {"stoneage_nb/analysis/environments.py": "pettingzoo"}
"""The files that may import an extra's libraries."""


def imported_libraries(file):
    modules = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module)
    top_level = {module.partition(".")[0] for module in modules}
    return top_level - sys.stdlib_module_names - {"stoneage_nb"}


def test_every_imported_library_is_declared():
    distributions, undeclared = packages_distributions(), []
    for file in sorted((ROOT / "stoneage_nb").rglob("*.py")):
        name = file.relative_to(ROOT).as_posix()
        lines = PROJECT["dependencies"] + EXTRAS.get(EXTRA_OF_FILE.get(name), [])
        declared = {canonicalize_name(Requirement(line).name) for line in lines}
        undeclared += [
            f"{name} imports {library}"
            for library in imported_libraries(file)
            if declared.isdisjoint(map(canonicalize_name, distributions.get(library, [library])))
        ]
    assert undeclared == []


def test_every_library_that_users_get_has_a_lower_bound():
    lines = PROJECT["dependencies"] + EXTRAS["dask"] + EXTRAS["pettingzoo"]
    assert [line for line in lines if ">=" not in str(Requirement(line).specifier)] == []
