"""Leads from one of the editor's pages to another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tutor.app.teacher import templates
from tutor.authoring.composing import Composing
from tutor.authoring.incoming import Verdict
from tutor.authoring.new_word import new_word
from tutor.authoring.suggestions import Suggestion, suggestions, ticked_at_first
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.questions.templates.template_format import MAX_OPTIONS, SentenceEntry
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.teacher.templates.editing import Editing, object_to_closing
from tutor.ui.teacher.templates.sentence_page import SentencePage
from tutor.ui.teacher.templates.suggestions_page import SuggestionsPage
from tutor.ui.teacher.templates.template_page import TemplateActions, TemplatePage
from tutor.ui.teacher.templates.word_page import WordPage, WordState
from tutor.wording.words import Word


@dataclass
class Editor:
    editing: Editing
    leave: Callable[[], None]

    def show(self) -> None:
        actions = TemplateActions(self._write, self._suggest, self._words, self._save, self._close)
        window = self.editing.desk.window
        window.objection = partial(object_to_closing, window, self._ask_if_unsaved)
        self.editing.desk.show(partial(TemplatePage, editing=self.editing, actions=actions))

    def _write(self, part: str, at: int) -> None:
        editing = self.editing

        def use(sentence: SentenceEntry) -> None:
            editing.change(**{part: editing.draft.with_sentence(part, at, sentence).sentences(part)})
            self.show()

        composing = Composing.of(part, next(iter(editing.draft.sentences(part)[at:]), None))
        editing.focus = f"edit-{part}-{at}" if composing.original else f"add-{part}"
        editing.desk.show(
            partial(SentencePage, editing=editing, composing=composing, use=use, back=self.show)
        )

    def _suggest(self) -> None:
        editing, desk = self.editing, self.editing.desk

        editing.focus = "suggest"

        def offer(found: list[Suggestion]) -> None:
            ticked = ticked_at_first(found, editing.draft)

            def use() -> None:
                options = (*editing.draft.options, *(one.entry for at, one in enumerate(found) if ticked[at]))
                editing.change(options=options[:MAX_OPTIONS])
                self.show()

            desk.show(partial(SuggestionsPage, found=found, ticked=ticked, use=use, back=self.show))

        def refused(fault: TutorError) -> None:
            reason = Message("authoring.cannot_suggest", reason=fault)
            desk.ask(Dialogue("authoring.suggest", [reason], [("authoring.go_on", self.show)]))

        desk.tasks.attempt(partial(suggestions, editing.bench(desk.say.lang)), offer, refused)

    def _words(self) -> None:
        editing, desk = self.editing, self.editing.desk

        editing.focus = "words"

        def show(own: dict[str, Word]) -> None:
            words = editing.bench(desk.say.lang).vocabulary()
            named = {**words.properties, **words.events, **words.relations}
            state = WordState({name: named.get(name, name) for name in own})
            desk.show(
                partial(
                    WordPage,
                    state=state,
                    add=partial(self._add_word, state),
                    remove=self._remove_word,
                    back=self.show,
                    redraw=desk.window.redraw,
                )
            )

        desk.run(lambda: templates.collection(desk.area).words, show)

    def _add_word(self, state: WordState) -> None:
        editing = self.editing

        def store() -> dict[str, Word]:
            name, word = new_word(state.kind, state.texts.typed)
            templates.add_word(editing.desk.area, name, word)
            return {name: word}

        def added(word: dict[str, Word]) -> None:
            editing.change(words={**editing.draft.words, **word})
            self.show()

        editing.desk.tasks.attempt(store, added, state.texts.refuse)

    def _remove_word(self, name: str) -> None:
        desk = self.editing.desk
        desk.run(partial(templates.remove_word, desk.area, name), lambda _: self._words())

    def _save(self) -> None:
        editing, draft, lang = self.editing, self.editing.draft, self.editing.desk.say.lang

        same_id = editing.replacing if draft.name == editing.saved.name else None

        def ended(outcome: Verdict | TutorError) -> None:
            editing.outcome = outcome
            if isinstance(outcome, Verdict):
                editing.saved, editing.replacing = draft, outcome.name
                editing.outcome = replace(outcome, refusal=draft.lack or outcome.refusal).called(draft.name)
            self.show()

        editing.desk.tasks.attempt(
            lambda: templates.save(editing.desk.area, draft.entry(same_id), editing.replacing, lang),
            ended,
            ended,
        )

    def _close(self) -> None:
        def leave() -> None:
            self.editing.desk.window.objection = None
            self.leave()

        if not self._ask_if_unsaved(leave):
            leave()

    def _ask_if_unsaved(self, discard: Callable[[], None]) -> bool:
        editing = self.editing
        # Words are stored as they are added.
        if replace(editing.draft, words=editing.saved.words) == editing.saved:
            return False
        actions = [("authoring.save", self._save), ("authoring.discard", discard)]
        editing.desk.ask(
            Dialogue("authoring.close", [Message("authoring.unsaved")], actions, cancel=self.show)
        )
        return True
