"""The class folder, the school's database, and the password."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.class_link import ClassLink, imposed_link
from tutor.app.student.own_questions import model_is_allowed
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_folder
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.setup.model_switch import ModelSwitch, model_switch
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading


def open_setup(desk: Desk, change_password: Callable[[Desk], None]) -> None:
    def load() -> tuple[ClassLink, list[TutorError], ModelSwitch]:
        problems = desk.area.sharing.bring_in()
        return desk.area.sharing.link, problems, ModelSwitch(model_is_allowed(desk.area.store))

    desk.run(
        load,
        lambda found: desk.show(
            partial(
                SetupPage,
                desk=desk,
                link=found[0],
                problems=found[1],
                model=found[2],
                change_password=change_password,
            )
        ),
    )


class SetupPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        link: ClassLink,
        problems: Sequence[TutorError],
        model: ModelSwitch,
        change_password: Callable[[Desk], None],
    ) -> None:
        super().__init__(look, desk, "setup")
        theme, say = look.theme, look.say
        status = say(
            "teacher.setup.alone"
            if not link
            else "teacher.setup.trouble"
            if problems
            else "teacher.setup.in_step"
        )
        password = Button(
            theme, say("teacher.setup.password"), partial(change_password, desk), name="password"
        )
        choose = partial(
            open_folder, desk.window, say("teacher.setup.folder"), lambda path: self._share(folder=str(path))
        )
        places = [
            self._place("folder", link.folder, choose, partial(self._share, folder="")),
            self._place(
                "database_url", link.server_shown, self._ask_for_server, partial(self._share, database_url="")
            ),
        ]
        ink, tint = theme.verdict(False)
        self.set_content(
            [
                self.introduction(
                    say("teacher.section.setup"), f"{status} {say('teacher.gate.not_encrypted')}", [password]
                ),
                *(Text(theme, one.text(say), colour=ink, fill=tint, focusable=True) for one in problems[:5]),
                Grid(places, theme.space.gap, theme.width.column, 2),
                model_switch(look, desk, model),
            ]
        )

    def _place(
        self, name: str, present: str, choose: Callable[[], None], leave: Callable[[], None]
    ) -> QWidget:
        theme, say = self.look.theme, self.look.say
        title = heading(theme, say(f"teacher.setup.{name}"), focusable=True)
        texts = [
            say(f"teacher.setup.{name}.about"),
            say("teacher.setup.in_use", place=present) if present else say("teacher.setup.not_in_use"),
        ]
        buttons = [Button(theme, say(f"teacher.setup.{name}.choose"), choose, name=f"choose-{name}")]
        if getattr(imposed_link(), name):
            texts[1], buttons = f"{texts[1]} {say('teacher.setup.imposed')}", []
        elif present:
            buttons.append(Button(theme, say(f"teacher.setup.{name}.leave"), leave, name=f"leave-{name}"))
        title.say_also(" ".join(texts))
        return Card(
            theme,
            [
                title,
                aside(theme, texts[0]),
                Text(theme, texts[1], theme.bold()),
                Wrap(buttons, theme.space.gap),
            ],
            theme.space.gap,
        )

    def _share(self, *, folder: str | None = None, database_url: str | None = None) -> None:
        desk = self.desk
        desk.run(
            lambda: desk.area.share_through(folder=folder, database_url=database_url),
            lambda _: desk.open("setup"),
        )

    def _ask_for_server(self) -> None:
        desk, draft = self.desk, Draft()

        def connect() -> None:
            desk.tasks.attempt(
                lambda: desk.area.share_through(database_url=draft["url"].strip()),
                lambda _: desk.open("setup"),
                draft.refuse,
            )

        fields, back = [Field("url", "teacher.setup.address")], partial(desk.open, "setup")
        desk.ask(
            Dialogue(
                "teacher.setup.database_url",
                [Message("sharing.bad_url")],
                [("teacher.setup.connect", connect)],
                fields,
                draft,
                cancel=back,
            )
        )
