"""The parts of a question as HTML, for Moodle and for the web page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from tutor.base.messages import Messages
from tutor.exports.characters import printable
from tutor.exports.images import Image
from tutor.model.derivation import CaseTable, Derivation
from tutor.model.feedback import Feedback, Stage
from tutor.model.picture import Picture
from tutor.model.question import Option, Question


class Markup(ABC):
    """Every string of a question goes through `text` or `attribute`. It needs no style sheet."""

    def __init__(self, say: Messages) -> None:
        self.say = say

    @abstractmethod
    def embed(self, picture: Picture) -> tuple[str, Image]:
        """Keeps the picture in the file, and gives its address there."""

    def text(self, text: str) -> str:
        return escape(printable(text), quote=False).replace("\n", "<br>")

    def attribute(self, text: str) -> str:
        return escape(printable(text))

    def paragraph(self, text: str, *, strong: bool = False) -> str:
        if not text:
            return ""
        return f"<p><strong>{self.text(text)}</strong></p>" if strong else f"<p>{self.text(text)}</p>"

    def story(self, question: Question) -> str:
        parts = []
        for passage in question.passages:
            lines = [str(line) for line in passage.lines]
            parts.append(self.paragraph(passage.lead))
            if passage.picture:
                parts.append(self._pictures([passage.picture], lines))
            else:
                parts.append(self._list(lines, labelled=True))
        return "".join(parts)

    def option(self, option: Option) -> str:
        return self._image(option.picture, option.text) if option.picture else self.text(option.text)

    def feedback(self, feedback: Feedback) -> str:
        parts = (
            self.paragraph(feedback.headline, strong=True),
            self.paragraph(feedback.mistake),
            self.paragraph(feedback.lead),
            self._pictures(feedback.pictures, feedback.description),
            self.paragraph(feedback.checks_title),
            self._list([check.line for check in feedback.checks], labelled=True),
            self._proof(feedback.derivation) if feedback.derivation else "",
            self._cases(feedback.cases) if feedback.cases else "",
            self._stages(feedback.stages) if feedback.stages else "",
            self.paragraph(feedback.conclusion),
        )
        return "".join(parts)

    def _pictures(self, pictures: Sequence[Picture], description: Sequence[str]) -> str:
        """One description covers them all, and is said once."""
        words = self._list(description)
        if not pictures:
            return words
        first = " ".join(description) or self.say("export.picture")
        images = "".join(
            f"<p>{self._image(picture, self.say('export.picture_continued') if at else first)}</p>"
            for at, picture in enumerate(pictures)
        )
        summary = f"<summary>{self.text(self.say('export.in_words'))}</summary>"
        return f"{images}<details>{summary}{words}</details>" if words else images

    def _image(self, picture: Picture, description: str) -> str:
        address, image = self.embed(picture)
        return (
            f'<img src="{address}" alt="{self.attribute(description)}" width="{image.width}"'
            f' height="{image.height}" style="max-width:100%;height:auto">'
        )

    def _list(self, lines: Sequence[str], *, labelled: bool = False) -> str:
        items = "".join(f"<li>{self.text(line)}</li>" for line in lines)
        style = ' style="list-style:none;padding-left:.75em"' if labelled else ""
        return items and f"<ul{style}>{items}</ul>"

    def _proof(self, derivation: Derivation) -> str:
        items = (
            f'<li style="margin-left:{line.depth}em">'
            f"{self.text(f'{line.label}. {line.text}' if line.label else line.text)}"
            f" <em>[{self.text(line.reason)}]</em></li>"
            for line in derivation.lines
        )
        return f'<ol style="list-style:none;padding-left:.75em">{"".join(items)}</ol>'

    def _cases(self, cases: CaseTable) -> str:
        head = "".join(self._cells("th", (*cases.columns, cases.outcome_title), ' scope="col"'))
        rows = "".join(
            f"<tr>{''.join(self._cells('td', (*row.cells, row.outcome)))}</tr>" for row in cases.rows
        )
        # A wide table scrolls by itself, and so must be within the keyboard's reach.
        return (
            f'{self.paragraph(cases.caption)}<div role="group" tabindex="0" style="overflow-x:auto"'
            f' aria-label="{self.attribute(self.say("export.cases"))}"><table class="generaltable">'
            f"<thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>"
        )

    def _cells(self, tag: str, texts: Iterable[str], attributes: str = "") -> Iterator[str]:
        return (f"<{tag}{attributes}>{self.text(text)}</{tag}>" for text in texts)

    def _stages(self, stages: Sequence[Stage]) -> str:
        """The last picture holds the marks of all the earlier ones."""
        steps = "".join(f"<li>{self.text(stage.text)}</li>" for stage in stages)
        return f"<ol>{steps}</ol>{self._pictures([stages[-1].picture], [stages[-1].description])}"
