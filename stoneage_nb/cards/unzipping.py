"""Unpacks a workbook, in bounded time and memory whatever the file claims."""

import io
import posixpath
import re
import zipfile
from xml.etree import ElementTree

from stoneage_nb.cards.sheets import MAX_UNPACKED_BYTES, too_many_cells
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _

_MAX_PARTS = 300
_MAX_TAGS = 300_000
"""Parsing takes time by the tag. The largest pack has under half as many."""
_DOCTYPE = re.compile(rb"<\0*!\0*D\0*O\0*C\0*T\0*Y\0*P\0*E")


class Archive:
    """The parts of a zip file, by their paths. A damaged file can make it raise anything."""

    def __init__(self, data: bytes, name: str) -> None:
        self.parts: dict[str, bytes] = {}
        self._parsed: set[str] = set()
        tags = 0
        with zipfile.ZipFile(io.BytesIO(data)) as source:
            parts = source.infolist()
            if len(parts) > _MAX_PARTS or sum(one.file_size for one in parts) > MAX_UNPACKED_BYTES:
                raise FileError(
                    _(
                        "{file} unpacks to over the limit of {size:g} MB or "
                        "{parts} parts; copy just the cards to a new workbook.",
                        file=name,
                        size=MAX_UNPACKED_BYTES / 1e6,
                        parts=_MAX_PARTS,
                    )
                )
            for part in parts:
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("a compression that no spreadsheet uses")
                with source.open(part) as stream:
                    content = stream.read(part.file_size + 1)
                if part.filename.endswith((".xml", ".rels")):
                    _refuse_entities(content)
                if (tags := tags + content.count(b"<")) > _MAX_TAGS:
                    raise too_many_cells(name)
                self.parts[part.filename] = content

    def uncompressed(self) -> bytes:
        """The archive without compression, so that no part can be larger than it says it is."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as target:
            for path, content in self.parts.items():
                target.writestr(path, content)
        return packed.getvalue()

    def xml(self, path: str) -> ElementTree.Element:
        """A part's tree. Each is given once, or many sheets could share one large part."""
        if path in self._parsed:
            raise ValueError("a part that is used twice")
        self._parsed.add(path)
        _refuse_entities(self.parts[path])
        return ElementTree.fromstring(self.parts[path])

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """By their ids, the kind and path of each part that a part of an .xlsx file refers to."""
        folder, file = posixpath.split(path)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{file}.rels"))
        }


def _refuse_entities(content: bytes) -> None:
    if _DOCTYPE.search(content):
        raise ValueError("XML entities, which no spreadsheet uses")
