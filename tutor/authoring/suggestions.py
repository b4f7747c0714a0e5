"""Options for a draft: wrong ones that a known mistake leads to, and right ones where it has none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice, permutations
from operator import itemgetter
from random import Random

from tutor.authoring.draft import Draft
from tutor.authoring.workbench import Workbench
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise, Worded
from tutor.explain.misreadings import contraposed, misreadings, reversed_rule, wrong_negations
from tutor.explain.mistakes import Diagnosis
from tutor.logic.formula import Atom, Formula, Implies, Not, atoms, constants
from tutor.logic.idioms import affirmed, every, negated, some
from tutor.logic.printer import show
from tutor.logic.reasoner import Reasoner
from tutor.logic.shape import unordered
from tutor.questions.formulas.casting import laws_of
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.questions.formulas.writing import Writer
from tutor.questions.templates.template_format import SentenceEntry
from tutor.wording.grammar import grammar_for

_MOST_TRIED, _MOST_RIGHT, _MOST_WRONG = 120, 3, 10


@dataclass(frozen=True)
class Suggestion:
    entry: SentenceEntry
    text: str
    right: bool
    mistake: str | None = None


def suggestions(bench: Workbench) -> list[Suggestion]:
    """Raises FaultyInput where the premises do not allow any."""
    draft = bench.draft

    def read(entries: Sequence[SentenceEntry]) -> list[Sentence]:
        return list(filter(None, map(bench.read, entries)))

    premises, present = read(draft.premises), read(draft.options)
    statement = next(iter(read(draft.statement)), None) if draft.needs_statement else None
    told = [one.formula for one in (*premises, *([statement] if statement else []))]
    if not told or (draft.needs_statement and not statement):
        raise FaultyInput("authoring.nothing_to_go_on")
    seen = {unordered(affirmed(formula)) for formula in (*told, *(one.formula for one in present))}
    fresh = {unordered(affirmed(formula)): formula for formula in islice(_candidates(told), _MOST_TRIED)}
    candidates = [Sentence(formula) for shape, formula in fresh.items() if shape not in seen]
    everything = [*told, *(one.formula for one in present)]
    symbols = dict.fromkeys((*constants(*everything), *(atom.predicate for atom in atoms(*everything))), ())
    sketch = Sketch(symbols, draft.ask, tuple(premises), (*candidates, *present), statement)
    cast = bench.cast_of(sketch)
    laws = (
        *(one.formula for one in read([SentenceEntry(formula=law) for law in draft.laws])),
        *laws_of(cast),
    )
    judge, grammar, say = (
        Judge(sketch, laws),
        grammar_for(bench.lang, bench.lexicon.verbs),
        Messages(bench.lang),
    )
    judge.check_premises()
    writer = Writer(sketch, cast, bench.theme.place, grammar, say, Random(0))
    story = tuple(writer.worded(str(number), one) for number, one in enumerate(premises, 1))
    exercise = Exercise(draft.ask, cast, story, laws, writer.worded("", statement) if statement else None, ())
    reasoner = Reasoner([*exercise.formulas, *(one.formula for one in candidates)])

    def mistake_behind(claim: Worded) -> str | None:
        scenario = None
        if draft.ask == "missing-premise" and statement:  # its mistakes are told apart by the counterexample
            scenario = reasoner.scenario([*exercise.given, claim.formula], [statement.formula])
        mistake = Diagnosis(replace(exercise, claims=(claim,)), reasoner, grammar, say).of(claim, scenario)
        return mistake.id if mistake else None

    # A key that holds with a premise left out would miss the point of the question.
    with_fewer = [
        Judge(replace(sketch, premises=(*premises[:at], *premises[at + 1 :])), laws)
        for at in range(len(premises))
    ]
    right, wrong = [], []
    for candidate in candidates:
        with suppress(FaultyInput):  # it would be unfair, or has no sentence
            judge.check_fair(candidate)
            claim, entry = writer.worded("A", candidate), SentenceEntry(formula=show(candidate.formula))
            if judge.fits(candidate):
                right.append(
                    (sum(one.fits(candidate) for one in with_fewer), Suggestion(entry, claim.text, True))
                )
            else:
                wrong.append(Suggestion(entry, claim.text, False, mistake_behind(claim)))
    keys = [one for _, one in sorted(right, key=itemgetter(0))][:_MOST_RIGHT]
    if draft.ask != "how-many":
        if any(map(judge.fits, present)):
            keys = []
        if len(present) == len(draft.options):  # "none of the others" is not there yet
            is_key = not keys and not any(map(judge.fits, present))
            none = Suggestion(SentenceEntry(formula="none"), say("questions.none"), is_key)
            (keys if is_key else wrong).append(none)
    named, unnamed = [one for one in wrong if one.mistake], [one for one in wrong if not one.mistake]
    return [*keys, *[*_most_varied(named), *unnamed][:_MOST_WRONG]]


def ticked_at_first(found: Sequence[Suggestion], draft: Draft) -> dict[int, bool]:
    """One right option, and wrong ones until there are enough."""
    right = [at for at, one in enumerate(found) if one.right][:1]
    wrong = [at for at, one in enumerate(found) if not one.right]
    wanted = [*right, *wrong][: max(len(right), draft.options_needed - len(draft.options))]
    return {at: at in wanted for at in range(len(found))}


def _most_varied(wrong: list[Suggestion]) -> list[Suggestion]:
    """One of each mistake, before a second of any."""
    ranks = [sum(earlier.mistake == one.mistake for earlier in wrong[:at]) for at, one in enumerate(wrong)]
    return [wrong[at] for at in sorted(range(len(wrong)), key=ranks.__getitem__)]


def _candidates(told: Sequence[Formula]) -> Iterator[Formula]:
    """What each sentence is misread as; then the simple things that can be said with the same words."""
    for formula in reversed(told):
        plain = affirmed(formula)
        if converse := reversed_rule(plain):
            yield from (converse, contraposed(converse), contraposed(plain))
        yield from (plain, negated(formula))
        yield from (slip.believed for slip in chain(misreadings(formula), wrong_negations(formula)))
    names = constants(*told)
    properties = list(dict.fromkeys(atom.predicate for atom in atoms(*told) if len(atom.terms) == 1))
    facts = [atom for atom in atoms(*told) if set(atom.terms) <= set(names)]
    for fact in dict.fromkeys([*facts, *(Atom(one, (name,)) for name in names for one in properties)]):
        yield from (fact, Not(fact))
    general = [Atom(one, ("x",)) for one in properties] if len(facts) < len(atoms(*told)) else []
    for one, other in permutations(general, 2):
        yield from (every(one, other), some(one, other), every(one, Not(other)), some(one, Not(other)))
    for one, other in permutations([] if general else facts, 2):
        yield from (Implies(one, other), Implies(one, Not(other)), Implies(Not(one), Not(other)))
