"""Where a teacher sets an assignment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tutor.app.dates import read_exam_date
from tutor.app.teacher.assignments import assign, planned
from tutor.app.teacher.templates import ids_in_use
from tutor.base.local_time import local_day
from tutor.base.messages import Message
from tutor.model.assignment import COUNTS, Assignment
from tutor.model.selection import LEVELS
from tutor.questions.topics import TOPICS
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.sources import source_choices
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import labelled, title

Created = Callable[[Assignment, Message], None]


@dataclass
class AssignmentDraft:
    classes: Sequence[str]
    own: Sequence[str]  # the teacher's templates
    texts: Draft = field(default_factory=Draft)
    class_name: str = ""
    topics: set[str] = field(default_factory=set)
    templates: set[str] = field(default_factory=set)
    level: int = 0
    count: int = 10
    same_for_all: bool = False


def open_form(desk: Desk, created: Created, title: str = "", class_name: str = "", topic: str = "") -> None:
    def load() -> AssignmentDraft:
        texts, topics = Draft({"title": title}), {topic} - {""}
        return AssignmentDraft(desk.area.classes(), ids_in_use(desk.area), texts, class_name, topics)

    desk.run(
        load, lambda draft: desk.show(partial(NewAssignmentPage, desk=desk, draft=draft, created=created))
    )


class NewAssignmentPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, draft: AssignmentDraft, created: Created) -> None:
        super().__init__(look, desk, "assignments")
        self._draft, self._created, theme, say = draft, created, look.theme, look.say
        self._count = NumberField(
            look, "count", say("exam.questions"), draft.count, COUNTS, partial(setattr, draft, "count")
        )
        choices: dict[str, dict[object, str]] = {
            "class_name": {"": say("teacher.assign.everyone"), **{name: name for name in draft.classes}},
            "level": {
                0: say("teacher.assign.mixed"),
                **{level: say(f"ui.level.{level}") for level in LEVELS},
            },
            "same_for_all": {False: say("teacher.assign.different"), True: say("teacher.assign.same")},
        }
        controls = [
            *source_choices(look, draft.topics, draft.own, draft.templates),
            labelled(theme, say("exam.questions"), self._count),
        ]
        for name, labels in choices.items():
            label = say(f"teacher.assign.{name}")
            controls.append(
                labelled(
                    theme,
                    label,
                    chips(theme, name, label, labels, getattr(draft, name), partial(setattr, draft, name)),
                )
            )
        fields = [Field("title", say("teacher.assign.title")), Field("due", say("teacher.assign.due"))]
        cancel = Button(theme, say("ui.cancel"), partial(desk.open, "assignments"), name="cancel")
        form = FieldSet(
            look,
            draft.texts,
            fields,
            say("teacher.assign.create"),
            self._submit,
            between=controls,
            others=[cancel],
        )
        self.first_focus = form.edits[0]
        self.set_content([Card(theme, [title(theme, say("teacher.assign.new")), form], theme.space.gap)])

    def _submit(self) -> None:
        self._count.commit()
        area, draft, texts = self.desk.area, self._draft, self._draft.texts

        def create() -> Assignment:
            due = read_exam_date(texts["due"], local_day(area.clock())) if texts["due"].strip() else None
            topics = [topic for topic in TOPICS if topic in draft.topics]
            plan = planned(
                area,
                texts["title"],
                draft.class_name or None,
                topics,
                draft.level or None,
                draft.count,
                due,
                draft.same_for_all,
                sorted(draft.templates),
            )
            return assign(area, plan)

        self.desk.tasks.attempt(
            create, lambda made: self._created(made, Message("teacher.assign.created")), texts.refuse
        )
