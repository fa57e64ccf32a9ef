"""IPython runs this as a kernel of the site starts, so that a missing library is explained."""

from typing import Any


def _explain(shell: Any, kind: Any, error: Any, traceback: Any, tb_offset: Any = None) -> None:
    library = {"panel": "Panel", "pandas": "pandas", "numpy": "NumPy", "scipy": "SciPy"}.get(
        error.name
    )
    if library:
        from stoneage_nb.core.errors import SetupError

        kind, traceback = SetupError, None
        error = SetupError(
            f"This cell needs {library}, which this site does not have. Go on with a cell that "
            "does without, or install stoneage-nb on a computer to run this one."
        )
    shell.showtraceback((kind, error, traceback), tb_offset=tb_offset)


if __name__ == "__main__":
    from IPython.core.getipython import get_ipython as _get_shell

    _shell: Any = _get_shell()  # type: ignore[no-untyped-call, unused-ignore]
    _shell.set_custom_exc((ModuleNotFoundError,), _explain)
