"""Builds one sentence of a template."""

from collections.abc import Callable

from tutor.authoring.composing import Composing
from tutor.base.errors import FaultyInput
from tutor.questions.templates.template_format import SentenceEntry
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.composing_page import ComposingPage
from tutor.ui.teacher.templates.editing import Editing
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button


class SentencePage(ComposingPage):
    def __init__(
        self,
        look: Look,
        editing: Editing,
        composing: Composing,
        use: Callable[[SentenceEntry], None],
        back: Callable[[], None],
    ) -> None:
        theme, say, bench = look.theme, look.say, editing.bench(look.say.lang)
        super().__init__(look, composing, bench.vocabulary(), editing.desk.window.redraw, back)
        self._bench, self._use = bench, use
        buttons = [
            Button(theme, say("authoring.use"), self._submit, name="use", primary=True),
            Button(theme, say("ui.cancel"), back, name="cancel"),
        ]
        self.set_step(
            say(f"authoring.sentence.{composing.part}"),
            say("authoring.sentence_about"),
            self._composer(editing.draft.ask, with_bait=True),
            [self._reads, Wrap(buttons, theme.space.gap)],
        )
        self._read_out()

    def _read_out(self) -> None:
        self._reads.setText(self._bench.say(self._composing.entry(self._words)))

    def _submit(self) -> None:
        entry = self._composing.entry(self._words)
        try:
            self._bench.said(entry)
        except FaultyInput:
            self._reads.setFocus()  # it says what is wrong
        else:
            self._use(entry)
