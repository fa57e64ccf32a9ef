"""HTML from Jinja2 templates, which lie beside the code that fills them."""

from functools import cache
from typing import TYPE_CHECKING

from stoneage_nb.core.messages import Message, render

if TYPE_CHECKING:
    from jinja2 import Environment


def fill(template: str, /, **values: object) -> str:
    """A template, by its path in the package. Values are escaped, and messages translated."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    # Imported here, so that `import stoneage_nb` stays quick.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader("stoneage_nb", "."),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: render(value) if isinstance(value, Message) else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
