"""Where a teacher types the forms of a new word, and removes those no longer wanted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from tutor.authoring.new_word import CHOICES, FIELDS
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, FieldSet
from tutor.ui.widgets.text import heading, labelled


@dataclass
class WordState:
    own: Mapping[str, str]  # each word's id, and how it reads
    kind: str = "trait"
    texts: Draft = field(default_factory=Draft)


class WordPage(StepPage):
    def __init__(
        self,
        look: Look,
        state: WordState,
        add: Callable[[], None],
        remove: Callable[[str], None],
        back: Callable[[], None],
        redraw: Callable[[], None],
    ) -> None:
        super().__init__(look, back)
        theme, say, texts = look.theme, look.say, state.texts

        def choose(kind: str) -> None:
            state.kind = kind
            redraw()

        choices = []
        for name, values in CHOICES.get(state.kind, {}).items():
            label = say(f"authoring.word.{name}")
            labels = {one: say(f"authoring.number.{one}") if name == "en_number" else one for one in values}
            row = chips(theme, name, label, labels, texts[name], partial(texts.typed.__setitem__, name))
            choices.append(labelled(theme, label, row))
        fields = [Field(name, say(f"authoring.word.{name}")) for name in FIELDS[state.kind]]
        cancel = Button(theme, say("ui.cancel"), back, name="cancel")
        label, kinds = say("authoring.kind"), {kind: say(f"authoring.kind.{kind}") for kind in FIELDS}
        parts = [
            labelled(theme, label, chips(theme, "kind", label, kinds, state.kind, choose)),
            FieldSet(look, texts, fields, say("authoring.add_word"), add, between=choices, others=[cancel]),
        ]
        if state.own:
            buttons = [
                Button(
                    theme,
                    say("authoring.remove_word", word=text),
                    partial(remove, name),
                    name=f"remove-{name}",
                )
                for name, text in state.own.items()
            ]
            parts += [heading(theme, say("authoring.own_words")), Wrap(buttons, theme.space.tight)]
        self.set_step(say("authoring.words"), say("authoring.words_about"), parts)
