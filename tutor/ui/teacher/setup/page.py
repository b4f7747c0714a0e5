"""The class folder, the school's database, and the password."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.classes.places import typed_link
from tutor.app.student.own_questions import model_is_allowed
from tutor.base.class_link import ClassLink, imposed_link
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.place_dialogue import ask_for_place
from tutor.ui.shell.window import PageBuilder
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.setup.model_switch import ModelSwitch, model_switch
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading


@dataclass(frozen=True)
class SetupActions:
    change_password: Callable[[], None]
    password_seen: Callable[[], None]
    create_class: Callable[[], None]


def open_setup(desk: Desk, actions: SetupActions) -> None:
    def load() -> PageBuilder:
        area = desk.area
        problems, model = area.refresh(), ModelSwitch(model_is_allowed(area.store))
        link = area.sharing.link if area.held else None
        return partial(SetupPage, desk=desk, link=link, problems=problems, model=model, actions=actions)

    desk.run(load, desk.show)


class SetupPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        link: ClassLink | None,  # None for this computer's own profiles
        problems: Sequence[TutorError],
        model: ModelSwitch,
        actions: SetupActions,
    ) -> None:
        super().__init__(look, desk, "setup")
        theme, say = look.theme, look.say
        status = "alone" if link is None else "nowhere" if not link else "trouble" if problems else "in_step"
        buttons = [
            Button(theme, say("teacher.setup.password"), actions.change_password, name="password"),
            *(
                []
                if link is None
                else [Button(theme, say("classes.seen.title"), actions.password_seen, name="seen")]
            ),
            Button(
                theme,
                say("classes.way.create" if link is None else "classes.way.another"),
                actions.create_class,
                name="create",
                primary=link is None,
            ),
        ]
        places = (
            []
            if link is None
            else [
                self._place("folder", link.folder, self._ask_for_folder, partial(self._share, folder="")),
                self._place(
                    "database_url",
                    link.server_shown,
                    self._ask_for_server,
                    partial(self._share, database_url=""),
                ),
            ]
        )
        ink, tint = theme.verdict(False)
        self.set_content(
            [
                self.introduction(say("teacher.section.setup"), say(f"teacher.setup.{status}"), buttons),
                *(Text(theme, one.text(say), colour=ink, fill=tint, focusable=True) for one in problems[:5]),
                *([Grid(places, theme.space.gap, theme.width.column, 2)] if places else []),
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

    def _ask_for_folder(self) -> None:
        desk, back = self.desk, partial(self.desk.open, "setup")

        def submit(draft: Draft) -> None:
            def job() -> None:
                given = vars(typed_link(draft["place"]))
                desk.area.share_through(**{name: one for name, one in given.items() if one})

            desk.tasks.attempt(job, lambda _: back(), draft.refuse)

        ask_for_place(desk.window, "teacher.setup.folder", [Message("classes.moving")], submit, back)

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
