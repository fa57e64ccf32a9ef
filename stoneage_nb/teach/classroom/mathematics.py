"""TeX between dollar signs, typeset as MathML: browsers draw that with no script or network."""

import re
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from stoneage_nb.core.errors import SetupError

TEX = re.compile(r"\$\$([^$]+)\$\$|\$(?=\S)([^$]*[^\s$])\$(?!\d)")
"""As in Pandoc, so that "$5 or $10" stays money."""

_LOST_BACKSLASH = re.compile(r"\$([^$\n]*[\a\b\f\t\v\r][a-z][^$\n]*)\$")
_FOR_LAYOUT = {
    *("accent", "columnalign", "columnspacing", "depth", "displaystyle", "fence", "form"),
    *("height", "linethickness", "lspace", "mathsize", "mathvariant", "maxsize", "minsize"),
    *("movablelimits", "rowspacing", "rspace", "scriptlevel", "stretchy", "width"),
}
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}


@lru_cache(maxsize=512)
def mathml(tex: str, displayed: bool = False) -> str:
    from latex2mathml.converter import convert_to_element  # It reads a large table of symbols.

    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):
        raise _fault(tex, "its braces do not pair up")
    if "%" in bare:
        raise _fault(tex, r"TeX writes a percent sign as \%")
    try:
        tree = convert_to_element(tex)
    except Exception as error:  # The library's errors have no common base.
        raise _fault(tex, "something is missing from it") from error
    inside = "".join(_markup(child, tex) for child in tree)
    return f'<math display="{"block" if displayed else "inline"}">{inside}</math>'


def checked(name: str, words: object) -> str:
    """An author's text. Its formulas are tried now, while the error can still point at a cell."""
    if not isinstance(words, str):
        raise SetupError(f"{name} must be text, not {type(words).__name__}.")
    if spoilt := _LOST_BACKSLASH.search(words):
        raise _fault(repr(spoilt[1])[1:-1], 'Python took its backslashes, so write r"..."')
    for found in TEX.finditer(words):
        mathml(found[1] or found[2])
    return words


def _markup(element: Element, tex: str) -> str:
    """Written here because the library leaves text unescaped, and lets links through."""
    text, tag = unescape(element.text or ""), element.tag
    if re.fullmatch(r"\\[A-Za-z]+", text):
        raise _fault(tex, f"{text} is no command that we know")
    if len(element) != _PARTS.get(tag, len(element)):
        raise _fault(tex, "something is missing from it")
    kept = [f' {name}="{escape(value)}"' for name, value in element.items() if name in _FOR_LAYOUT]
    inside = "".join(_markup(child, tex) for child in element)
    return f"<{tag}{''.join(kept)}>{escape(text)}{inside}</{tag}>"


def _fault(tex: str, why: str) -> SetupError:
    return SetupError(f"The formula ${tex}$ cannot be typeset: {why}.")
