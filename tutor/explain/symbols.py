"""A formula in symbols, with predicates named after the words that the student reads."""

import re
from dataclasses import dataclass
from functools import cached_property
from random import Random

from tutor.base.messages import Messages
from tutor.logic.formula import Atom, Formula, rename
from tutor.logic.printer import show
from tutor.wording.cast import Cast
from tutor.wording.grammar import Grammar
from tutor.wording.plan import Has
from tutor.wording.reshape import reshape
from tutor.wording.words import ANYONE, Word


@dataclass(frozen=True)
class Symbols:
    cast: Cast
    grammar: Grammar
    say: Messages

    def of(self, formula: Formula) -> str:
        people = {thing: self.cast.public_name(thing) for thing in self.cast.people}
        return show(rename(formula, people, self._predicates))

    @cached_property
    def _predicates(self) -> dict[str, str]:
        """Those of the template, unless the words give each a name of its own."""
        names = {slot: self._name(slot, word) for slot, word in self.cast.words.items()}
        words = {self.cast.word_ids.get(slot, slot) for slot in names}  # a word may also fill a slot
        distinct = all(names.values()) and len(set(names.values())) == len(words)
        return names if distinct else dict(self.cast.word_ids)

    def _name(self, slot: str, word: Word) -> str:
        """ColtivaBasilico, for "coltiva il basilico"."""
        if word.arity == 0:
            text = self.grammar.clause(reshape(Atom(slot, ()), self.cast, Random(0)))
        else:
            text = self.grammar.label(word) if word.arity == 2 else self.grammar.tag(Has(word), ANYONE)
        left_out = self.say("proofs.not_in_a_symbol").split()
        return "".join(
            part.capitalize() for part in re.findall(r"[^\W_]+", text.lower()) if part not in left_out
        )
