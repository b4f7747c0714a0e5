"""A sequence as the exam prints it: an instruction, and then the terms with question marks among them."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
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


def naming_the_option(words: Words, puzzle: Puzzle) -> Puzzle:
    """Where the terms are letters, "The answer is D" could mean the term or the option."""
    spec, options = words.spec, list(puzzle.options)
    key, letter = options[spec.key_at], spec.letters[spec.key_at]
    answer = words.of_topic("answer_and_option", answer=key.text, letter=letter)
    headline = spec.say("feedback.right", headline=answer)
    options[spec.key_at] = replace(key, feedback=replace(key.feedback, headline=headline))
    *stages, last = puzzle.solution
    last = replace(last, text=last.text.removesuffix(words.shared("answer_is", letter=letter)) + answer)
    return replace(puzzle, options=tuple(options), solution=(*stages, last))
