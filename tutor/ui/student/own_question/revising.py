"""Changes to the open question: a corrected reading, an expansion, a revision or a contraction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tutor.assistant.edits import Proposal, adding, withdrawing
from tutor.assistant.memory import CONCLUSION, Memory, Statement
from tutor.assistant.review import Review, review
from tutor.base.messages import Message
from tutor.logic.problem import ASKS_WITH_STATEMENT, Ask
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.student.own_question.statement_page import StatementActions, StatementPage, Writing
from tutor.ui.student.own_question.work import Work


@dataclass(frozen=True)
class Reviser:
    window: Window
    tasks: Tasks
    work: Work
    show: Callable[[], None]  # the argument's page

    def add(self, part: str) -> None:
        self._write(part, None, partial(self._added, part), None)

    def edit(self, label: str) -> None:
        memory = self.work.memory
        part = (
            "statement"
            if label == CONCLUSION
            else "options"
            if label in memory.labelled_options
            else "premises"
        )

        def use(words: Memory, statement: Statement) -> None:
            self._take(words.changed({label: statement}), Message("assistant.notice.changed"))

        self._write(part, memory.statements[label], use, partial(self._withdraw, label))

    def reject(self, label: str) -> None:
        notice = Message("assistant.notice.rejected", sentences=self._quoted(label))
        self._take(self.work.memory.changed({label: None}), notice)

    def choose_ask(self, ask: Ask) -> None:
        """The sentence that the options were about becomes a premise, or the other way round."""
        memory = replace(self.work.memory, ask=ask)
        if memory.conclusion and ask not in ASKS_WITH_STATEMENT:
            memory = replace(memory, premises=(*memory.premises, memory.conclusion), conclusion=None)
        elif (
            not memory.conclusion
            and ask in ASKS_WITH_STATEMENT
            and memory.premises
            and not memory.premises[-1].assumed
        ):
            memory = replace(memory, premises=memory.premises[:-1], conclusion=memory.premises[-1])
        self._take(memory, None, self.window.redraw)  # so that the focus stays among the choices

    def undo(self) -> None:
        work = self.work
        work.now, work.notice, work.explained = work.earlier.pop(), Message("assistant.notice.undone"), None
        self.show()

    def decide_anyway(self) -> None:
        self.work.advance(replace(self.work.now, unchecked=False, withheld=None), None)
        self.show()

    def _write(
        self,
        part: str,
        original: Statement | None,
        use: Callable[[Memory, Statement], None],
        withdraw: Callable[[], None] | None,
    ) -> None:
        actions = StatementActions(use, withdraw, self.show, self.window.redraw)
        writing = Writing.of(self.work.memory, part, original)
        self.window.turn_page(partial(StatementPage, writing=writing, actions=actions))

    def _added(self, part: str, memory: Memory, statement: Statement) -> None:
        notice = Message("assistant.notice.added")
        if part == "statement":
            self._take(replace(memory, conclusion=statement), notice)
        elif part == "premises":
            self.tasks.attempt(
                partial(adding, memory, statement), partial(self._offer, "revise", notice), self._refuse
            )
        elif memory.options or not memory.conclusion:
            self._take(replace(memory, options=(*memory.options, statement)), notice)
        else:  # the conclusion was the first thing that might follow
            self._take(
                replace(memory, conclusion=None, options=(memory.conclusion, statement), ask="follows"),
                notice,
            )

    def _withdraw(self, label: str) -> None:
        notice = Message("assistant.notice.withdrawn", count=1, sentences=self._quoted(label))
        job = partial(withdrawing, self.work.memory, label)
        self.tasks.attempt(job, partial(self._offer, "contract", notice, also=(label,)), self._refuse)

    def _offer(self, kind: str, notice: Message, proposal: Proposal, also: tuple[str, ...] = ()) -> None:
        """Other premises are withdrawn only once the student has seen which."""
        plain, count = partial(self._take, proposal.plain, notice), len(proposal.affected)
        if not count:
            plain()
            return
        gone = (*also, *proposal.affected)
        told = Message("assistant.notice.withdrawn", count=len(gone), sentences=self._quoted(*gone))
        lines = [
            Message(f"assistant.{kind}.about", count=count),
            *(
                Message("assistant.numbered", label=label, text=self._text(label))
                for label in proposal.affected
            ),
        ]
        actions = [
            (f"assistant.{kind}.thorough", partial(self._take, proposal.thorough, told)),
            (f"assistant.{kind}.plain", plain),
        ]
        dialogue = Dialogue(f"assistant.{kind}.title", lines, actions, cancel=self.show)
        self.window.turn_page(dialogue)

    def _take(self, memory: Memory, notice: Message | None, then: Callable[[], None] | None = None) -> None:
        def reviewed(found: Review) -> None:
            self.work.advance(self.work.now.followed_by(found), notice)
            (then or self.show)()

        self.tasks.attempt(lambda: review(memory.within_limits()), reviewed, self._refuse)

    def _refuse(self, reason: Message) -> None:
        self.work.notice = reason
        self.show()

    def _text(self, label: str) -> str:
        statement = self.work.memory.statements[label]
        return statement.text or self.work.now.review.readings[label] or statement.formula

    def _quoted(self, *labels: str) -> str:
        say = self.window.page.look.say
        return ", ".join(say("assistant.quoted", text=self._text(label).rstrip(".")) for label in labels)
