"""The search's view of a formula, which remembers what has been worked out about it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    children,
)

ATOM = "atom"
QUANTIFIERS = ("∀", "∃")
_SIGNS = {Not: "¬", And: "∧", Or: "∨", Xor: "⊕", Implies: "→", Iff: "↔"}


class Claim:
    """`label` is the predicate of an atom ("=" for an equality), or the variable of a quantifier."""

    def __init__(
        self, sign: str, parts: tuple[Claim, ...] = (), label: str = "", terms: tuple[str, ...] = ()
    ) -> None:
        self.sign, self.parts, self.label, self.terms = sign, parts, label, terms
        self._instances: dict[str, Claim] = {}

    @cached_property
    def key(self) -> str:
        """The same for claims that differ only in the order within ∧, ∨ and =, or in variables' names."""
        if self.sign == ATOM:
            return f"{self.label}({','.join(sorted(self.terms) if self.label == '=' else self.terms)})"
        if self.sign in QUANTIFIERS:
            return f"{self.sign}[{self.instance(f'#{self.height}').key}]"
        keys = [part.key for part in self.parts]
        return f"{self.sign}[{' '.join(sorted(keys) if self.sign in '∧∨' else keys)}]"

    @cached_property
    def height(self) -> int:
        """How many quantifiers stand inside one another."""
        return max([part.height for part in self.parts], default=0) + (self.sign in QUANTIFIERS)

    @cached_property
    def opposite(self) -> Claim:
        return self.parts[0] if self.sign == "¬" else Claim("¬", (self,))

    @property
    def atom(self) -> Claim | None:
        """The atom, if this affirms or denies one."""
        inner = self.parts[0] if self.sign == "¬" else self
        return inner if inner.sign == ATOM else None

    @cached_property
    def leaves(self) -> tuple[Claim, ...]:
        """The distinct atoms and quantified claims that the connectives join."""
        if self.sign == ATOM or self.sign in QUANTIFIERS:
            return (self,)
        return tuple({leaf.key: leaf for part in self.parts for leaf in part.leaves}.values())

    @cached_property
    def predicates(self) -> tuple[str, ...]:
        if self.sign == ATOM:
            return (self.label,)
        return tuple(dict.fromkeys(name for part in self.parts for name in part.predicates))

    @cached_property
    def names(self) -> frozenset[str]:
        """Those that no quantifier of this claim binds."""
        found = frozenset(self.terms).union(*[part.names for part in self.parts])
        return found - {self.label} if self.sign in QUANTIFIERS else found

    def instance(self, name: str) -> Claim:
        if name not in self._instances:
            self._instances[name] = self.parts[0].renamed({self.label: name})
        return self._instances[name]

    def renamed(self, names: Mapping[str, str]) -> Claim:
        if self.sign == ATOM:
            terms = tuple([names.get(term, term) for term in self.terms])
            return self if terms == self.terms else Claim(ATOM, (), self.label, terms)
        label = self.label
        if self.sign in QUANTIFIERS:
            names = {old: new for old, new in names.items() if old in self.names}
            if not names:
                return self
            # A constant may be spelt like the variable, which must not capture it.
            while label in names.values() or label in self.names:
                label += "'"
            names[self.label] = label
        return Claim(self.sign, tuple([part.renamed(names) for part in self.parts]), label)

    def formula(self) -> Formula:
        parts = [part.formula() for part in self.parts]
        if self.sign == ATOM:
            return Equal(*self.terms) if self.label == "=" else Atom(self.label, self.terms)
        if self.sign in QUANTIFIERS:
            return (ForAll if self.sign == "∀" else Exists)(self.label, parts[0])
        if self.sign in "∧∨":
            return (And if self.sign == "∧" else Or)(tuple(parts))
        if self.sign == "¬":
            return Not(parts[0])
        return (Xor if self.sign == "⊕" else Implies if self.sign == "→" else Iff)(*parts)


def joined(sign: str, *parts: Claim, label: str = "") -> Claim:
    """No ∧ stands directly inside ∧, nor ∨ inside ∨."""
    if sign not in "∧∨":
        return Claim(sign, parts, label)
    flat = tuple([member for part in parts for member in (part.parts if part.sign == sign else (part,))])
    return flat[0] if len(flat) == 1 else Claim(sign, flat)


def equal(one: str, other: str) -> Claim:
    return Claim(ATOM, (), "=", (one, other))


def claim_of(formula: Formula) -> Claim:
    match formula:
        case Atom(predicate, terms):
            return Claim(ATOM, (), predicate, terms)
        case Equal(left, right):
            return equal(left, right)
        case ForAll(variable, body) | Exists(variable, body):
            return Claim("∀" if isinstance(formula, ForAll) else "∃", (claim_of(body),), variable)
    return joined(_SIGNS[type(formula)], *map(claim_of, children(formula)))
