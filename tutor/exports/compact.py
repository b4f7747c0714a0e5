"""A question in as little room as it can take: its number in the margin, and short options side by side."""

from collections.abc import Sequence

from tutor.exports.pages import Part
from tutor.exports.typesetting import Typesetter
from tutor.model.question import Question
from tutor.pictures.drawing import Box
from tutor.pictures.kit import Kit


class CompactSetter:
    def __init__(self, kit: Kit, width: float, questions: Sequence[Question]) -> None:
        self._kit, self._width, self._questions = kit, width, questions
        self._margin = kit.bold.longest_word("0" * len(str(len(questions))) + ".") + 0.3 * kit.em
        self._set = Typesetter(kit, width - self._margin, tight=True)
        self._rule = Typesetter(kit, width).rule(0)
        self._stories: dict[int, list[Part]] = {}

    def question(self, number: int, source: int, order: Sequence[int]) -> list[Part]:
        kit, question = self._kit, self._questions[source]
        if source not in self._stories:
            self._stories[source] = [part for part in self._set.story(question, numbered=False) if part]
        options = self._set.options_across(question, order) or [
            line for part in self._set.options(question, order) for line in part
        ]
        parts = [[self._indented(box) for box in part] for part in (*self._stories[source], options)]
        label, first = kit.bold.set(f"{number}.", kit.style.ink), parts[0][0]
        # The rule stands in the gap above, and tells a question's number from those of its clues.
        parts[0][0] = Box(
            self._width, first.height, ((0, -0.6 * kit.em, self._rule), (0, 0, label), (0, 0, first))
        )
        return list(parts)

    def _indented(self, box: Box) -> Box:
        return Box(self._width, box.height, ((self._margin, 0, box),))
