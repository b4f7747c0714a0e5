"""Fields to type in, with one button, and a complaint that a screen reader hears."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from tutor.base.messages import Message
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.text import Text, labelled


@dataclass
class Draft:
    """What has been typed. It outlives the page, which is rebuilt when a setting changes."""

    typed: dict[str, str] = field(default_factory=dict)
    form: "FieldSet | None" = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self._at_first = dict(self.typed)

    def has_changed(self, name: str) -> bool:
        return self[name].strip() != self._at_first.get(name, "").strip()

    def __getitem__(self, name: str) -> str:
        return self.typed.get(name, "")

    def refuse(self, problem: Message) -> None:
        if self.form:
            self.form.complain(problem)


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    secret: bool = False


def text_field(look: Look, one: Field, draft: Draft) -> QLineEdit:
    edit = QLineEdit(draft[one.name])
    edit.setObjectName(one.name)
    edit.setFont(look.theme.font())
    edit.setMinimumHeight(look.theme.space.target)
    edit.setMaximumWidth(look.theme.width.form)
    edit.setAccessibleName(one.label)
    edit.setEchoMode(QLineEdit.EchoMode.Password if one.secret else QLineEdit.EchoMode.Normal)
    edit.textChanged.connect(partial(draft.typed.__setitem__, one.name))
    return edit


class FieldSet(Column):
    """Enter goes to the next field, and in the last one submits."""

    def __init__(
        self,
        look: Look,
        draft: Draft,
        fields: Sequence[Field],
        label: str,
        submit: Callable[[], None],
        *,
        between: Sequence[QWidget] = (),
        others: Sequence[QWidget] = (),
    ) -> None:
        theme, self._say = look.theme, look.say
        self.edits = [text_field(look, one, draft) for one in fields]
        self._complaint = Text(theme, "", theme.bold(), theme.colours.bad, mark=Mark.CROSS)
        button = Button(theme, label, submit, name=f"submit-{fields[0].name}", primary=True)
        rows = (labelled(theme, one.label, edit) for one, edit in zip(fields, self.edits, strict=True))
        super().__init__(
            [*rows, *between, self._complaint, Wrap([button, *others], theme.space.gap)], theme.space.gap
        )
        self._complaint.hide()
        for edit, following in zip(self.edits, [*self.edits[1:], None], strict=True):
            edit.returnPressed.connect(
                following.setFocus if following else button.setFocus if between else submit
            )
            edit.textEdited.connect(self._complaint.hide)
        draft.form = self

    def complain(self, problem: Message) -> None:
        if not isValid(self):  # the page has been left
            return
        self._complaint.setText(problem.text(self._say))
        self._complaint.show()
        first = self.edits[0]
        first.setAccessibleDescription(self._complaint.text())
        first.setFocus()
        first.selectAll()
        reveal(self._complaint)
