"""Text that prints on any console. Where stdout takes all of Unicode, nothing here changes it."""

import codecs
import sys

STAND_INS = {
    **dict.fromkeys("−–—", "-"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict(zip("×÷⁄≈·ÄÖÜäöü", "x//~*AOUaou", strict=True)),
    "→": "->",
    "…": "...",
    "±": "+/-",
    "√": "sqrt ",
    "²": "^2",
    "³": "^3",
    "σ": "sigma",
    "✓": "ok",
}
"""ASCII for the signs and letters in our own words."""

STAND_IN_ERRORS = "stoneage_nb.stand_in"
"""An `errors` handler for `encode`. It writes stand-ins, and escapes any other character."""


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    unwritable = error.object[error.start : error.end].translate(str.maketrans(STAND_INS))
    return unwritable.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(STAND_IN_ERRORS, _stand_in)


def printable(text: str) -> str:
    """For `repr` and `str`: the text in a form that `print` cannot fail on."""
    if _prints(text):
        return text
    return text.encode(sys.stdout.encoding, STAND_IN_ERRORS).decode(sys.stdout.encoding)


def fit_signs(text: str) -> str:
    """For text that is also data, such as a label: only our own signs give way, not a name's."""
    if _prints(text):
        return text
    return "".join(sign if _prints(sign) else STAND_INS.get(sign, sign) for sign in text)


def _prints(text: str) -> bool:
    if text.isascii():
        return True
    try:
        text.encode(sys.stdout.encoding, sys.stdout.errors or "strict")
    except UnicodeEncodeError:
        return False
    except (AttributeError, LookupError, TypeError):
        pass  # There is no stdout, or it takes text without encoding it.
    return True
