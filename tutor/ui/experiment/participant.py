"""From the invitation, through the questions and the questionnaire, to the hand-in file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.experiment.plan import QUESTIONS, SUFFIX
from tutor.app.experiment.questionnaire import Opinion
from tutor.app.experiment.taking_part import Offer, TakingPart, hand_in_name
from tutor.app.settings import Settings
from tutor.app.student.quiz import Quiz, Summary
from tutor.base.messages import Message
from tutor.store.records import HAND_IN_SUFFIX, Student
from tutor.ui.experiment.question import UnaidedQuestionPage
from tutor.ui.experiment.questionnaire import QuestionnairePage, Replies
from tutor.ui.quiz.flow import QuizFlow
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.widgets.fields import Draft, Field


@dataclass
class Participation:
    """Only the page on screen refers to it, so nothing of a participant is left for the next."""

    window: Window
    tasks: Tasks
    taking_part: TakingPart
    leave: Callable[[], None]

    def begin(self) -> None:
        self.tasks.wait_for(self.taking_part.offers, self._choose)

    def _choose(self, offers: Sequence[Offer]) -> None:
        if not offers:
            self._turn_away(Message("experiment.none_running"))
        elif offers[0].teacher:
            self._ask_for_number(offers)
        else:
            self._invite(offers[0])

    def _ask_for_number(self, offers: Sequence[Offer]) -> None:
        """Even of a lone experiment, which may be a student's."""
        draft = Draft()

        def submit() -> None:
            typed = "".join(filter(str.isdecimal, draft["number"]))
            self.tasks.wait_for(lambda: [one for one in offers if one.number == typed], go_on)

        def go_on(found: list[Offer]) -> None:
            if found:
                self._invite(found[0])
            else:
                draft.refuse(Message("experiment.no_such_number"))

        lines, fields = [Message("experiment.ask_number")], [Field("number", "experiment.number")]
        actions = [("classes.next", submit), ("experiment.open_file", self._choose_file)]
        self.window.turn_page(Dialogue("experiment.title", lines, actions, fields, draft, cancel=self.leave))

    def _turn_away(self, reason: Message) -> None:
        actions = [("experiment.open_file", self._choose_file)]
        self.window.turn_page(Dialogue("experiment.title", [reason], actions, cancel=self.leave))

    def _choose_file(self) -> None:
        def chosen(paths: list[Path]) -> None:
            self.tasks.attempt(lambda: self.taking_part.open_file(paths[0]), self._invite, self._turn_away)

        open_files(self.window, self.window.page.look.say("experiment.open_file"), f"*{SUFFIX}", chosen)

    def _invite(self, offer: Offer) -> None:
        lines = [
            Message("experiment.invitation", questions=QUESTIONS),
            Message("experiment.recorded"),
            Message("experiment.voluntary"),
        ]
        go_on = self._ask_for_ticket if offer.plan.tickets else partial(self._join, "", self._turn_away)
        actions: list[Action] = [("experiment.agree", partial(go_on, offer))]
        if offer.from_file:
            actions.append(("experiment.open_another", self._choose_file))
        self.window.turn_page(Dialogue("experiment.title", lines, actions, cancel=self.leave))

    def _ask_for_ticket(self, offer: Offer) -> None:
        draft = Draft()
        actions = [("experiment.begin", lambda: self._join(draft["ticket"], draft.refuse, offer))]
        lines, fields = [Message("experiment.ticket_how")], [Field("ticket", "experiment.ticket")]
        self.window.turn_page(Dialogue("experiment.title", lines, actions, fields, draft, cancel=self.leave))

    def _join(self, ticket: str, refused: Callable[[Message], None], offer: Offer) -> None:
        settings = self.window.settings
        self.tasks.attempt(
            lambda: self.taking_part.join(offer, ticket, settings.language, settings.presentation),
            lambda joined: self._ask(offer, *joined, settings),
            refused,
        )

    def _ask(self, offer: Offer, participant: Student, quiz: Quiz, settings: Settings) -> None:
        style = (settings.language, settings.presentation)

        def follow(latest: Settings) -> None:
            """The navigator rewords only a signed-in student's quiz."""
            nonlocal style
            if style != (wanted := (latest.language, latest.presentation)) and not self.tasks.waiting:
                style = wanted
                flow.restyle(*wanted)

        def finished(_: Summary) -> None:
            conclude = partial(self._conclude, offer, participant)
            self.window.turn_page(partial(QuestionnairePage, replies=Replies(), conclude=conclude))

        page = partial(UnaidedQuestionPage, shown_with=follow)
        flow = QuizFlow(self.window, self.tasks, quiz, finished, None, page, at_hand=set())
        self.tasks.wait_for(quiz.begin, flow.present)

    def _conclude(self, offer: Offer, participant: Student, opinion: Opinion | None) -> None:
        line = Message("experiment.must_hand_in" if offer.from_file else "experiment.may_hand_in")
        self.tasks.when_free(
            lambda: self.taking_part.conclude(participant, opinion),
            lambda _: self._thank(participant, line, to_save=offer.from_file),
        )

    def _thank(self, participant: Student, line: Message, *, to_save: bool) -> None:
        def save(path: Path) -> None:
            self.tasks.attempt(
                lambda: self.taking_part.hand_in(participant, path),
                lambda _: self._thank(participant, Message("experiment.handed_in", path=path), to_save=False),
                lambda fault: self._thank(participant, fault, to_save=True),
            )

        def choose() -> None:
            title = self.window.page.look.say("experiment.hand_in")
            save_file(self.window, title, hand_in_name(participant), HAND_IN_SUFFIX, save)

        actions: Sequence[Action] = [("experiment.hand_in", choose), ("experiment.finish", self.leave)]
        self.window.turn_page(Dialogue("experiment.thanks", [line], actions if to_save else actions[::-1]))
