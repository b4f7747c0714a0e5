"""From an empty form, or a copy, through the questions to work that has been set."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tutor.app.prepared import allowed_to
from tutor.app.teacher import class_tests
from tutor.app.teacher.previews import Previewed, another, picks_of, preview_of
from tutor.app.teacher.students import class_list
from tutor.app.teacher.templates import names_in_use
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.reports.marks import MarkSheet
from tutor.ui.teacher.assignments.draft import AssignmentDraft
from tutor.ui.teacher.assignments.new_page import FormActions, NewAssignmentPage
from tutor.ui.teacher.assignments.questions_page import Changes, QuestionsPage, Shown
from tutor.ui.teacher.desk import Desk
from tutor.ui.widgets.fields import Draft

Created = Callable[[Assignment, Message], None]


def open_form(desk: Desk, created: Created, *, is_test: bool = False, title: str = "", **chosen: Any) -> None:
    """`chosen` holds fields of the draft."""

    def load() -> AssignmentDraft:
        area, usual = desk.area, dict[str, Any](same_for_all=is_test)
        if is_test:
            class_tests.require_a_class(area)
            usual["class_name"] = next(iter(area.classes()), "")
        students = [one for one in class_list(area) if one.listed]
        shares = {one.id: allowed_to(area.store, one.id).extra_time for one in students if is_test}
        prepared, texts = {name: share for name, share in shares.items() if share}, Draft({"title": title})
        return AssignmentDraft(
            is_test, area.classes(), names_in_use(area), students, prepared, texts, **usual | chosen
        )

    desk.run(load, lambda draft: _Setting(desk, draft, created).show_form())


def open_copy(desk: Desk, created: Created, sheet: MarkSheet) -> None:
    work, test = sheet.assignment, sheet.test
    open_form(
        desk,
        created,
        is_test=test is not None,
        title=work.title,
        class_name=work.class_name or "",
        topics=set() if work.templates else set(work.topics),
        templates=set(work.templates),
        level=work.level or 0,
        count=work.count,
        same_for_all=work.same_for_all,
        minutes=(test.minutes or 0) if test else 0,
        seed=work.seed,
        picks=work.picks,
    )


@dataclass
class _Setting:
    desk: Desk
    draft: AssignmentDraft
    created: Created
    rows: list[Previewed] = field(default_factory=list)
    papers_ready: int = 0

    def show_form(self) -> None:
        desk = self.desk
        cancel = partial(desk.window.leave, partial(desk.open, "assignments"))
        actions = FormActions(self._hand_out, self._preview, cancel)
        desk.show(partial(NewAssignmentPage, desk=desk, draft=self.draft, actions=actions))

    def _hand_out(self) -> None:
        desk, draft, say = self.desk, self.draft, self.desk.say
        notice = Message(draft.key_of("created"))

        def refused(problem: Message) -> None:
            if not isinstance(desk.window.page, NewAssignmentPage):
                self.show_form()
            draft.texts.refuse(problem)

        desk.tasks.attempt(
            partial(draft.hand_out, desk.area, say.lang, partial(setattr, self, "papers_ready")),
            lambda made: self.created(made, notice),
            refused,
            lambda: (
                say("setting.drawing", count=self.papers_ready) if self.papers_ready else say("ui.working")
            ),
        )

    def _preview(self) -> None:
        area, lang = self.desk.area, self.desk.say.lang
        self.desk.tasks.attempt(
            lambda: preview_of(area, self.draft.planned(area), lang), self._show, self.draft.texts.refuse
        )

    def _show(
        self, rows: list[Previewed], focus: tuple[str, int] | None = None, notice: Message | None = None
    ) -> None:
        draft, self.rows = self.draft, rows
        draft.pick(picks_of(rows), len(rows))
        shown = Shown(
            draft.texts["title"],
            about_questions(is_test=draft.is_test, same_for_all=draft.same_for_all),
            [one.question for one in rows],
            self.show_form,
            (draft.key_of("create"), self._hand_out),
            Changes(self._swap, self._remove, self._move) if draft.can_pick else None,
            notice,
            focus,
        )
        self.desk.show(partial(QuestionsPage, desk=self.desk, shown=shown))

    def _swap(self, at: int) -> None:
        area, rows = self.desk.area, self.rows
        self.desk.tasks.attempt(
            lambda: another(area, self.draft.planned(area), rows, at),
            lambda new: self._show([*rows[:at], new, *rows[at + 1 :]], ("swap", at)),
            partial(self._show, rows, None),
        )

    def _remove(self, at: int) -> None:
        """The focus leaves the button, so that one Enter too many removes nothing."""
        rows = [*self.rows[:at], *self.rows[at + 1 :]]
        self._show(rows, ("question", min(at, len(rows) - 1)))

    def _move(self, at: int, step: int) -> None:
        rows = list(self.rows)
        rows.insert(at + step, rows.pop(at))
        self._show(rows, ("up" if step < 0 else "down", at + step))


def about_questions(*, is_test: bool, same_for_all: bool) -> str:
    """The key of what the questions on screen are to those that students get."""
    return f"setting.{'test' if is_test else 'assignment'}.about_{'same' if same_for_all else 'different'}"
