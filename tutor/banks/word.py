"""A Word document, as the lines that its reader sees and the tables that have a bank's headings."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from tutor.banks.bank import Bank
from tutor.banks.blocks import Line
from tutor.banks.markup import raised
from tutor.banks.tables import Row, has_header
from tutor.banks.word_lists import Lists, Styles, value_at
from tutor.base.errors import FaultyInput

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "pPr", "rPr", "ctrlPr")
# Old symbols and drawings, and the parts of an equation that stand over or around others.
_NOT_TEXT = ("sym", "object", "pict", "f", "rad", "sSup", "sSub", "sSubSup", "nary", "d", "m", "bar", "acc")
_OFF = (None, "0", "false", "none", "off")


class Document:
    def __init__(self, data: bytes, bank: Bank) -> None:
        document = docx.Document(io.BytesIO(data))
        self._part, self._styles = document.part, Styles(document.styles.element)
        related = (one for one in self._part.rels.values() if one.reltype == RELATIONSHIP_TYPE.NUMBERING)
        self._lists = Lists(next((one.target_part.element for one in related), None), self._styles)
        self._count = 0
        self.tables: list[list[Row]] = []
        bank.check_length(sum(1 for _ in document.element.body.iter(qn("w:p"))))
        self.lines = list(self._within(document.element.body))

    def _within(self, parent: Any) -> Iterator[Line]:
        for element in parent:
            if element.tag == qn("w:p"):
                yield from self._paragraph(element)
            elif element.tag == qn("w:tbl"):
                yield from self._table(element)
            elif _name(element) not in _UNSEEN:
                yield from self._within(element)

    def _table(self, table: Any) -> Iterator[Line]:
        grid = [
            [list(self._within(cell)) for cell in row.findall(qn("w:tc"))]
            for row in table.findall(qn("w:tr"))
        ]
        rows = [_row(number, cells) for number, cells in enumerate(grid, 1)]
        if has_header(rows):
            self.tables.append(rows)
            return
        for cells, row in zip(grid, rows, strict=True):
            lines = [line for cell in cells for line in cell if line.text or line.pictures or line.unreadable]
            texts = [text for text in row.cells if text]
            if len(texts) < 2 or row.fault or all(text[1:2] in (")", ".") and text[2:] for text in texts):
                yield from lines
            elif len(texts) == 2 and len(texts[0]) <= 3 and texts[0][-1] in ").":  # a label, and its text
                yield replace(lines[1], text=" ".join(texts))
            else:
                yield Line(lines[0].number, " | ".join(row.cells).replace("\n", " "))

    def _paragraph(self, paragraph: Any) -> Iterator[Line]:
        self._count += 1
        leaves = list(self._leaves(paragraph))
        signs = [
            (sign, self._is_bold(run, paragraph))
            for run, group in groupby(leaves, lambda leaf: leaf.getparent())
            for sign in [_text(run, list(group))]
        ]
        parts: list[list[tuple[str, bool]]] = [[(self._lists.label(paragraph), False)]]
        for text, bold in signs:
            first, *rest = text.split("\n")
            parts[-1].append((first, bold))
            parts += [[(piece, bold)] for piece in rest]
        pictures = [self._picture(leaf) for leaf in leaves if _name(leaf) == "drawing"]
        unreadable = None in pictures or any(_name(leaf) in _NOT_TEXT for leaf in leaves)
        style = (value_at(paragraph, "pPr/pStyle") or "").lower()
        for at, pieces in enumerate(parts):
            text = "".join(piece for piece, _ in pieces).strip()
            yield Line(
                self._count,
                text,
                _stands_out(pieces),
                style.startswith(("heading", "title", "titolo", "subtitle", "sottotitolo")),
                pictures=tuple(filter(None, pictures)) if at == 0 else (),
                unreadable=unreadable,
            )

    def _leaves(self, parent: Any) -> Iterator[Any]:
        for element in parent:
            name = _name(element)
            if name in ("t", "drawing", *_SIGNS, *_NOT_TEXT):
                yield element
            elif name not in _UNSEEN and value_at(element, "rPr/vanish") in _OFF:
                yield from self._leaves(element)

    def _is_bold(self, run: Any, paragraph: Any) -> bool:
        bold = self._styles.inherited(run, "rPr/rStyle", "rPr/b")
        if bold is None:
            bold = self._styles.inherited(paragraph, "pPr/pStyle", "rPr/b")
        return bold not in _OFF or value_at(run, "rPr/highlight") not in _OFF

    def _picture(self, drawing: Any) -> tuple[bytes, str] | None:
        """None for a chart, a shape or a text box."""
        blip, about = (next(drawing.iter(qn(tag)), None) for tag in ("a:blip", "wp:docPr"))
        part = None if blip is None else self._part.related_parts.get(blip.get(qn("r:embed")))
        return (
            None
            if part is None or about is None
            else (part.blob, about.get("descr") or about.get("title", ""))
        )


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _text(run: Any, leaves: list[Any]) -> str:
    text = "".join(leaf.text or "" if _name(leaf) == "t" else _SIGNS.get(_name(leaf), "") for leaf in leaves)
    sign = {"superscript": "^", "subscript": "_"}.get(value_at(run, "rPr/vertAlign") or "")
    return raised(text, sign) if sign else text


def _stands_out(pieces: list[tuple[str, bool]]) -> bool:
    """All its words do, though perhaps not a typed letter before them. One bold word is only emphasis."""
    signs = [(sign, bold) for text, bold in pieces for sign in text if not sign.isspace()]
    label = next((at + 1 for at, (sign, _) in enumerate(signs[:4]) if sign in ")."), 0)
    words = [bold for sign, bold in signs[label:] if sign not in ".;,"]
    return bool(words) and all(words)


def _row(number: int, cells: list[list[Line]]) -> Row:
    unread = any(line.pictures or line.unreadable for cell in cells for line in cell)
    texts = ["\n".join(line.text for line in cell).strip() for cell in cells]
    return Row(number, texts, FaultyInput("banks.media") if unread else None)
