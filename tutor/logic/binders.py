"""Parts a quantifier's variables from what is written against them: `∀xP(x)`, `∀xy K(x, y)`."""

import re
from collections.abc import Sequence

from tutor.logic.names import name_key
from tutor.logic.tokens import CLOSING, NAME, Token, tokens_of

_BEFORE_A_TERM, _AFTER_A_TERM = (*CLOSING, ","), (*CLOSING.values(), ",")
_LETTER_THEN_PREDICATE = re.compile(r"[a-z]\d*(?=[A-Z])")
_EQUALS = ("=", "≠")
_LONGEST_JOINED_VARIABLE = 20


def last_uses(tokens: Sequence[Token]) -> dict[str, int]:
    """For each name that stands as a term, the column at which it last does."""
    return {
        name_key(token.text): token.column
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if token.kind == NAME
        and (
            (before.kind in _BEFORE_A_TERM and after.kind in _AFTER_A_TERM)
            or before.kind in _EQUALS
            or after.kind in _EQUALS
        )
    }


def parted(token: Token, uses: dict[str, int]) -> tuple[list[Token], list[Token]]:
    """The variables in the name after a quantifier, and the rest of it. The terms that follow decide."""
    if len(token.text) == 1:
        return [token], []
    variables: list[Token] = []
    text, column = token.text, token.column
    while size := _variable_at(text, token.column, uses, variables):
        variables.append(Token(NAME, text[:size], column))
        text, column = text[size:], column + size
    if not variables:
        # Nothing uses it. Parting `xPx` all the same lets the error say how to write P(x).
        found = _LETTER_THEN_PREDICATE.match(text)
        variables = [Token(NAME, found[0], column) if found else token]
    elif text[:1].islower():  # the y of `∀xyoung(x, y)` belongs to the predicate
        del variables[1:]
    size = sum(len(variable.text) for variable in variables)
    return variables, tokens_of(token.text[size:], token.column + size - 1)


def _variable_at(text: str, column: int, uses: dict[str, int], taken: list[Token]) -> int:
    """The length of the longest start of the text that is used as a term further on; 0 if there is none."""
    for size in (len(text), *range(min(len(text) - 1, _LONGEST_JOINED_VARIABLE), 0, -1)):
        name = text[:size]
        if uses.get(name_key(name), 0) > column and all(name != one.text for one in taken):
            return size
    return 0
