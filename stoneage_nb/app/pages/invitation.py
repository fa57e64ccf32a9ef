"""The code, link and QR code that lead other devices here, and the totems of those who come."""

from functools import cache, lru_cache

from stoneage_nb.app import keys
from stoneage_nb.app.network import shared_bases
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.ui import art
from stoneage_nb.ui.kit import TOTEMS
from stoneage_nb.ui.screen import Data

_MOST_LINKS = 4


def invitation(visitor: Visitor, code: str) -> Data:
    """There is a link for each of this computer's networks."""
    bases = shared_bases(visitor.base, visitor.site.lan())[:_MOST_LINKS]
    links = [
        {"base": base, "link": f"{base}?code={code}", "qr": _shared_qr(f"{base}?code={code}")}
        for base in bases or [visitor.base]
    ]
    return {"code": code, "links": links, "reachable": bool(bases)}


class ShownKey:
    """A new key, on the one page that asked for it. The server keeps it nowhere else."""

    def __init__(self, visitor: Visitor, key: str) -> None:
        base, *_others = shared_bases(visitor.base, visitor.site.lan()) or [visitor.base]
        code = keys.code_of(key)
        link = f"{base}?code={code}#key={key}"  # What follows # reaches no proxy and no log.
        self._digest = keys.digest_of(key)
        self._card = {"code": code, "letters": key, "link": link, "qr": _qr(link)}

    def card(self, digest: str) -> Data | None:
        """Nothing once the key has been replaced."""
        return self._card if digest == self._digest else None


@lru_cache(maxsize=256)
def _shared_qr(link: str) -> str:
    return _qr(link)


def _qr(link: str) -> str:
    import segno  # Not at the top: the static site has none.

    code = segno.make(link, error="m", micro=False)
    return str(code.svg_inline(omitsize=True, border=3, dark="#1d150e", light="#fffdf7"))


@cache
def totem_kit() -> Data:
    totems = TOTEMS.split()
    return {"totems": totems, "sprite": art.sprite([*totems, "bot", "campfire", "footprints"])}
