"""Terms made of a letter and a number, each with a rule of its own."""

from collections.abc import Callable

from tutor.model.feedback import Feedback, Remark, Stage
from tutor.model.question import Hint, Line, Option, Passage
from tutor.questions.kit.distractors import combinations_around
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn, explained, right_option, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.letters import ALPHABETS
from tutor.questions.puzzles.sequences.rules import require_one_way_on
from tutor.questions.puzzles.sequences.run import Move, Strand, adding, no_note, signed, without_the_rule
from tutor.questions.source import QuestionSpec

_MOVES = 5


def pairs(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    words, alphabet = Words(spec, "sequences", ("pairs",)), rng.choice(ALPHABETS)
    step = rng.choice((2, 3, -2, -3) if spec.level == 2 else (3, 4, -2, -3, -4))
    letters = alphabet.holding(spec, [step] * _MOVES)
    numbers, number_rule = _numbers(words)
    for strand in (letters, numbers):
        require_one_way_on(strand.terms[:-1], strand.terms[-1])
    rules = f"{words('letter_rule', step=signed(step))} {number_rule}"
    key = letters.terms[-1], numbers.terms[-1]

    # Three values in a row, with the right one anywhere among them.
    lowest = key[0] - rng.randrange(3)
    near_letters = [
        place for place in range(lowest, lowest + 3) if place != key[0] and place in alphabet.places
    ]
    repeated = 2 * numbers.terms[-2] - numbers.terms[-3]
    overshot = 2 * key[1] - repeated
    near_number = key[1] + rng.choice((-1, 1)) if repeated == key[1] else rng.choice((repeated, overshot))

    def shown(letter: int, number: int) -> str:
        return f"{alphabet.letter(letter)} {number}"  # apart, or I and O would read as digits

    def option(place: int, letter: int, number: int) -> Option:
        text = shown(letter, number)
        chains = (
            letters.ending_in(words, words("letters"), letter, alphabet.letter, str),
            numbers.ending_in(words, words("numbers"), number, str, no_note),
        )
        wrong = letter != key[0], number != key[1]
        if not any(wrong):
            return right_option(words, text, explained(words, rules, "", *chains))
        fault = "both" if all(wrong) else "letter" if wrong[0] else "number"
        broken = [chain for chain, fails in zip(chains, wrong, strict=True) if fails]
        why = Feedback.of(
            "",
            drawn(words, *(without_the_rule(chain, True) for chain in broken)),
            reason=words(
                f"{fault}.fails", term=text, letter=chains[0].terms[-1].step, number=chains[1].terms[-1].step
            ),
            details=[Remark(rules), drawn(words, *broken)],
        )
        return wrong_option(
            words, place, text, why, "step-repeated" if wrong[1] and number == repeated else None
        )

    def stage(
        text: str, strand: Strand, title: str, show: Callable[[int], str], note: Callable[[int], str]
    ) -> Stage:
        ending = words("leads_to", value=show(strand.terms[-1]))
        return Stage(f"{text} {ending}", strand.ending_in(words, title, strand.terms[-1], show, note))

    chosen = combinations_around(spec, ([key[0], *near_letters], [key[1], near_number]))
    given = [shown(*term) for term in zip(letters.terms[:-1], numbers.terms[:-1], strict=True)]
    return Puzzle(
        identity=repr((alphabet, given)),
        ask="value",
        passages=(
            Passage(f"{alphabet.stated(words)} {words('lead')}", (Line("", ", ".join([*given, "…"])),)),
        ),
        stem=words.either_way("stem"),
        options=tuple(option(place, *parts) for place, parts in enumerate(chosen)),
        hints=(Hint(words("look")), Hint(words("next", step=signed(step)))),
        steps=spec.level + 1,
        solution=(
            Stage(words("look")),
            stage(words("letter_rule", step=signed(step)), letters, words("letters"), alphabet.letter, str),
            stage(number_rule, numbers, words("numbers"), str, no_note),
            Stage(words.shared("answer", answer=shown(*key))),
        ),
    )


def _numbers(words: Words) -> tuple[Strand, str]:
    rng = words.spec.rng
    if words.spec.level == 2:
        step = rng.randint(3, 9)
        return adding(rng.randint(1, 12), [step] * _MOVES), words("same_step", step=signed(step))
    if rng.random() < 0.4:
        return Strand(rng.randint(2, 7), [Move(times=2)] * _MOVES), words("same_step", step=Move(times=2))
    first, growth = rng.randint(1, 4), rng.randint(1, 3)
    steps = [first + growth * at for at in range(_MOVES)]
    return adding(rng.randint(1, 9), steps), words("growing_step", growth=growth)
