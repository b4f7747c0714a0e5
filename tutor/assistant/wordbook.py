"""The words of a working memory, as the sentence patterns need them; and new ones that a student types."""

from dataclasses import replace
from itertools import count

from tutor.assistant.memory import Meaning, Memory, one_line
from tutor.assistant.notation import Notation, atom_of, free_variables, predicates_of
from tutor.assistant.reading import Reader
from tutor.authoring.draft import ascii_words
from tutor.authoring.workbench import Vocabulary
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.logic.formula import atoms, constants
from tutor.logic.names import name_key
from tutor.wording.lexicon import TRUTHFUL

KINDS = ("name", "property", "event", "relation")
MAX_WORDS_LENGTH = 80
_SHAPES = {"property": ("(x)", "x {}"), "event": ("", "{}"), "relation": ("(x, y)", "x {} y")}
_RESERVED = ("not", "and", "or", "xor", "forall", "exists", "none", "possibly")
_ARTICLES = ("e", "un", "uno", "una", "il", "lo", "la", "l", "is", "a", "an", "the")


def with_starters(memory: Memory) -> Memory:
    """With a few words on loan, so that every pattern can be tried. A text borrows only what it lacks."""
    say, pasted = Messages(memory.lang), any(one.text for one in memory.statements.values())
    lacking = [kind for kind in KINDS if not (pasted and _offered(vocabulary_of(memory), kind))]
    for kind in lacking:
        for words in say(f"assistant.starter.{kind}").split("; "):
            memory, _ = with_word(memory, kind, words)
    # The pattern "X says that Y" brings a predicate of its own.
    truthful = Meaning(f"{TRUTHFUL}(x)", say("assistant.starter.truthful"))
    known = any(meaning.symbol == truthful.symbol for meaning in memory.predicates)
    return memory if known else replace(memory, predicates=(*memory.predicates, truthful))


def with_borrowed(memory: Memory, lender: Memory, *symbols: str) -> Memory:
    """With the meanings from `lender` that its formulas use, and those of `symbols`."""
    formulas = Notation(memory).readable
    used = set(map(name_key, (*symbols, *predicates_of(*formulas), *constants(*formulas))))

    def completed(own: tuple[Meaning, ...], lent: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
        return (
            *own,
            *(one for one in lent if one not in own and name_key(one.symbol.partition("(")[0]) in used),
        )

    return replace(
        memory,
        predicates=completed(memory.predicates, lender.predicates),
        objects=completed(memory.objects, lender.objects),
    )


def _offered(words: Vocabulary, kind: str) -> dict[str, str]:
    return dict(zip(KINDS, (words.people, words.properties, words.events, words.relations), strict=True))[
        kind
    ]


def with_word(memory: Memory, kind: str, typed: str) -> tuple[Memory, str]:
    """Gives the word's symbol too. A word that is already there is not added again."""
    words = one_line(typed).rstrip(".")
    if not any(map(str.isalnum, words)) or len(words) > MAX_WORDS_LENGTH:
        raise FaultyInput("assistant.word.needed", limit=MAX_WORDS_LENGTH)
    known = vocabulary_of(memory)
    offered = _offered(known, kind)
    if same := next(
        (symbol for symbol, said in offered.items() if said.casefold() == words.casefold()), None
    ):
        return memory, same
    taken = {*known.people, *known.properties, *known.events, *known.relations}
    symbol = new_symbol(words, kind, set(map(name_key, taken)))
    if kind == "name":
        return replace(memory, objects=(*memory.objects, Meaning(symbol, words))), symbol
    terms, frame = _SHAPES[kind]
    return replace(
        memory, predicates=(*memory.predicates, Meaning(symbol + terms, frame.format(words)))
    ), symbol


def new_symbol(words: str, kind: str, taken: set[str], most_words: int = 3) -> str:
    taken = {*taken, *_RESERVED, *"uvwxyz"}
    parts = [part.lower() for part in ascii_words(words)]
    telling = ([part for part in parts if part not in _ARTICLES] or parts or ["p"])[:most_words]
    stem = "_".join(telling) if kind == "name" else "".join(map(str.capitalize, telling))
    spellings = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(symbol for symbol in spellings if name_key(symbol) not in taken)


def vocabulary_of(memory: Memory) -> Vocabulary:
    """What is declared, and what the formulas use without declaring it."""
    reader = Reader(memory)
    notation, formulas = reader.notation, reader.notation.readable
    declared = filter(None, (notation.declared(meaning.symbol) for meaning in memory.predicates))
    shapes = dict.fromkeys((atom.predicate, len(atom.terms)) for atom in (*declared, *atoms(*formulas)))
    loose = {name for formula in formulas for name in free_variables(formula)}
    objects = filter(None, (atom_of(meaning.symbol) for meaning in memory.objects))
    names = [*(notation.thing(atom.predicate) for atom in objects if not atom.terms), *constants(*formulas)]

    def taking(arity: int) -> dict[str, str]:
        return {name: reader.label(name, arity) for name, terms in shapes if terms == arity}

    people = {name: reader.name(name) for name in names if name not in loose and name not in ("x", "y")}
    return Vocabulary(people, taking(1), taking(0), taking(2))
