"""A sequence with its rule, and the puzzle that asks for its next term."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.model.feedback import Block, Remark
from tutor.model.question import Option
from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import with_details
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.alphabet import Alphabet
from tutor.questions.puzzles.sequences.breaches import among_two, breach
from tutor.questions.puzzles.sequences.printing import GAP, naming_the_option, printed
from tutor.questions.puzzles.sequences.rules import require_one_way_on
from tutor.questions.puzzles.sequences.strand import Move, Strand, no_note, without_the_rule
from tutor.questions.source import QuestionSpec, Redraw

LARGEST = 1500  # for mental arithmetic

Slip = tuple[str, int]


@dataclass(frozen=True)
class Run:
    """`words` has the messages `rule`, `look`, `next` and maybe `found`. `strand` ends with the key."""

    words: Words
    strand: Strand
    slips: Sequence[Slip] = ()
    between: Strand | None = None  # its terms alternate with these, and end just before the key
    following: Move | None = None  # the move after the key
    alphabet: Alphabet | None = None  # the terms are then places in it
    beyond: str = ""  # the term after the key as a power, where the terms are powers

    @property
    def given(self) -> list[int]:
        own = self.strand.terms[:-1]
        if self.between is None:
            return own
        others = self.between.terms
        early = len(others) - len(own)
        return [*others[:early], *(term for pair in zip(own, others[early:], strict=True) for term in pair)]

    @property
    def told(self) -> Words:
        """Knowing the steps that can be read off the given terms."""
        return self.words.knowing(
            steps=self.words.listed(self.strand.moves[:-1]),
            owns=", ".join(map(self.show, self.strand.terms[:-1])),
            others=", ".join(map(self.show, self.between.terms if self.between else ())),
        )

    def show(self, term: int) -> str:
        return self.alphabet.letter(term) if self.alphabet else str(term)

    def placed(self, term: int) -> str:
        return self.alphabet.placed(term) if self.alphabet else str(term)

    def note(self, term: int) -> str:
        return str(term) if self.alphabet else no_note(term)

    @property
    def last_step(self) -> str:
        *_, before, key = map(self.placed, self.strand.terms)
        if self.strand.notes:
            return self.words.of_topic("next_term", sum=self.strand.notes[-1], value=key)
        name = "last_step" if len(set(self.strand.moves)) > 1 else "same_step"
        return self.words.of_topic(name, before=before, value=key, step=self.strand.moves[-1])

    @property
    def opening(self) -> str:
        """Of the solution."""
        if not self.alphabet:
            has_own = self.words.spec.say.has(".".join(("sequences", *self.words.path, "found")))
            return self.told("found" if has_own else "look")
        places = ", ".join(map(self.placed, self.given))
        return self.words.of_topic("places", alphabet=self.alphabet.name(self.words), places=places)

    def pictures(self, value: int) -> list[Chain]:
        words = self.words
        if self.between is None:
            return [self.strand.ending_in(words, words.of_topic("chain"), value, self.show, self.note)]
        titles, own = (words.of_topic("odd_places"), words.of_topic("even_places")), len(self.given) % 2
        other = self.between.drawn(titles[1 - own], self.show, self.note)
        return [self.strand.ending_in(words, titles[own], value, self.show, self.note), other]

    def refuted(self, value: int, slip: str | None = None) -> Reached:
        """Where it breaks. A slip is told only if it has a message, as most would give the rule away."""
        strand = self.strand
        (first, second), (earlier, before) = strand.terms[:2], strand.terms[-3:-1]
        step = strand.moves[-1].bent(before, value)
        terms = {"first": first, "second": second, "earlier": earlier, "before": before, "value": value}
        words = Words(self.words.spec, "sequences", (), {name: self.show(one) for name, one in terms.items()})
        words = words.knowing(step=step)
        chain = strand.ending_in(words, words("last"), value, self.show, self.note)
        if self.between:
            others = list(map(self.show, self.between.terms))
            words = words.knowing(latest=others[-1], others=", ".join(others))
            reason = among_two(words, strand, self.between, value, bool(self.alphabet))
            row = (
                Term(self.show(term), GAP * bool(at), self.note(term))
                for at, term in enumerate([*self.given, value])
            )
            chain = replace(chain, terms=tuple(row))
        elif slip == "term-skipped" and self.beyond:
            reason = words("power_skipped", power=self.beyond)
        elif words.spec.say.has(f"sequences.slip.{slip}"):
            reason = words(f"slip.{slip}", step=Move(value - before), opening=Move(second - first))
        else:
            reason = breach(words, strand, value, self.words.path[-1], bool(self.alphabet))
        if str(step) not in reason:  # a step that nobody had in mind would only distract
            chain = replace(chain, terms=(*chain.terms[:-1], replace(chain.terms[-1], step=GAP)))
        return Reached(value, reason, drawn(words, without_the_rule(chain, bool(self.alphabet))), slip)


def continued(draw: Callable[[QuestionSpec], Run], spec: QuestionSpec) -> Puzzle:
    run = draw(spec)
    words, alphabet, key = run.told, run.alphabet, run.strand.terms[-1]
    if not all(0 < term <= LARGEST for term in (*run.given, key)):
        raise Redraw
    require_one_way_on(run.given, key)
    given = list(map(run.show, run.given))
    story, stem = printed(words, [*given, GAP], alphabet)
    look = f"{alphabet.stated(words)} {words('look')}" if alphabet else words("look")
    task = Task(
        facts=(alphabet, given),
        story=story,
        stem=stem,
        hints=(look, words("next")),
        method=[run.opening, words("rule"), run.last_step],
    )

    def show(amount: Fraction) -> str:
        return run.show(int(amount))

    scale = Scale(show, 1, len(alphabet.letters) if alphabet else 4 * max(key, *run.given))
    right = Reached(key, f"{words('rule')} {run.last_step}", drawn(words, *run.pictures(key)))
    slips = {value: name for name, value in reversed(_slips(run)) if value in scale and value != key}
    wrong = [run.refuted(value, name) for value, name in slips.items()]

    reach = 5 if alphabet else max(6, abs(key - run.strand.terms[-2]) // 2)  # further off, nobody would look
    stride = 1 + reach // 12
    spare = range(key - reach // stride * stride, key + reach + 1, stride)

    def details(option: Option) -> list[Block]:
        value = alphabet.letters.index(option.text) + 1 if alphabet else int(option.text)
        return [] if option.correct else [Remark(words("rule")), drawn(words, *run.pictures(value))]

    puzzle = blended(words, task, scale, right, wrong, lambda one: run.refuted(int(one)), spare=spare)
    return with_details(naming_the_option(words, puzzle) if alphabet else puzzle, details)


def _slips(run: Run) -> list[Slip]:
    """Its own come first, and are named where two lead to one value."""
    *_, earlier, before, key = run.strand.terms
    slips, step = list(run.slips), key - before
    if run.following:
        slips.append(("term-skipped", run.following.of(key)))
    if run.strand.terms[1] - run.strand.start != before - earlier:
        slips.append(("step-repeated", 2 * before - earlier))
    if run.strand.moves[-1] == Move(step):
        slips += [] if run.alphabet else [("wrong-direction", before - step)]
        if not run.alphabet and not 0 <= before % 10 + (step % 10 if step > 0 else -(-step % 10)) < 10:
            slips.append(("carry", key - 10 if step > 0 else key + 10))
    return slips
