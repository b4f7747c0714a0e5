"""What can be seen to be wrong with a formalisation, without understanding its sentences."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from tutor.assistant.likeness import alike_objects, alike_predicates
from tutor.assistant.memory import CONCLUSION, Memory, Trial
from tutor.assistant.notation import Notation, free_variables, predicates_of
from tutor.assistant.solver import Solver, Watch, lack, timed_reasoner
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message, Messages
from tutor.logic.decide import rule_on
from tutor.logic.formula import Formula, atoms, constants
from tutor.logic.problem import ASKS_WITH_POSSIBLY

# With one of these there is nothing to decide. The others are doubts, which a student may overrule.
_FATAL = ("unread", "syntax", "too_large")
_MOST_SYMBOLS_COMPARED = 200
_LOGICAL_WORDS = frozenset(
    [
        "if",
        "then",
        "unless",
        "only",
        "all",
        "every",
        "some",
        "no",
        "nobody",
        "either",
        "neither",
        "implies",
        "se",
        "tutti",
        "alcuni",
        "nessuno",
    ]
)


@dataclass(frozen=True)
class Finding:
    kind: str
    labels: tuple[str, ...]  # of the sentences at fault
    phrase: Message

    @property
    def is_fatal(self) -> bool:
        return self.kind in _FATAL

    @property
    def may_lie_elsewhere(self) -> bool:
        """In any sentence, or in a rule that goes without saying."""
        return self.kind == "foreign_word" or not self.labels

    def text(self, say: Messages) -> str:
        where = ", ".join(
            say("assistant.label.conclusion") if one == CONCLUSION else one for one in self.labels
        )
        return f"[{where}] {self.phrase.text(say)}" if where else self.phrase.text(say)


def _finding(kind: str, labels: Iterable[str], **values: object) -> Finding:
    return Finding(kind, tuple(dict.fromkeys(labels)), Message(f"assistant.finding.{kind}", **values))


def criticise(memory: Memory, watch: Watch = lambda: None) -> list[Finding]:
    notation = Notation(memory)
    formulas, findings = _parsed(memory, notation)
    findings += [
        *_free_variables(formulas),
        *_arity_clashes(formulas),
        *_misused_words(formulas),
        *_near_duplicates(memory, notation, formulas),
    ]
    if any(finding.is_fatal for finding in findings):
        return findings
    try:
        findings += _in_meaning(Solver(memory, watch))
        findings += filter(None, (_failed(trial, notation, formulas, watch) for trial in memory.trials))
    except FaultyInput as fault:
        findings.append(_finding("too_large", (), fault=fault))
    return findings


def _parsed(memory: Memory, notation: Notation) -> tuple[dict[str, Formula], list[Finding]]:
    formulas, findings, options = {}, [], memory.labelled_options
    for label, statement in memory.statements.items():
        try:
            if not statement.formula:
                findings.append(_finding("unread", [label]))
            elif label not in options:
                formulas[label] = notation.formula(statement.formula)
            elif claim := notation.choice(statement.formula):
                formulas[label] = claim.formula
                if claim.possibly and memory.ask not in ASKS_WITH_POSSIBLY:
                    findings.append(_finding("possibly", [label]))
        except FaultyInput as fault:
            findings.append(_finding("syntax", [label], fault=fault))
    return formulas, findings


def _free_variables(formulas: Mapping[str, Formula]) -> Iterator[Finding]:
    for label, formula in formulas.items():
        if names := free_variables(formula):
            yield _finding("free_variable", [label], name=names[0])


def _arity_clashes(formulas: Mapping[str, Formula]) -> Iterator[Finding]:
    uses: dict[str, dict[int, str]] = {}
    for label, formula in formulas.items():
        for atom in atoms(formula):
            uses.setdefault(atom.predicate, {}).setdefault(len(atom.terms), label)
    for name, arities in uses.items():
        if len(arities) > 1:
            first, second, *_ = arities
            yield _finding("arity", arities.values(), name=name, first=first, second=second)


def _misused_words(formulas: Mapping[str, Formula]) -> Iterator[Finding]:
    """`If(rains, wet)` is a sound atom, and says nothing of the rain."""
    things = {name.casefold() for name in constants(*formulas.values())}
    for label, formula in formulas.items():
        for atom in atoms(formula):
            if atom.predicate.casefold() in _LOGICAL_WORDS:
                yield _finding("logical_word", [label], name=atom.predicate)
            elif not atom.terms and atom.predicate.casefold() in things:
                yield _finding("thing_as_statement", [label], name=atom.predicate)


def _near_duplicates(
    memory: Memory, notation: Notation, formulas: Mapping[str, Formula]
) -> Iterator[Finding]:
    declared = ((notation.declared(meaning.symbol), meaning.words) for meaning in memory.predicates)
    words = {atom.predicate: (atom.terms, said.casefold()) for atom, said in declared if atom and said}

    def same_predicate(one: str, other: str) -> bool:
        return alike_predicates(one, other) or (one in words and words[one] == words.get(other))

    def pairs(
        symbols: Callable[[Formula], Iterable[str]], alike: Callable[[str, str], bool]
    ) -> Iterator[Finding]:
        first_use: dict[str, str] = {}
        for label, formula in formulas.items():
            first_use |= {name: label for name in symbols(formula) if name not in first_use}
        for one, other in combinations(list(first_use)[:_MOST_SYMBOLS_COMPARED], 2):
            if alike(one, other):
                yield _finding("near_duplicate", [first_use[one], first_use[other]], one=one, other=other)

    yield from pairs(predicates_of, same_predicate)
    yield from pairs(constants, alike_objects)


def _in_meaning(solver: Solver) -> Iterator[Finding]:
    if solver.clash:
        yield _finding("inconsistent", solver.clash, count=len(solver.clash))
    elif solver.claims and not lack(solver.memory):
        yield from _foreign_words(solver)
        if not solver.decision.certain:
            yield _finding("unsettled", ())


def _foreign_words(solver: Solver) -> Iterator[Finding]:
    """A wrong option often brings a word of its own, so options are at fault only if they all do."""
    options = [label for label in solver.claims if label != CONCLUSION]
    judged = options if options and solver.memory.ask != "missing-premise" else [CONCLUSION]
    known = predicates_of(*(formula for label, formula in solver.formulas.items() if label not in judged))
    foreign = [
        [name for name in predicates_of(solver.claims[label]) if name not in known] for label in judged
    ]
    # Where the answer does not turn on the new word, as in "A or B" from A, there is no harm in it.
    settled = not solver.options and solver.decision.answer != "uncertain"
    if known and all(foreign) and not settled:
        yield _finding("foreign_word", judged[:1], name=foreign[0][0])


def _failed(
    trial: Trial, notation: Notation, formulas: Mapping[str, Formula], watch: Watch
) -> Finding | None:
    """A test that cannot be read, or that is about other words, says nothing of the formula."""
    try:
        given, claim = [notation.formula(text) for text in trial.given], notation.formula(trial.claim)
    except FaultyInput:
        return None
    tested = formulas.get(trial.label)
    if tested is None or not set(predicates_of(claim, *given)) <= set(predicates_of(tested)):
        return None
    ruling = rule_on([tested, *given], claim, timed_reasoner([tested, *given, claim], watch)[0])
    if ruling.verdict == trial.expected or not ruling.certain:
        return None
    expected, found = (Message(f"assistant.outcome.{one}") for one in (trial.expected, ruling.verdict))
    told = " ∧ ".join(trial.given) or "–"
    return _finding(
        "failed_test", [trial.label], given=told, claim=trial.claim, expected=expected, found=found
    )
