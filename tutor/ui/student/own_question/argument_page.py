"""The sentences and their readings, the verdict and its reasons, and what the model said."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.assistant.memory import CONCLUSION, MAX_OPTIONS, Statement
from tutor.assistant.solver import lack
from tutor.assistant.telling import answer_name, cautions, decisive_reason, summary, verdict_text
from tutor.logic.problem import ASKS, ASKS_WITH_STATEMENT, Ask
from tutor.ui.question.feedback.view import BlocksView, switch
from tutor.ui.shell.page import Page
from tutor.ui.student.own_question.sentences_view import SentenceActions, SentencesView
from tutor.ui.student.own_question.work import Work
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading, labelled, title


@dataclass(frozen=True)
class ArgumentActions:
    sentences: SentenceActions
    add: Callable[[str], None]  # given a part: premises, statement or options
    choose_ask: Callable[[Ask], None]
    ask_model: Callable[[], None] | None  # None where the teacher has switched it off
    decide_anyway: Callable[[], None]
    undo: Callable[[], None]
    save: Callable[[], None]
    back: Callable[[], None]
    redraw: Callable[[], None]


class ArgumentPage(Page):
    def __init__(self, look: Look, work: Work, actions: ArgumentActions) -> None:
        super().__init__(look)
        self.work, self._actions, self._review = work, actions, work.now.review
        self.content_language = work.memory.lang
        sections = (
            self._top(),
            self._sentences(),
            self._reasons(),
            self._derived(),
            self._words(),
            self._model(),
        )
        theme = look.theme
        cards = [Card(theme, parts, theme.space.gap) for parts in map(list, sections) if parts]
        self.set_scrolling_body(cards, theme.width.page)

    def _button(self, name: str, action: Callable[[], None], *, primary: bool = False) -> Button:
        return Button(
            self.look.theme, self.look.say(f"assistant.do.{name}"), action, name=name, primary=primary
        )

    def _top(self) -> Iterator[QWidget]:
        theme, say, work = self.look.theme, self.look.say, self.work
        verdict, remarks = self._standing()
        has_verdict = self._review.answer and work.now.is_decided
        tint = theme.colours.accent_tint if has_verdict else theme.colours.lit
        self.first_focus = self.verdict = Text(
            theme, verdict, theme.bold(theme.text.heading), fill=tint, focusable=True
        )
        self.verdict.say_also(" ".join(remarks))
        yield title(theme, say("assistant.title"))
        if work.notice:
            self.first_focus = notice = Text(
                theme, work.notice.text(say), fill=theme.colours.lit, focusable=True
            )
            notice.say_also(verdict)
            yield notice
        yield self.verdict
        if remarks:
            yield Grid([Text(theme, remark) for remark in remarks], theme.space.tight, theme.width.column, 2)
        yield Wrap(list(self._main_buttons()), theme.space.gap)

    def _standing(self) -> tuple[str, list[str]]:
        say, review, consultation = self.look.say, self._review, self.work.now.consultation
        if consultation and self.work.now.unchecked:
            verdict = say("assistant.unchecked", answer=answer_name(consultation.answer or "", say))
            why = [consultation.failure.text(say)] if consultation.failure else []
            return verdict, [say("assistant.unchecked.why"), *why, *summary(consultation, None, say)]
        if (unread := review.memory.unread) and not review.answer:
            labels = (say("assistant.label.conclusion") if one == CONCLUSION else one for one in unread)
            which = say("reader.unread.which", labels=", ".join(labels))
            return say("reader.why.sentences", count=len(unread)), [which]
        if withheld := self.work.now.withheld:
            return say(f"reader.why.{withheld}"), [say("reader.withheld.how")]
        remarks = [
            *decisive_reason(review),
            *cautions(review, say),
            *(summary(consultation, review.answer, say) if consultation else ()),
        ]
        return verdict_text(review, say), remarks

    def _main_buttons(self) -> Iterator[QWidget]:
        work, actions, memory = self.work, self._actions, self.work.memory
        failed = work.now.consultation and work.now.consultation.failure and work.now.unchecked
        if actions.ask_model and not lack(memory) and (failed or not work.now.consultation):
            yield self._button("ask-again" if failed else "ask", actions.ask_model)
        if not work.now.is_decided and self._review.answer:
            yield self._button("decide", actions.decide_anyway)
        if memory.statements and not work.now.withheld:
            yield self._button("save", actions.save)
        if work.earlier:
            yield self._button("undo", actions.undo)
        yield self._button("back", actions.back)

    def _sentences(self) -> Iterator[QWidget]:
        theme, say, memory, add = self.look.theme, self.look.say, self.work.memory, self._actions.add
        yield heading(theme, say("assistant.part.premises"))
        if any(one.text and one.formula for one in memory.statements.values()):
            yield aside(theme, say("assistant.sentence.compare"))
        yield from self._listed(memory.labelled_premises)
        yield Wrap([self._button("add-premise", partial(add, "premises"), primary=not memory.statements)], 0)
        has_room = len(memory.options) < MAX_OPTIONS and not memory.tallies
        more = [self._button("add-option", partial(add, "options"))] if has_room else []
        if not memory.options or memory.ask in ASKS_WITH_STATEMENT:
            part = "statement" if memory.options and memory.ask != "missing-premise" else "conclusion"
            yield heading(theme, say(f"assistant.part.{part}"))
            if memory.conclusion:
                yield from self._listed({CONCLUSION: memory.conclusion})
            else:
                more.insert(0, self._button(f"add-{part}", partial(add, "statement")))
        if memory.options:
            yield heading(theme, say("assistant.part.options"))
            asks, label = {ask: say(f"assistant.ask.{ask}") for ask in ASKS}, say("assistant.ask")
            yield labelled(
                theme, label, chips(theme, "asks", label, asks, memory.ask, self._actions.choose_ask)
            )
            yield from self._listed(memory.labelled_options)
        yield Wrap(more, theme.space.gap)

    def _listed(self, statements: Mapping[str, Statement]) -> Iterator[QWidget]:
        if statements:
            yield SentencesView(self.look, self._review, statements, self._actions.sentences)

    def _reasons(self) -> Iterator[QWidget]:
        theme, say, work, shown = self.look.theme, self.look.say, self.work, self._review.explanations
        if not work.now.is_decided or not shown:
            return
        yield heading(theme, say("assistant.why"))
        if labels := list(work.memory.labelled_options):
            fitting = (self._review.answer or "").split("+")
            chosen = work.explained or (fitting[0] if fitting[0] in labels else labels[0])
            names = {
                one: say(f"assistant.why.{'fits' if one in fitting else 'option'}", label=one)
                for one in labels
            }
            yield chips(theme, "explained", say("assistant.why"), names, chosen, self._explain)
            shown = (shown[labels.index(chosen)],)
        look = self.look.for_reasoning(work.memory.lang)
        views = [BlocksView(look, feedback, work.reading) for feedback in shown]
        yield Grid(views, 2 * theme.space.pad, theme.width.column, len(views))
        switches = []
        if any(view.pictures for view in views):
            toggled = partial(self._read, "in_words")
            switches.append(switch(look, "ui.feedback.in_words", "words", work.reading.in_words, toggled))
        if any(feedback.details for feedback in shown):
            toggled = partial(self._read, "details")
            switches.append(switch(look, "ui.feedback.details", "details", work.reading.details, toggled))
        if any(view.proof for view in views):
            toggled = partial(self._read, "symbols")
            switches.append(switch(look, "window.proof.symbols", "symbols", work.reading.symbols, toggled))
        yield Wrap(switches, theme.space.gap)

    def _derived(self) -> Iterator[QWidget]:
        if self.work.now.is_decided:
            yield from self._folded("derived", self._review.derived)

    def _words(self) -> Iterator[QWidget]:
        meanings = (*self.work.memory.predicates, *self.work.memory.objects)
        return self._folded("words", [f"{meaning.symbol}: {meaning.words}" for meaning in meanings])

    def _model(self) -> Iterator[QWidget]:
        say, consultation = self.look.say, self.work.now.consultation
        if consultation:
            opinions = (
                say(
                    "assistant.model.opinion",
                    number=at,
                    answer=answer_name(one.answer, say),
                    reasoning=one.reasoning,
                )
                for at, one in enumerate(consultation.opinions, 1)
            )
            yield from self._folded("model", [*opinions, *(event.text(say) for event in consultation.story)])

    def _folded(self, name: str, lines: Sequence[str]) -> Iterator[QWidget]:
        """Closed at first, so that the page stays short."""
        if not lines:
            return
        theme, say, is_open = self.look.theme, self.look.say, name in self.work.unfolded
        section = say(f"assistant.section.{name}")
        label = say("assistant.do.hide" if is_open else "assistant.do.show")
        button = Button(theme, label, partial(self._fold, name), name=f"fold-{name}")
        button.setAccessibleName(f"{label}: {section}")
        yield Wrap([heading(theme, section)], theme.space.gap, [button], stretch=True)
        if is_open:
            yield aside(theme, say(f"assistant.section.{name}.about"))
            yield Lines(self.look, [(line, None) for line in lines])

    def _fold(self, name: str) -> None:
        self.work.unfolded ^= {name}
        self._actions.redraw()

    def _explain(self, label: str) -> None:
        self.work.explained = label
        self._actions.redraw()

    def _read(self, setting: str, on: bool) -> None:
        setattr(self.work.reading, setting, on)
        self._actions.redraw()
