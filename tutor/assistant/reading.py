"""Reads a formula back in words, by rule, from the meanings of its symbols alone.

It never sees the original sentence, so a wrong translation shows as a different one.
"""

import re
from collections.abc import Mapping, Sequence
from copy import copy

from tutor.assistant.memory import Memory
from tutor.assistant.notation import Notation, words_in
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    Or,
    all_of,
    children,
    opposite,
)
from tutor.wording.text import capitalised

_WORD = re.compile(r"(\w+)")
_ALSO_WORDS = ("a", "e", "i", "o")
# After one of these, a "not" beside the verb might seem to cover only part of the phrase.
_SCOPED = re.compile(
    r"\b(?:e|ed|o|oppure|ma|non|qualche|qualcuno|tutt\w|ogni|sempre|spesso|solo|almeno|deve"
    r"|and|or|but|not|some\w*|all|every\w*|always|often|only|least)\b",
    re.I,
)
_BEFORE_AN_E = re.compile(r"(?<= )e (?=è )")
_AUXILIARY = re.compile(r" (?:is|are|was|were|will)\b")

Pattern = tuple[str | int, ...]  # pieces of text, and the positions of terms


class Reader:
    def __init__(self, memory: Memory) -> None:
        self.say = Messages(memory.lang)
        self.notation = Notation(memory)
        self._names = {self.notation.thing(one.symbol): one.words for one in memory.objects if one.words}
        self._patterns: dict[tuple[str, int], Pattern] = {}
        self._denials: dict[tuple[str, int], Pattern] = {}
        self._hints: dict[str, str] = {}
        for meaning in memory.predicates:
            if (atom := self.notation.declared(meaning.symbol)) and (words := meaning.words.rstrip(".")):
                if pattern := _pattern(words, atom.terms):
                    self._patterns.setdefault((atom.predicate, len(atom.terms)), pattern)
                    if denial := _pattern(meaning.denied, atom.terms):
                        self._denials.setdefault((atom.predicate, len(atom.terms)), denial)
                elif not atom.terms or not set(_WORD.findall(words)) & set(atom.terms):
                    self._hints.setdefault(atom.predicate, words)

    def naming(self, names: Mapping[str, str]) -> "Reader":
        other = copy(self)
        other._names = {**self._names, **names}
        return other

    def name(self, thing: str) -> str:
        return self._names.get(thing) or " ".join(map(capitalised, _spelt_out(thing)))

    def label(self, predicate: str, arity: int) -> str:
        """For a set, a column or an arrow: "is a cat", "knows"."""
        pattern = self._patterns.get((predicate, arity))
        if pattern is None:
            return self._bare(predicate)
        inside = pattern[pattern[0] == 0 : len(pattern) - (arity == 2 and pattern[-1] == 1)]
        return "".join("…" if isinstance(piece, int) else piece for piece in inside).strip() or predicate

    def written(self, text: str) -> str:
        """Of a formula as someone wrote it. Empty where it cannot be read."""
        try:
            claim = self.notation.choice(text)
        except FaultyInput:
            return ""
        if claim is None:
            return self.say("questions.none")
        if claim.possibly:
            return self.say("assistant.read.possibly", said=self.clause(claim.formula))
        return self.sentence(claim.formula)

    def sentence(self, formula: Formula) -> str:
        return f"{capitalised(self.polished(self.clause(formula)))}."

    def polished(self, text: str) -> str:
        return _BEFORE_AN_E.sub("ed ", text) if self.say.lang == "it" else text

    def clause(self, formula: Formula) -> str:
        say = self.say
        if plain := self._plainly(formula):
            return plain
        match formula:
            case Atom():
                return self._atom(formula)
            case Equal(one, other) | Not(Equal(one, other)):
                key = "assistant.read.same" if isinstance(formula, Equal) else "assistant.read.different"
                return say(key, one=self.name(one), other=self.name(other))
            case Not(Atom() as atom) if denied := self._denied(atom):
                return denied
            case Not(body):
                return say("assistant.read.not", said=self._part(body))
            case ForAll(variable, body) | Exists(variable, body):
                key = "assistant.read.every" if isinstance(formula, ForAll) else "assistant.read.some"
                inside = self.naming({variable: variable.upper()})
                return say(key, name=variable.upper(), said=inside.clause(body))
            case And(parts):
                return say("assistant.read.and").join(map(self._part, parts))
            case Or(parts):
                return say("assistant.read.or").join(map(self._part, parts))
            case Implies(condition, consequence):
                return say("assistant.read.if", first=self._side(condition), second=self._side(consequence))
        first, second = map(self._part, children(formula))
        return say(f"assistant.read.{type(formula).__name__.lower()}", first=first, second=second)

    def _plainly(self, formula: Formula) -> str | None:
        """ "All", "no" and "some" with no variable, where each phrase is known with and without its "not"."""
        match formula:
            case ForAll(variable, Implies(first, second)):
                key, parts = "rule", [first, second]
            case Not(Exists(variable, And((*kinds, last)))):
                key, parts = "rule", [all_of(*kinds), opposite(last)]
            case ForAll(variable, body) | Exists(variable, body):
                key, parts = "all" if isinstance(formula, ForAll) else "some", [body]
            case Not(Exists(variable, Atom() as body)):
                key, parts = "none", [body]
            case _:
                return None
        said = [self.said_of(variable, part) for part in parts]
        return self.say(f"reader.plainly.{key}", first=said[0], second=said[-1]) if all(said) else None

    def said_of(self, variable: str, formula: Formula, within: type | None = None) -> str:
        """With no subject. Empty where the phrases are not known in that form."""
        match formula:
            case Atom(name, (term,)) | Not(Atom(name, (term,))) if (
                term == variable and (name, 1) in self._denials
            ):
                pattern = (self._patterns if isinstance(formula, Atom) else self._denials)[name, 1]
                return str(pattern[1]).strip() if len(pattern) == 2 and pattern[0] == 0 else ""
            case Not(Or(parts)):
                return self.said_of(variable, And(tuple(map(opposite, parts))), within)
            case And(parts) | Or(parts) if within in (None, type(formula)):
                said = [self.said_of(variable, part, type(formula)) for part in parts]
                link = self.say("assistant.read.and" if isinstance(formula, And) else "assistant.read.or")
                return link.join(said) if all(said) else ""
        return ""

    def _part(self, formula: Formula) -> str:
        """In brackets, unless it is one clause."""
        plain = isinstance(formula, Atom | Equal) or (
            isinstance(formula, Not)
            and (
                isinstance(formula.body, Equal)
                or (isinstance(formula.body, Atom) and self._denied(formula.body))
            )
        )
        return self.clause(formula) if plain else f"({self.clause(formula)})"

    def _side(self, formula: Formula) -> str:
        """ "If" and "then" already enclose a list, or a denial."""
        return self.clause(formula) if isinstance(formula, And | Or | Not) else self._part(formula)

    def _atom(self, atom: Atom) -> str:
        if pattern := self._patterns.get((atom.predicate, len(atom.terms))):
            return self._filled(pattern, atom)
        return self._unworded(atom, "holds")

    def _unworded(self, atom: Atom, verb: str) -> str:
        """For a predicate whose meaning nobody has given."""
        said = self.say(f"assistant.read.{verb}", words=self._bare(atom.predicate))
        if not atom.terms:
            return said
        key = "assistant.read.of" if len(atom.terms) == 1 else "assistant.read.between"
        return self.say(key, said=said, names=", ".join(map(self.name, atom.terms)))

    def _denied(self, atom: Atom) -> str | None:
        """With "not" beside the verb, where that needs no grammar and can mean only one thing."""
        if denial := self._denials.get((atom.predicate, len(atom.terms))):
            return self._filled(denial, atom)
        pattern = self._patterns.get((atom.predicate, len(atom.terms)))
        if pattern is None:
            return self._unworded(atom, "fails")
        if len(pattern) < 2 or pattern[0] != 0 or not isinstance(rest := pattern[1], str) or rest[0] != " ":
            return None
        if any(isinstance(piece, str) and _SCOPED.search(piece) for piece in pattern):
            return None
        if self.say.lang == "it":
            return self._filled((0, f" non{rest}", *pattern[2:]), atom)
        if self.say.lang == "en" and (verb := _AUXILIARY.match(rest)):
            return self._filled((0, f"{verb[0]} not{rest[verb.end() :]}", *pattern[2:]), atom)
        return None

    def _filled(self, pattern: Pattern, atom: Atom) -> str:
        return "".join(self.name(atom.terms[piece]) if isinstance(piece, int) else piece for piece in pattern)

    def _bare(self, predicate: str) -> str:
        return self._hints.get(predicate) or " ".join(_spelt_out(predicate))


def _spelt_out(symbol: str) -> list[str]:
    """PlaysChess is two words. Rains, Q and P1 are best left as they are."""
    words = words_in(symbol)
    return words if len(words) > 1 and len(words[0]) > 1 else [symbol]


def _pattern(words: str, terms: Sequence[str]) -> Pattern | None:
    """None unless the words have a place for each term, or they would hide who does what to whom."""
    places = {term.casefold(): at for at, term in enumerate(terms)}
    pieces = [piece.casefold() for piece in _WORD.split(words)]
    counts = {term: pieces.count(term) for term in places}
    if len(places) < len(terms) or any(
        n == 0 or (n > 1 and term in _ALSO_WORDS) for term, n in counts.items()
    ):
        return None
    pattern: list[str | int] = []
    for piece in filter(None, _WORD.split(words)):
        if piece.casefold() in places:
            pattern.append(places[piece.casefold()])
        elif pattern and isinstance(pattern[-1], str):
            pattern[-1] += piece
        else:
            pattern.append(piece)
    return tuple(pattern)
