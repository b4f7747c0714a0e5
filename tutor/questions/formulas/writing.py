"""Puts a sketch and its chosen options into words."""

import re
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.logic.formula import Formula
from tutor.logic.printer import show
from tutor.model.question import LETTERS
from tutor.questions.formulas.choosing import Chosen
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.questions.source import Redraw
from tutor.wording.cast import Cast
from tutor.wording.grammar import Grammar
from tutor.wording.phrasing import phrasing_of
from tutor.wording.plan import Has, Modal, Says
from tutor.wording.reshape import reshape
from tutor.wording.words import ANYONE, Bilingual

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_ROMAN = ("I", "II", "III", "IV", "V")


@dataclass(frozen=True)
class Writer:
    sketch: Sketch
    cast: Cast
    place: Bilingual
    grammar: Grammar
    messages: Messages
    rng: Random
    plain: bool = False

    def exercise(self, chosen: Chosen, laws: tuple[Formula, ...]) -> Exercise:
        sketch = self.sketch
        labels = _ROMAN if sketch.task == "how-many" else tuple(LETTERS)
        # Beside a "might be" option, plain wording has the others say outright that they claim certainty.
        modal = self.plain and any(claim.possibly for claim in chosen.claims)
        exercise = Exercise(
            sketch.task,
            self.cast,
            tuple(self.worded(str(at), premise) for at, premise in enumerate(sketch.premises, 1)),
            laws,
            self.worded("", sketch.statement) if sketch.statement else None,
            tuple(
                self.worded(label, claim, modal) for label, claim in zip(labels, chosen.claims, strict=False)
            ),
            counts_the_rest=sketch.tally.asks == "not-certain",
        )
        texts = [sentence.text for sentence in exercise.told]
        for claim in exercise.claims:
            if claim.text in texts:
                raise Redraw("repeated_option", formula=show(claim.formula))
            texts.append(claim.text)
        return exercise

    def worded(self, label: str, sentence: Sentence, modal: bool = False) -> Worded:
        if sentence.text:
            return Worded(label, self.filled(sentence.text), sentence.formula, sentence.possibly)
        plan = reshape(sentence.formula, self.cast, self.rng, sentence.phrasing)
        text = self.grammar.sentence(plan)
        if modal or sentence.possibly:
            framed = self.grammar.sentence(Modal("might" if sentence.possibly else "certain", plan))
            return Worded(label, framed, sentence.formula, sentence.possibly, bare=text)
        speech = self.grammar.quotation(self.grammar.sentence(plan.speech)) if isinstance(plan, Says) else ""
        return Worded(label, text, sentence.formula, phrasing=phrasing_of(plan), speech=speech)

    def filled(self, text: Bilingual) -> str:
        lang = self.messages.lang
        values = {
            "place": self.place.of(lang),
            **{slot: person.name for slot, person in self.cast.people.items()},
        }
        values |= {
            slot: self.grammar.tag(Has(word), ANYONE)
            for slot, word in self.cast.words.items()
            if word.arity == 1
        }
        return self.grammar.polished(PLACEHOLDER.sub(lambda found: values[found[1]], text.of(lang)))
