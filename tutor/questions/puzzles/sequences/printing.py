"""A sequence as the exam prints it: an instruction, and then the terms with question marks among them."""

from collections.abc import Sequence

from tutor.model.question import Line, Passage
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.alphabet import Alphabet

GAP = "?"
_INSTRUCTIONS = 4


def printed(words: Words, terms: Sequence[str], alphabet: Alphabet | None) -> tuple[tuple[Passage, ...], str]:
    """The story and the stem. Only plain wording spells the whole alphabet out."""
    row, gaps, wording = "; ".join(terms), terms.count(GAP), words.spec.rng.randrange(_INSTRUCTIONS)
    if words.spec.plain:
        spelt = [Passage(alphabet.stated(words))] if alphabet else []
        lead = Passage(words.of_topic("plain.lead"), (Line("", row),))
        return (lead, *spelt), words.of_topic("plain.stem", count=gaps)
    using = words.of_topic(f"using.{len(alphabet.letters)}") if alphabet else ""
    return (Passage(words.of_topic("instructions", count=gaps, using=using).split("|")[wording]),), row
