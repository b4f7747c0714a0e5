"""Pictures of "in how many ways": the product with what each number counts, and the cases themselves."""

from collections.abc import Sequence
from math import prod

from tutor.model.feedback import Block
from tutor.model.question import Option
from tutor.model.value_pictures import Calculation, CaseGroup, CaseList, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import with_details
from tutor.questions.kit.words import Words

MOST_LISTED = 24

Factor = tuple[int, str]  # a number, and what it counts


def product_of(factors: Sequence[Factor], divisor: Factor | None = None) -> Calculation:
    terms = [Term(str(number), "×" if at else "", note) for at, (number, note) in enumerate(factors)]
    result = prod(number for number, _ in factors)
    if divisor:
        terms.append(Term(str(divisor[0]), "÷", divisor[1]))
        result //= divisor[0]
    return Calculation((*terms, Term(str(result), "=")))


def with_the_cases(words: Words, puzzle: Puzzle, title: str, cases: Sequence[str]) -> Puzzle:
    """A short list waits among the key's details."""

    def listed(option: Option) -> list[Block]:
        if not option.correct or len(cases) > MOST_LISTED:
            return []
        return [drawn(words, CaseList((CaseGroup(title, tuple(cases)),)))]

    return with_details(puzzle, listed)
