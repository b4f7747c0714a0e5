"""Where a teacher sets the points, the lowest mark and the rounding, and voids a question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.app.teacher.marks import mark_by
from tutor.app.text.exams import points_text
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.exam import Scoring
from tutor.model.marking import MINIMUMS, ROUNDINGS, Marking
from tutor.reports.marks import MarkSheet
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import labelled, title
from tutor.ui.widgets.tick_box import tick_boxes


@dataclass
class MarkingDraft:
    minimum: int
    rounding: float
    void: set[str]  # the numbers of the questions
    texts: Draft = field(default_factory=Draft)

    @classmethod
    def of(cls, marking: Marking, say: Messages) -> "MarkingDraft":
        typed = {name: points_text(points, say) for name, points in vars(marking.scoring).items()}
        return cls(marking.minimum, marking.rounding, {str(at + 1) for at in marking.void}, Draft(typed))

    def marking(self) -> Marking:
        """A penalty may be typed with its minus sign."""
        void = tuple(sorted(int(number) - 1 for number in self.void))
        try:
            right = float(self.texts["right"].replace(",", "."))
            penalty = float(self.texts["penalty"].replace(",", ".").strip().lstrip("−–-") or 0)
            return Marking(Scoring(right, penalty), self.minimum, self.rounding, void)
        except ValueError:
            raise TutorError("marks.bad_points") from None


class MarkingPage(TeacherPage):
    def __init__(
        self, look: Look, desk: Desk, sheet: MarkSheet, draft: MarkingDraft, back: Callable[[], None]
    ) -> None:
        super().__init__(look, desk, "assignments")
        theme, say = look.theme, look.say
        self._draft, self._stored = draft, MarkingDraft.of(sheet.marking, say)

        def submit() -> None:
            desk.tasks.attempt(
                lambda: mark_by(desk.area, sheet.assignment, draft.marking()),
                lambda _: back(),
                draft.texts.refuse,
            )

        controls = []
        for name, values in (("minimum", MINIMUMS), ("rounding", ROUNDINGS)):
            label, labels = say(f"marks.field.{name}"), {one: points_text(one, say) for one in values}
            choice = chips(theme, name, label, labels, getattr(draft, name), partial(setattr, draft, name))
            controls.append(labelled(theme, label, choice))
        numbers = {str(at): say("exam.question", number=at) for at in range(1, sheet.assignment.count + 1)}
        controls.append(labelled(theme, say("marks.field.void"), tick_boxes(theme, numbers, draft.void)))
        fields = [Field(name, say(f"marks.field.{name}")) for name in ("right", "penalty")]
        cancel = Button(theme, say("ui.cancel"), back, name="cancel")
        form = FieldSet(
            look, draft.texts, fields, say("marks.apply"), submit, between=controls, others=[cancel]
        )
        self.first_focus = form.edits[0]
        self.set_content(
            [
                Card(
                    theme,
                    [title(theme, f"{say('marks.marking')}: {sheet.assignment.title}"), form],
                    theme.space.gap,
                )
            ]
        )

    def has_unsaved(self) -> bool:
        return self._draft != self._stored
