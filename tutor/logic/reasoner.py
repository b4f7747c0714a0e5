"""Answers many queries about one set of formulas."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count, islice

from tutor.logic.bounds import enough_unnamed
from tutor.logic.domain import Domain
from tutor.logic.effort import FOR_QUESTIONS, Budget, Effort, OutOfSteps, TooLarge
from tutor.logic.formula import Atom, Formula, constants
from tutor.logic.normal_form import Node, normal_forms
from tutor.logic.refutation import Refutation
from tutor.logic.scenario import Scenario, holds

# Numbers of unnamed things. Few sizes are tried, so that queries share their groundings.
_SIZES = (2, 4, 8, 12, 16, 24, 32, 48, 64)
_SMALL = 4
_FEW_NAMES = 2
_RECALLED = 128  # earlier searches that a new one is compared with

_Sentence = tuple[Node, Node]  # the normal form of what is asserted, and that of its negation


@dataclass(frozen=True)
class Finding:
    """A scenario that is found is real. `certain` is false where none was found, yet one may exist."""

    satisfiable: bool
    certain: bool


_FOUND, _IMPOSSIBLE, _NOT_FOUND = Finding(True, True), Finding(False, True), Finding(False, False)


class Reasoner:
    """Every constant of `formulas` exists in every query, and a query may mention no other.

    A formula is grounded when it is first asked about; after that it is only switched on or off.
    """

    def __init__(self, formulas: Iterable[Formula], effort: Effort = FOR_QUESTIONS) -> None:
        self._formulas = tuple(formulas)
        self._constants = constants(*self._formulas)
        self._effort = effort
        # Hashing a formula walks all of it, so the usual case is looked up by identity.
        self._forms = {id(formula): normal_forms(formula) for formula in self._formulas}
        self._domains: dict[int, Domain] = {}
        self._searches: dict[frozenset[_Sentence], tuple[Finding, int]] = {}

    def check(self, true: Iterable[Formula], false: Iterable[Formula] = ()) -> Finding:
        """Is there a scenario in which these are true and those are false?"""
        return self._search(self._sentences(true, false))[0]

    def scenario(
        self, true: Iterable[Formula], false: Iterable[Formula] = (), *, prefer: Sequence[Formula] = ()
    ) -> Scenario | None:
        """The one scenario with the most of `prefer` true, then the fewest things, then the fewest facts."""
        true, false = list(true), list(false)
        if not self.check(true, false).satisfiable:
            return None
        true += self._most_that_fit(prefer, true, false)
        sentences = self._sentences(true, false)
        unnamed = self._fewest_unnamed(sentences)
        domain = Domain(self._constants, unnamed, exactly=True)
        for literal in self._literals(domain, sentences, self._ample_budget()):
            domain.circuit.forbid(-literal)
        spare_names = (name for number in count(1) if (name := f"p{number}") not in self._constants)
        things = (*self._constants, *islice(spare_names, unnamed))
        facts = (Atom(name, tuple(things[term] for term in terms)) for name, terms in domain.fewest_facts())
        found = Scenario(things, frozenset(facts))
        if not all(holds(each, found) for each in true) or any(holds(each, found) for each in false):
            raise AssertionError(f"clingo and the evaluator disagree on {found}")
        return found

    def needed(
        self, candidates: Sequence[Formula], true: Iterable[Formula] = (), false: Iterable[Formula] = ()
    ) -> tuple[int, ...]:
        """Positions of candidates that are certainly impossible with the rest, and none of which is spare.

        Each is dropped in turn, from the first, if it can be. All stay if they are not impossible.
        """
        given, sentences = self._sentences(true, false), self._sentences(candidates, ())
        kept = list(range(len(candidates)))
        for dropped in range(len(candidates)):
            others = [position for position in kept if position != dropped]
            if self._search([*given, *(sentences[position] for position in others)])[0] == _IMPOSSIBLE:
                kept = others
        return tuple(kept)

    def _sentences(self, true: Iterable[Formula], false: Iterable[Formula]) -> list[_Sentence]:
        forms = self._forms
        asserted = [forms.get(id(formula)) or normal_forms(formula) for formula in true]
        denied = [forms.get(id(formula)) or normal_forms(formula) for formula in false]
        return asserted + [(negation, node) for node, negation in denied]

    def _search(self, sentences: Sequence[_Sentence]) -> tuple[Finding, int]:
        """The finding, and the size of the domain that holds a scenario."""
        query = frozenset(sentences)
        if query not in self._searches:
            self._searches[query] = self._implied(query) or self._search_afresh(sentences)
        return self._searches[query]

    def _implied(self, query: frozenset[_Sentence]) -> tuple[Finding, int] | None:
        """A scenario suits fewer sentences too, and a contradiction stays among more."""
        for earlier, outcome in islice(reversed(self._searches.items()), _RECALLED):
            if (outcome[0] is _FOUND and query <= earlier) or (
                outcome[0] is _IMPOSSIBLE and query >= earlier
            ):
                return outcome
        return None

    def _search_afresh(self, sentences: Sequence[_Sentence]) -> tuple[Finding, int]:
        """Takes turns between a larger domain and a deeper refutation, since either may settle it."""
        effort, nodes = self._effort, [node for node, _ in sentences]
        enough = enough_unnamed(nodes)
        refutation: Refutation | None = None
        budget = self._ample_budget()
        for turn, size in enumerate(self._sizes(enough)):
            if turn == 1:
                budget = Budget(effort, effort.steps)
            if turn >= 1:
                budget.conflicts = effort.conflicts
            try:
                domain = self._domain(size)
                outcome = domain.circuit.satisfiable(self._literals(domain, sentences, budget), budget)
            except OutOfSteps:
                if turn == 0:
                    raise TooLarge("logic.too_large", limit=effort.first_steps) from None
                break
            if outcome:
                return _FOUND, size
            if outcome is False and size >= enough:
                return _IMPOSSIBLE, size
            # Among few names, a slightly larger domain is cheaper than a refutation that may fail.
            if enough > _SMALL and (size >= _SMALL or len(self._constants) > _FEW_NAMES):
                refutation = refutation or self._refutation(nodes)
                if not refutation.exhausted and refutation.deepen():
                    return _IMPOSSIBLE, size
        refutation = refutation or self._refutation(nodes)
        while not refutation.exhausted:
            if refutation.deepen():
                return _IMPOSSIBLE, 0
        return _NOT_FOUND, 0

    def _sizes(self, enough: float) -> Iterator[int]:
        if enough == 0 and self._constants and _SIZES[0] not in self._domains:
            yield 0
            return
        most = int(enough) if enough <= _SIZES[-1] else self._effort.unnamed
        for size in _SIZES:
            yield size if size <= _SMALL else min(size, most)
            if size >= most:
                return

    def _domain(self, unnamed: int) -> Domain:
        if unnamed not in self._domains:
            self._domains[unnamed] = Domain(self._constants, unnamed)
        return self._domains[unnamed]

    def _refutation(self, nodes: Sequence[Node]) -> Refutation:
        return Refutation(self._constants, nodes, Budget(self._effort, self._effort.steps))

    def _ample_budget(self) -> Budget:
        return Budget(self._effort, self._effort.first_steps)

    @staticmethod
    def _literals(domain: Domain, sentences: Sequence[_Sentence], budget: Budget) -> list[int]:
        return [domain.sentence(node, negation, budget) for node, negation in sentences]

    def _most_that_fit(
        self, wishes: Sequence[Formula], true: Sequence[Formula], false: Sequence[Formula]
    ) -> Sequence[Formula]:
        def fit(*some: Formula) -> bool:
            return self.check([*true, *some], false).satisfiable

        if fit(*wishes):
            return wishes
        possible = [wish for wish in dict.fromkeys(wishes) if fit(wish)]
        groups = (some for size in range(len(possible), -1, -1) for some in combinations(possible, size))
        return next(some for some in groups if fit(*some))

    def _fewest_unnamed(self, sentences: Sequence[_Sentence]) -> int:
        size = self._search(sentences)[1]
        domain = self._domain(size)
        literals = self._literals(domain, sentences, self._ample_budget())
        for unnamed in range(0 if self._constants else 1, size):
            if domain.circuit.satisfiable([*literals, domain.at_most(unnamed)], self._ample_budget()):
                return unnamed
        return size
