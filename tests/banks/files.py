"""One small bank in every format, and ways to write others."""

import io
from base64 import b64encode
from html import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from PySide6.QtGui import QColor, QImage, QPainter

from tutor.pictures.bitmaps import file_of

QUESTIONS = [
    ("Se piove, Zoe resta a casa. Piove. Che cosa è certo?", ["Zoe esce", "Zoe resta a casa", "Nevica"], "B"),
    ("Quanto fa 2 * 3 * 4?", ["24", "9", "1,5"], "A"),
    ("Chi è più alto, se Ugo < Mei; e Mei < Noè?", ["Ugo", "Mei", "Noè"], "C"),
]
TABLE = [
    ["Domanda", "A", "B", "C", "Risposta corretta"],
    *([text, *them, key] for text, them, key in QUESTIONS),
]
BLUE = "#2060c0"


def lettered(text, options, key):
    return [text, *(f"{letter}) {one}" for letter, one in zip("ABC", options, strict=True)), f"ANSWER: {key}"]


def aiken(questions=QUESTIONS):
    return "\n\n".join("\n".join(lettered(*one)) for one in questions) + "\n"


def gift():
    return "\n\n".join(
        f"::q{number}:: {text} {{\n"
        + "".join(f"{'=' if letter == key else '~'}{one}\n" for letter, one in zip("ABC", them, strict=True))
        + "}"
        for number, (text, them, key) in enumerate(QUESTIONS)
    )


def moodle_question(html, options=("yes", "no"), key="A", files="", more=""):
    answers = "".join(
        f'<answer fraction="{100 * (letter == key)}"><text><![CDATA[{one}]]></text></answer>'
        for letter, one in zip("ABCDE", options, strict=False)
    )
    text = f'<questiontext format="html"><text><![CDATA[{html}]]></text>{files}</questiontext>'
    return f'<question type="multichoice">{text}{answers}{more}</question>'


def moodle(*questions):
    questions = questions or [moodle_question(f"<p>{escape(text)}</p>", *rest) for text, *rest in QUESTIONS]
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *questions, "</quiz>"])


def delimited(separator=","):
    return "".join(separator.join(f'"{cell}"' for cell in row) + "\n" for row in TABLE)


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def workbook(rows=TABLE):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def word(lines=None):
    document = docx.Document()
    for line in aiken().splitlines() if lines is None else lines:
        document.add_paragraph(line)
    return document


def add_list(document):
    """Gives a function that adds a paragraph which Word numbers itself: "1." at depth 0, "a)" at depth 1."""
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/></w:lvl>'
        for depth, kind in enumerate(("decimal", "lowerLetter"))
    )
    numbering = document.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>')
    )
    number = numbering.add_num(90).numId

    def add(text, depth):
        paragraph = document.add_paragraph()
        place = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        place.get_or_add_ilvl().val, place.get_or_add_numId().val = depth, number
        return paragraph.add_run(text)

    return add


def picture(width=240, height=120):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("#f0e0a0"))
    with QPainter(image) as painter:
        painter.fillRect(width // 4, height // 4, width // 2, height // 2, QColor(BLUE))
    return file_of(image)[1]


def pictured_question(html="<p>Which shape is inside?</p>", description="A blue box in a yellow one"):
    file = f'<file name="my box.png" encoding="base64">{b64encode(picture()).decode()}</file>'
    image = f'<img src="@@PLUGINFILE@@/my%20box.png" alt="{description}">'
    return moodle_question(image + html, ("A box", "A ring"), files=file)


SAMPLES = {
    "aiken.txt": aiken,
    "gift.txt": gift,
    "moodle.xml": moodle,
    "table.csv": delimited,
    "table.xlsx": lambda: saved(workbook()),
    "test.docx": lambda: saved(word()),
}
