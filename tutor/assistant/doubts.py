"""What the reader cannot settle by itself, and the working memory that each set of answers leads to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, replace
from itertools import combinations, dropwhile
from typing import Literal

from tutor.assistant.granted import granted_by
from tutor.assistant.memory import Memory
from tutor.assistant.reading import Reader
from tutor.assistant.symbols import Symbols
from tutor.base.messages import Messages
from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    all_of,
    atoms,
    children,
    constants,
    opposite,
    with_atoms,
)
from tutor.logic.idioms import conjuncts, existential_imports
from tutor.logic.printer import show
from tutor.logic.problem import ASKS_WITH_STATEMENT, Choice, Claim
from tutor.logic.reasoner import Reasoner
from tutor.wording.reader.attempt import Fork
from tutor.wording.reader.evident import Evident, places_of, properties
from tutor.wording.reader.frames import Voices
from tutor.wording.reader.likeness import may_be_linked
from tutor.wording.reader.matching import Matching
from tutor.wording.reader.passage import LANGUAGES, Passage
from tutor.wording.reader.phrases import COMPARED, NOBODY, SETTINGS
from tutor.wording.reader.stems import Stems
from tutor.wording.text import capitalised

Answer = Literal["usual", "other", "same", "opposite"]
_MOST_IN_A_SHORT_QUESTION = 4  # premises


@dataclass(frozen=True)
class TwoReadings:
    label: str
    fork: Fork


@dataclass(frozen=True)
class TwoPhrases:
    one: str
    other: str


@dataclass(frozen=True)
class Existence:
    """Whether "all A" says that there is an A, as it does in some books."""


@dataclass(frozen=True)
class Everyone:
    """Whether all whom the question speaks of are of a kind: "if a student studies…; Ada studies"."""

    kind: str


Doubt = TwoReadings | TwoPhrases | Existence | Everyone
Answers = Mapping[Doubt, Answer]


def other_answers(doubt: Doubt) -> tuple[Answer, ...]:
    if isinstance(doubt, TwoPhrases):
        return ("same",) if doubt.one.startswith("@") else ("same", "opposite")
    return ("other",)


class Readings:
    def __init__(
        self, memory: Memory, voices: Voices, *, skims: bool = False, shortens: bool = False
    ) -> None:
        self._memory, stems = memory, Stems(LANGUAGES[memory.lang])
        self._premises = {label: one.text for label, one in memory.labelled_premises.items()}
        self._none = [
            label for label, one in memory.labelled_options.items() if stems.is_none_of_them(one.text)
        ]
        left_open = {
            label: said
            for label, one in memory.labelled_options.items()
            if (said := stems.left_open(one.text))
        }
        claims = left_open | {
            label: one.text
            for label, one in memory.statements.items()
            if label not in self._premises and label not in self._none and label not in left_open
        }
        self._passage = Passage(memory.lang, self._premises, claims, memory.labelled_options, skims=skims)
        found = {label: self._passage.read(label) for label in (*self._premises, *claims)}
        if memory.ask in ("negation", "equivalent"):  # against a rule, "si può" says that there is a case
            found |= {
                label: replace(one, claim=Claim(one.claim.formula))
                for label, one in found.items()
                if one
                and label in claims
                and (
                    _denies_a_rule(one.claim)
                    or (
                        label in memory.labelled_options
                        and LANGUAGES[memory.lang].is_possible_to.match(claims[label])
                    )
                )
            }
        may_say_might = {} if memory.ask in ASKS_WITH_STATEMENT else memory.labelled_options
        self._usual = {
            label: one
            for label, one in found.items()
            if one and (label in may_say_might or not one.claim.possibly)
        }
        formulas = {label: one.claim.formula for label, one in self._usual.items()}
        evident = Evident(self._passage.book, formulas, self._premises)
        self._evident: dict[TwoPhrases, Answer] = {
            **{TwoPhrases(*pair): "same" for pair in evident.same(*voices)},
            **{TwoPhrases(*pair): "opposite" for pair in evident.opposite()},
        }
        self._restated = dict(evident.restated())
        formulas = {label: self._evidently(one.claim).formula for label, one in self._usual.items()}
        given = formulas.keys() - memory.labelled_options.keys()
        self._matching = Matching(self._passage.book, formulas, given, shortens=shortens)
        self._usual = {
            label: replace(one, claim=self._settled(one.claim)) for label, one in self._usual.items()
        }
        # Anything new is possible, so a "might" says nothing unless it is in the premises' own words.
        stated = properties(one.claim.formula for at, one in self._usual.items() if at in self._premises)
        self._usual = {
            label: one
            for label, one in self._usual.items()
            if not one.claim.possibly or set(properties([one.claim.formula])) <= set(stated)
        }
        self._open: list[str] = []
        self._undecided: dict[str, Claim] = {}  # what "none of the others" stands for
        for label in left_open:
            self._leave_open(label)

    def _settled(self, claim: Claim) -> Claim:
        claim = self._evidently(claim)
        return replace(claim, formula=self._matching.matched(claim.formula))

    def _evidently(self, claim: Claim) -> Claim:
        claim = replace(claim, formula=with_atoms(claim.formula, lambda one: self._restated.get(one, one)))
        for pair, answer in self._evident.items():
            claim = _merged(claim, pair, answer)
        return claim

    def _leave_open(self, label: str) -> None:
        """ "Non si può stabilire se P" is "none of the others" where those include P and its negation."""
        memory = self._memory
        if not (about := self._usual.pop(label, None)) or memory.ask != "follows" or memory.tallies:
            return
        formula, others = about.claim.formula, [at for at in memory.labelled_options if at != label]
        offered = [self._usual[at].claim for at in others if at in self._usual]
        if len(offered) == len(others) and Claim(formula) in offered and Claim(opposite(formula)) in offered:
            self._none.append(label)
            self._undecided[label] = Claim(formula)
        elif all(one.predicate in self._passage.book.stated for one in atoms(formula)):
            self._usual[label] = replace(about, claim=Claim(formula, possibly=True))
            self._open.append(label)

    def _twofold(
        self, claims: Mapping[str, Claim], granted: Iterable[Formula]
    ) -> Iterator[tuple[str, Claim]]:
        """An option may say two things, and a claim holds one: the first if it fails, or else the rest."""
        given = [*(one.formula for label, one in claims.items() if label in self._premises), *granted]

        def can(formula: Formula) -> bool:
            return Reasoner([*given, formula]).check([*given, formula]).satisfiable

        for label, claim in claims.items():
            if label in self._open and can(claim.formula):  # each side is possible
                yield label, Claim(opposite(claim.formula), possibly=True)
            elif self._usual[label].affirms_first and can(Not(first := _first_half(claim.formula))):
                yield label, Claim(first)

    def memory(self, answers: Answers) -> Memory:
        claims = {label: self._claim(label, answers) for label in self._usual}
        for doubt, answer in answers.items():
            if isinstance(doubt, TwoPhrases) and answer != "usual":
                claims = {label: _merged(one, doubt, answer) for label, one in claims.items()}
        formulas = [one.formula for one in claims.values()]
        say = Messages(self._memory.lang)
        granted = granted_by(formulas, self._passage.book, say)
        if answers.get(Existence()) == "other":
            granted |= dict.fromkeys(self._imports(claims), say("reader.granted.existence"))
        for doubt, answer in answers.items():
            if isinstance(doubt, Everyone) and answer == "other":
                granted[ForAll("x", Atom(doubt.kind, ("x",)))] = say("reader.granted.existence")
        formulas += granted
        halves = dict(self._twofold(claims, granted))
        choices: dict[str, Choice] = {**claims, **halves, **dict.fromkeys(self._none)}
        is_complete = len(choices) == len(self._memory.statements)
        symbols = Symbols(self._passage.book, formulas, is_complete=is_complete)
        twofold = self._undecided | {
            label: claim
            for label, claim in claims.items()
            if label in self._open or self._usual[label].affirms_first
        }
        wholes = {label: symbols.formula(claim.formula) for label, claim in twofold.items()}
        return self._said_in_full(symbols.written(self._memory, choices, granted), wholes)

    def _said_in_full(self, memory: Memory, wholes: Mapping[str, Formula]) -> Memory:
        """An option that says two things is said back whole, though one of them decides it."""
        if not wholes:
            return memory
        reader, changes = Reader(memory), {}
        for label, written in wholes.items():
            whole = reader.notation.formula(show(written))
            if label in self._open or label in self._undecided:
                said = reader.say("reader.plainly.open", said=reader.clause(whole))
            else:
                first, *rest = children(whole) if isinstance(whole, And) else (whole, whole)
                said = reader.say(
                    "reader.plainly.partly", first=reader.clause(first), second=reader.clause(all_of(*rest))
                )
            changes[label] = replace(memory.statements[label], in_full=capitalised(reader.polished(said)))
        return memory.changed(changes)

    @property
    def has_numbers(self) -> bool:
        """They are taken as words, so what follows from their values is missed."""
        language = self._passage.book.language
        spelt = {word for word, value in language.numbers.items() if value > 1}
        spelt |= set(map(language.stem, spelt))
        words = re.findall(r"\w+", " ".join(self._places()))
        return any(word.isdecimal() or word in spelt for word in words)

    def afterthoughts(self) -> list[str]:
        """The premises that nothing takes up, after one that something does. They may be remarks on it."""
        shared = (labels for key, labels in self._places().items() if key[0] != "@" and len(labels) > 1)
        linked = set[str]().union(*shared)
        later = dropwhile(lambda label: label not in linked, self._premises)
        return [label for label in later if label not in linked]

    def words_of(self, key: str) -> str:
        book = self._passage.book
        return book.things[key] if key.startswith("@") else book.sayings[key.rstrip(SETTINGS)].affirmed

    def labels_with(self, pair: TwoPhrases) -> list[str]:
        """The first sentence that has each."""
        places = self._places()
        firsts = (
            next(label for label in self._usual if label in places[key]) for key in (pair.one, pair.other)
        )
        return list(dict.fromkeys(firsts))

    def bears_on(self, doubt: Doubt, option: str) -> bool:
        places, labels = self._places(), {*self._premises, option}
        return not isinstance(doubt, TwoPhrases) or all(places[key] & labels for key in astuple(doubt))

    def of_grammar(self) -> Iterator[Doubt]:
        return (TwoReadings(label, fork) for label, one in self._usual.items() for fork in sorted(one.forks))

    def of_existence(self) -> Iterator[Doubt]:
        if self._imports({label: one.claim for label, one in self._usual.items()}):
            yield Existence()

    def of_kinds(self) -> Iterator[Doubt]:
        """A noun that only ever narrows a rule, and is said of nobody, may go without saying."""
        premises = [one.claim.formula for label, one in self._usual.items() if label in self._premises]
        narrowing, elsewhere = list[str](), set[str]()
        for formula in (part for one in premises for part in conjuncts(one)):
            match formula:
                case ForAll(_, Implies(And((Atom(kind, (_,)), *rest)), said)) | Not(
                    Exists(_, And((And((Atom(kind, (_,)), *rest)), said)))
                ) if kind in self._passage.book.nouns:
                    narrowing.append(kind)
                    elsewhere.update(one.predicate for one in atoms(*rest, said))
                case _:
                    elsewhere.update(one.predicate for one in atoms(formula))
        return (Everyone(kind) for kind in narrowing if kind not in elsewhere)

    def of_like_phrases(self) -> Iterator[Doubt]:
        language = self._passage.book.language
        return (one for one in self._pairs() if may_be_linked(one.one, one.other, language))

    def of_roles(self) -> Iterator[Doubt]:
        """ "Il paziente" may be "il signor Neri", where the same is said of both."""
        said: dict[str, set[str]] = {}
        for atom in atoms(*(one.claim.formula for one in self._usual.values())):
            if not atom.predicate.startswith(COMPARED):
                said.setdefault(atom.terms[0], set()).add(atom.predicate)
        return (one for one in self._pairs() if said.get(one.one, set()) & said.get(one.other, set()))

    def of_idle_premises(self) -> Iterator[Doubt]:
        """A short question gives nothing for nothing: a phrase that is never taken up has been reworded."""
        places, premises = self._places(), set(self._premises)
        yield from (
            one for one in self.of_roles() if not all(places[term] & premises for term in astuple(one))
        )
        if len(premises) > _MOST_IN_A_SHORT_QUESTION:
            return
        phrases = {key: labels for key, labels in places.items() if key[0] != "@" and labels & premises}
        linked = {label for labels in phrases.values() if len(labels & premises) > 1 for label in labels}
        idle = {
            key
            for key, labels in phrases.items()
            if len(labels) == 1 or (len(premises) > 1 and not labels & premises & linked)
        }
        apart = (one for one in self._pairs() if not places[one.one] & places[one.other] & premises)
        foreign = places.keys() - phrases.keys()
        loose = (one for one in apart if set(astuple(one)) & idle and set(astuple(one)) <= idle | foreign)
        yield from sorted(loose, key=lambda one: len(places[one.one]) + len(places[one.other]))

    def of_loose_ends(self, *, widely: bool) -> Iterator[Doubt]:
        """Synonyms cannot be told by their letters, but they leave a phrase that nothing else takes up."""
        places = self._places()
        stated = Counter({key: len(labels & set(self._premises)) for key, labels in places.items()})
        for pair in self._pairs():
            ends = sorted((pair.one, pair.other), key=lambda key: (stated[key], len(places[key])))
            if places[pair.one] & places[pair.other] or not stated[ends[1]]:
                continue
            lone = [len(places[key]) == 1 for key in ends]
            if not stated[ends[0]] or all(lone) or (widely and stated[ends[0]] == 1 and lone[0]):
                yield pair

    def _places(self) -> dict[str, set[str]]:
        return places_of({label: one.claim.formula for label, one in self._usual.items()})

    def _pairs(self) -> Iterator[TwoPhrases]:
        formulas = [one.claim.formula for one in self._usual.values()]
        shapes = dict.fromkeys((atom.predicate, len(atom.terms)) for atom in atoms(*formulas))
        for (one, terms), (other, other_terms) in combinations(shapes, 2):
            if terms == other_terms and one.startswith(COMPARED) == other.startswith(COMPARED):
                yield TwoPhrases(one, other)
        people, places = self._passage.book.people, self._places()
        for one, other in combinations((term for term in constants(*formulas) if term != NOBODY), 2):
            # Two plain names are two people, unless the options bring one that the text has not.
            is_new = any(not places[term] & set(self._premises) for term in (one, other))
            if (
                not {one, other} <= people
                or " " in one + other
                or (is_new and may_be_linked(one, other, self._passage.book.language))
            ):
                yield TwoPhrases(one, other)

    def _claim(self, label: str, answers: Answers) -> Claim:
        usual = self._usual[label]
        taken = frozenset(fork for fork in usual.forks if answers.get(TwoReadings(label, fork)) == "other")
        return self._settled(((taken and self._passage.read(label, taken)) or usual).claim)

    def _imports(self, claims: Mapping[str, Claim]) -> tuple[Formula, ...]:
        general = (one.formula for label, one in claims.items() if label in self._premises)
        return existential_imports(*(one for one in general if isinstance(one, ForAll | Not)))


def _first_half(formula: Formula) -> Formula:
    return children(formula)[0] if isinstance(formula, And) else formula


def _denies_a_rule(claim: Claim) -> bool:
    return isinstance(claim.formula, Not) and isinstance(claim.formula.body, ForAll)


def _merged(claim: Claim, pair: TwoPhrases, answer: Answer) -> Claim:
    def changed(atom: Atom) -> Formula:
        terms = tuple(pair.one if term == pair.other else term for term in atom.terms)
        if atom.predicate != pair.other:
            return Atom(atom.predicate, terms)
        if answer == "opposite" and pair.one.startswith(COMPARED):
            return Atom(pair.one, terms[::-1])
        return Not(Atom(pair.one, terms)) if answer == "opposite" else Atom(pair.one, terms)

    return Claim(with_atoms(claim.formula, changed), claim.possibly)
