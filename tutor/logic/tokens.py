"""Cuts a formula into tokens, giving each sign one kind however a textbook or a tool spells it."""

import re
import unicodedata
from typing import NamedTuple

NAME, END = "name", "end"
CLOSING = {"(": ")", "[": "]", "{": "}"}
QUANTIFIERS = ("∀", "∃", "∄")

_SPELLINGS = {
    "¬": r"not ~ ∼ ˜ ! - − ￢ \neg \lnot",
    "∧": r"and & && ^ /\ ⋀ · • \land \wedge",
    "∨": r"or | || \/ ⋁ \lor \vee",
    "⊕": r"xor ⊻ \oplus",
    "→": r"-> --> => ==> ⊃ ⇒ ⟶ ⟹ \to \rightarrow \Rightarrow \implies",
    "↔": r"<-> <--> <=> <==> ⟷ ≡ ⇔ ⟺ \leftrightarrow \Leftrightarrow \iff",
    "≠": r"!= \neq \ne",
    "∀": r"forall \forall",
    "∃": r"exists \exists",
}
_KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings.split()}
# A name may hold a hyphen, but not one that starts an arrow.
_TOKEN = re.compile(
    r"(?P<name>[^\W_](?:[\w’'.\u0300-\u036f]|-(?!-?>))*)"
    r"|<--?>|<==?>|--?>|==?>|!=|&&|\|\||/\\|\\/|\\[A-Za-z]+|\S"
)


class Token(NamedTuple):
    kind: str
    text: str
    column: int  # from 1


def tokens_of(text: str, offset: int = 0) -> list[Token]:
    # An accent typed as a combining mark must not make a second name.
    composed = unicodedata.is_normalized("NFC", text)
    return [
        Token(
            _KINDS.get(found[0]) or found.lastgroup or found[0],
            found[0] if composed else unicodedata.normalize("NFC", found[0]),
            offset + found.start() + 1,
        )
        for found in _TOKEN.finditer(text)
    ]
