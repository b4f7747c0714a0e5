"""What to teach next: the commonest mistakes, and the hardest templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import results_text as words
from tutor.app.teacher.results import Example
from tutor.app.text.excerpt import excerpt
from tutor.reports.classroom.class_report import ClassReport
from tutor.reports.classroom.hardest import LEAST_ANSWERS, HardTemplate
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.base import PageState, ResultsPage
from tutor.ui.teacher.results.mistake_line import MistakeLine
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.bar import Bar
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, note, title

_MOST_MISTAKES = 9


@dataclass
class TeachState(PageState):
    report: ClassReport
    hardest: Sequence[tuple[HardTemplate, Example]]


@dataclass(frozen=True)
class TeachActions:
    open_mistake: Callable[[str], None]
    show_example: Callable[[Example], None]
    back: Callable[[], None]


class TeachPage(ResultsPage):
    def __init__(self, look: Look, desk: Desk, state: TeachState, actions: TeachActions) -> None:
        super().__init__(look, desk, state, actions.back)
        self.state, self._actions = state, actions
        theme, say, gap, report = look.theme, look.say, look.theme.space.gap, state.report
        self.first_focus = title(theme, say("results.teach"), focusable=True)
        lines = [
            MistakeLine(
                look,
                one,
                report.active,
                self.remembering(f"mistake-{one.id}", partial(actions.open_mistake, one.id)),
            )
            for one in report.mistakes[:_MOST_MISTAKES]
        ]
        mistakes = [
            heading(theme, say("results.mistakes")),
            aside(theme, say("results.mistakes_about" if lines else "results.no_mistakes")),
            Grid(lines, gap, theme.width.tile),
        ]
        cards = [self._template(*pair) for pair in state.hardest]
        about = say("results.hardest_about") if cards else say("results.no_hardest", least=LEAST_ANSWERS)
        self.set_content(
            [
                Wrap([self.way_back(actions.back), self.first_focus], theme.space.pad),
                Card(theme, mistakes, theme.space.tight),
                heading(theme, say("results.hardest")),
                aside(theme, about),
                Grid(cards, gap, theme.width.column, 2),
            ]
        )

    def _template(self, hard: HardTemplate, example: Example) -> QWidget:
        theme, say = self.look.theme, self.look.say
        name = Text(theme, words.template_text(hard, say), theme.bold(theme.text.reading), focusable=True)
        right = say("results.right_first_time", figure=words.count_text(hard.figures, say))
        parts: list[QWidget] = [
            name,
            aside(theme, excerpt(example.question)),
            Text(theme, right, theme.bold()),
        ]
        said = [right]
        for one in hard.distractors:
            said.append(": ".join(words.distractor_text(one, say)))
            parts += [
                Text(theme, said[-1], theme.font(theme.text.small)),
                Bar(theme, one.chosen / one.offered),
            ]
        if hard.figures.three_option_questions:
            said.append(say("results.star"))
            parts.append(note(theme, said[-1]))
        name.say_also(spoken(*said))
        show = partial(self._actions.show_example, example)
        button = self.leading(f"template-{hard.template}-{hard.level}", say("results.show_example"), show)
        button.setAccessibleDescription(name.text())
        card = Card(theme, [*parts, Wrap([button], 0)], theme.space.tight)
        card.box.insertSpacing(len(parts), theme.space.tight)
        return card
