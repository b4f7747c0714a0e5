"""Students' cards, to print and cut out."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

from tutor.app.teacher.cards import Card
from tutor.base.messages import Messages
from tutor.exports.look import light_style
from tutor.exports.pages import lines_of, pages_into
from tutor.pictures.boxes import START, column, row
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Kit, rounded

_UNITS, _MARGIN_MM = 10, 10
_CODE, _NAME, _BODY = 200, 130, 110
_PAD, _LEAST_HEIGHT, _ACROSS = 140, 1850, 2


def cards_pdf(cards: Sequence[Card], say: Messages) -> bytes:
    file, kits = bytearray(), {size: Kit(light_style(size)) for size in (_CODE, _NAME, _BODY)}
    with pages_into(file, say("classes.cards.title"), kits[_BODY], _UNITS, _MARGIN_MM) as pages:
        pages.begin(say("classes.cards.footer"))
        width = pages.width / _ACROSS
        for start in range(0, len(cards), _ACROSS):
            faces = [_face(one, width - 2 * _PAD, kits, say) for one in cards[start : start + _ACROSS]]
            height = max(_LEAST_HEIGHT, *(one.height + 2 * _PAD for one in faces))
            pages.place([row([_cut_out(one, width, height, kits[_BODY]) for one in faces], 0, START)])
    return bytes(file)


def _face(card: Card, width: float, kits: dict[int, Kit], say: Messages) -> Box:
    body, student = kits[_BODY], card.student
    steps = [f"{at}. {say(f'classes.cards.step.{at}')}" for at in (1, 2, 3)]
    parts = [
        (" · ".join(filter(None, (student.name, student.class_name))), kits[_NAME].bold),
        (card.code, kits[_CODE].bold),
        ("\n".join(steps), body.plain),
        (card.folder and say("classes.cards.folder", folder=card.folder), body.small),
        (say("classes.cards.keep"), body.small),
    ]
    return column([column(lines_of(text, face, body.style.ink, width), 0) for text, face in parts], body.gap)


def _cut_out(face: Box, width: float, height: float, kit: Kit) -> Box:
    pen = kit.pen(kit.style.muted, 0.06)
    pen.setStyle(Qt.PenStyle.DashLine)
    return Box(
        width, height, ((0, 0, Shape(rounded(QRectF(0, 0, width, height), 0), pen)), (_PAD, _PAD, face))
    )
