"""Questions and feedback as boxes, for the pages of a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from tutor.exports.characters import printable
from tutor.exports.layers import last_drawn
from tutor.exports.look import light_style
from tutor.exports.pages import Part, lines_of
from tutor.model.derivation import CaseTable, Derivation
from tutor.model.feedback import Block, Check, Checks, Conclusion, Feedback, Pictures, Remark, Stage, Stages
from tutor.model.picture import Picture
from tutor.model.question import LETTERS, Question
from tutor.pictures.boxes import START, column, flow, row, within
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Face, Kit, polyline
from tutor.pictures.layout import lay_out

_PICTURE_EMS, _OPTION_PICTURE_EMS, _TIGHT_OPTION_PICTURE_EMS = 34, 6, 5
_LABEL_EMS, _TIGHT_LABEL_EMS = 1.9, 1.5
_LEAST_OUTCOME_EMS = 11


class Typesetter:
    def __init__(self, kit: Kit, width: float, *, tight: bool = False) -> None:
        self._kit, self._width, self._ink = kit, width, kit.style.ink
        self._indent = (_TIGHT_LABEL_EMS if tight else _LABEL_EMS) * kit.em
        self._figure_width = round((_TIGHT_OPTION_PICTURE_EMS if tight else _OPTION_PICTURE_EMS) * kit.em)
        self._large = Kit(light_style(round(1.45 * kit.em))).bold

    def title(self, text: str) -> Part:
        return self.text(text, self._large)

    def heading(self, text: str) -> Part:
        return [self.rule(0.4), *self.text(text, self._kit.bold)]

    def note(self, text: str) -> Part:
        return lines_of(text, self._kit.small, self._kit.style.muted, self._width)

    def text(self, text: str, face: Face | None = None) -> Part:
        return lines_of(text, face or self._kit.plain, self._ink, self._width)

    def blank(self, label: str, share: float = 1) -> Box:
        """A line to write on, across that share of the width."""
        words, width = self._kit.plain.set(label, self._ink), share * self._width
        height, start = 1.6 * words.height, words.width + self._kit.gap
        line = Shape(polyline((start, height), (width, height)), self._kit.pen(self._ink, 0.04))
        return Box(width, height, ((0, height - words.height, words), (0, 0, line)))

    def columns(self, entries: Sequence[str]) -> Part:
        """Across the page, in columns as wide as the widest entry."""
        cells = [self._kit.plain.set(entry, self._ink, self._width) for entry in entries]
        width = max(cell.width for cell in cells) + 1.5 * self._kit.em
        cells = [replace(cell, width=width, height=cell.height + 0.2 * self._kit.em) for cell in cells]
        across = max(1, int(self._width // width))
        return [row(cells[start : start + across], 0, START) for start in range(0, len(cells), across)]

    def story(self, question: Question, numbered: bool) -> Iterator[Part]:
        """Prose is `numbered` for a solution, which cites its sentences."""
        for passage in question.passages:
            if passage.prose:
                yield self.text(passage.numbered if numbered else passage.shown[0])
                continue
            yield self.text(passage.lead)
            if passage.picture:
                yield self._picture(passage.picture)
            else:
                yield from (self._item(line.label and f"{line.label}.", line.text) for line in passage.lines)
        yield self.text(question.stem, self._kit.bold)

    def options(self, question: Question, order: Sequence[int]) -> Iterator[Part]:
        kit, figures = self._kit, []
        for letter, option in zip(LETTERS, (question.options[at] for at in order), strict=False):
            if option.picture:
                figure = lay_out(option.picture, kit.style, self._figure_width).box
                figures.append(row([kit.bold.set(f"{letter})", self._ink), figure], 0.3 * kit.em, START))
            else:
                yield self._item(f"{letter})", option.text)
        if figures:
            yield [flow(figures, self._width, kit.em, kit.gap)]

    def options_across(self, question: Question, order: Sequence[int]) -> Part:
        """Empty unless they are words, and short enough to stand two or more to a line."""
        kit, options = self._kit, [question.options[at] for at in order]
        texts = [printable(one.text).expandtabs(4) for one in options]
        if any(one.picture for one in options) or any("\n" in text for text in texts):
            return []
        cells = [
            row(
                [within(kit.bold.set(f"{letter})", self._ink), self._indent, kit.bold.height, START), words],
                0,
            )
            for letter, words in zip(
                LETTERS, (kit.plain.set(text, self._ink) for text in texts), strict=False
            )
        ]
        across = min(len(cells), int(self._width // (max(cell.width for cell in cells) + kit.em)))
        if across < 2:
            return []
        across = ceil(len(cells) / ceil(len(cells) / across))  # three and two, not four and one
        cells = [replace(cell, width=self._width / across) for cell in cells]
        return [row(cells[start : start + across], 0, START) for start in range(0, len(cells), across)]

    def feedback(self, feedback: Feedback) -> Iterator[Part]:
        yield self.text(feedback.opening)
        for block in feedback.blocks:
            yield from self._block(block)

    def _block(self, block: Block) -> list[Part]:
        match block:
            case Remark() | Conclusion():
                return [self.text(block.text)]
            case Pictures():
                return [*map(self._picture, block.pictures)] or [
                    self._item("–", one) for one in block.description
                ]
            case Checks():
                return [self.text(block.title), *map(self._check, block.checks)]
            case Derivation():
                return [
                    self._item(line.label and f"{line.label}.", f"{line.text} [{line.reason}]", line.depth)
                    for line in block.lines
                ]
            case CaseTable():
                return [self.text(block.caption), self._cases(block)]
            case Stages():
                return list(self._stages(block.stages))

    def _stages(self, stages: Sequence[Stage]) -> Iterator[Part]:
        last = last_drawn(stages)
        for at, stage in enumerate(stages):
            yield self._item(f"{at + 1})", stage.text)
            if stage.picture and at == last:
                yield self._picture(stage.picture)

    def _item(self, label: str, text: str, depth: int = 0) -> Part:
        return self._hanging(self._kit.bold.set(printable(label), self._ink), text, depth)

    def _hanging(self, label: Box, text: str, depth: int = 0) -> Part:
        start = depth * self._kit.em
        left = start + max(self._indent, label.width + 0.3 * self._kit.em)
        first, *rest = lines_of(text or " ", self._kit.plain, self._ink, self._width - left)
        return [
            Box(
                self._width,
                first.height,
                ((start, (first.height - label.height) / 2, label), (left, 0, first)),
            ),
            *(Box(self._width, line.height, ((left, 0, line),)) for line in rest),
        ]

    def _check(self, check: Check) -> Part:
        if check.holds is None:
            return self._item("", check.line)
        words = (
            check.label and f"{check.label}.",
            check.text,
            check.verdict and f"[{check.verdict}]",
            check.note,
        )
        return self._hanging(self._kit.mark(check.holds), " ".join(filter(None, words)))

    def _picture(self, picture: Picture) -> Part:
        width = min(self._width, _PICTURE_EMS * self._kit.em)
        return [lay_out(picture, self._kit.style, round(width)).box]

    def _cases(self, cases: CaseTable) -> Part:
        """A table where there is room for one, or else a sentence for each case."""
        kit = self._kit
        widths = [
            max(kit.bold.longest_word(" ".join([head, *(case.cells[at] for case in cases.rows)])), 3 * kit.em)
            + kit.gap
            for at, head in enumerate(cases.columns)
        ]
        if (spare := self._width - sum(widths) - _LEAST_OUTCOME_EMS * kit.em) < 0:
            return [line for case in cases.rows for line in self._item("–", cases.row_text(case))]
        widths = [width + min(spare / (len(widths) + 2), 3 * kit.em) for width in widths]
        widths.append(self._width - sum(widths))
        return [
            self._table_row((*cases.columns, cases.outcome_title), widths, kit.bold),
            *(self._table_row((*case.cells, case.outcome), widths, kit.small) for case in cases.rows),
        ]

    def _table_row(self, texts: Sequence[str], widths: Sequence[float], face: Face) -> Box:
        cells = [
            column(lines_of(text, face, self._ink, width - self._kit.gap), 0)
            for text, width in zip(texts, widths, strict=True)
        ]
        height, rule = max(cell.height for cell in cells) + 0.15 * self._kit.em, self.rule(0.2)
        placed = ((left, 0.0, cell) for left, cell in zip(accumulate([0.0, *widths]), cells, strict=False))
        return Box(self._width, height + rule.height, (*placed, (0, height, rule)))

    def rule(self, ems: float) -> Box:
        line = Shape(polyline((0, 0), (self._width, 0)), self._kit.pen(self._kit.style.line, 0.04))
        return Box(self._width, ems * self._kit.em, ((0, 0, line),))
