"""The cards: all of them to print, or one to show or replace."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.app.outputs import save_output
from tutor.app.teacher import cards
from tutor.app.teacher.cards import Card
from tutor.app.teacher.students import class_list
from tutor.base.messages import Message
from tutor.exports.cards import cards_pdf
from tutor.store.records import CARD_SUFFIX, Student
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import save_file
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.students.tiles import StudentTiles
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft


def open_cards(desk: Desk, notice: Message | None = None) -> None:
    search = Draft()
    desk.run(
        lambda: [one for one in class_list(desk.area) if one.listed],
        lambda listed: desk.show(partial(CardsPage, desk=desk, listed=listed, search=search, notice=notice)),
    )


class CardsPage(TeacherPage):
    """It shows no code until one is asked for: the screen may be projected."""

    def __init__(
        self, look: Look, desk: Desk, listed: Sequence[Student], search: Draft, notice: Message | None
    ) -> None:
        super().__init__(look, desk, "cards")
        theme, say = look.theme, look.say

        def printing(label: str, class_name: str | None) -> Button:
            name = " ".join(filter(None, (say("classes.cards.title"), class_name)))
            save = partial(_save_pdf, desk, name, partial(cards.cards, desk.area, class_name))
            return Button(theme, label, save, name=f"cards-{class_name or ''}", primary=class_name is None)

        classes = sorted({one.class_name for one in listed if one.class_name})
        buttons = [printing(say("classes.cards.print"), None)] if listed else []
        if len(classes) > 1:
            buttons += [printing(say("classes.cards.print_class", name=one), one) for one in classes]
        about = say("classes.cards.about" if listed else "teacher.students.none")
        self.set_content(
            [
                self.introduction(say("teacher.section.cards"), about, buttons, notice),
                StudentTiles(look, self, listed, search, partial(_open_card, desk)),
            ]
        )


def _open_card(desk: Desk, student: Student) -> None:
    desk.run(partial(cards.card_of, desk.area, student), partial(_show_card, desk, "classes.cards.one"))


def _show_card(desk: Desk, about: str, card: Card) -> None:
    student = card.student

    def save(path: Path) -> None:
        done = Message("classes.cards.file_saved", path=path)
        desk.run(partial(cards.save_card, desk.area, student, path), lambda _: open_cards(desk, done))

    replace = partial(cards.replace_card, desk.area, student)
    actions: list[Action] = [
        ("classes.cards.back", partial(open_cards, desk)),
        ("classes.cards.print_one", partial(_save_pdf, desk, student.name, lambda: [card])),
        (
            "classes.cards.as_file",
            partial(save_file, desk.window, student.name, student.name, CARD_SUFFIX, save),
        ),
        (
            "classes.cards.replace",
            partial(desk.run, replace, partial(_show_card, desk, "classes.cards.replaced")),
        ),
    ]
    desk.ask(Dialogue("classes.card", [Message(about, name=student.name)], actions, prominent=card.code))


def _save_pdf(desk: Desk, name: str, which: Callable[[], Sequence[Card]]) -> None:
    say = desk.say

    def save(path: Path) -> None:
        done = Message("classes.cards.saved", path=path)
        desk.run(lambda: save_output(path, cards_pdf(which(), say)), lambda _: open_cards(desk, done))

    save_file(desk.window, say("classes.cards.title"), name, ".pdf", save)
