"""Who wins a take-away game, and with which first move. Every position is solved exactly."""

from tutor.model.feedback import Pictures
from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_SETTINGS = ("matches", "tokens", "pebbles", "biscuits", "sticks", "buttons")
_ROUNDS = {1: (2, 3), 2: (3, 5), 3: (5, 9)}


def lost_positions(size: int, most: int, last_wins: bool) -> list[int]:
    """The heaps, up to that size, from which the one who is to move cannot win."""
    lost = [0] if last_wins else []
    for heap in range(1, size + 1):
        if not any(heap - taken in lost for taken in range(1, most + 1)):
            lost.append(heap)
    return lost


def take_away(spec: QuestionSpec) -> Puzzle:
    rng, level, count = spec.rng, spec.level, len(spec.letters) - 1
    setting, (first, second) = rng.choice(_SETTINGS), spec.people(2)
    most, last_wins = rng.randint(4, 3 + 2 * level), level == 1 or rng.random() < (0.6 if level == 2 else 0.2)
    moves = sorted(rng.sample(range(1, most + 1), count))
    surplus = moves[spec.key_at] if spec.key_at < count else 0
    size = (most + 1) * rng.randint(*_ROUNDS[level]) + (not last_wins) + surplus
    lost = lost_positions(size, most, last_wins)
    words = Words(spec, "rules", ("take_away",), {"first": first.name, "second": second.name, "most": most})
    words = words.knowing(things=words(f"{setting}.things"), one=words(f"{setting}.one"), size=size)
    words = words.knowing(round=most + 1, low=lost[1], next=lost[2], target=lost[-1], move=size - lost[-1])
    ending, outcome = "wins" if last_wins else "loses", "second" if size in lost else "first"
    words = words.knowing(kind=words(f"{ending}.kind"), finish=words(f"{ending}.finish"))
    words = words.knowing(foothold=words(f"{ending}.foothold"))
    ladder = [one for one in reversed(lost) if one < size]
    terms = (
        [Term(str(one)) for one in ladder]
        if len(ladder) < 6
        else [*map(Term, map(str, ladder[:2])), Term("…"), *map(Term, map(str, ladder[-2:]))]
    )
    chain = Chain(
        words("title"), tuple(Term(one.text, f"−{most + 1}" if at else "") for at, one in enumerate(terms))
    )
    shown = Pictures((chain,), (words("in_words", heaps=", ".join(one.text for one in terms)),))

    def taking(move: int) -> Answer:
        text, left = words("option.first", taken=move), size - move
        if left in lost:
            return Answer(text, words("first.reason"), shown)
        slip = "ending-misread" if left in lost_positions(size, most, not last_wins) else None
        # The reply that refutes the move would show the winning heaps, and with them the key.
        return Answer(text, words(f"{ending}.misread" if slip else "answered", left=left), slip=slip)

    last = Answer(
        words("option.second"),
        words("second.reason" if size in lost else "not_second"),
        shown if size in lost else None,
    )
    task = Task(
        facts=(setting, size, most, last_wins),
        story=words.story(
            words(f"{setting}.story"), words("turns"), words(f"{ending}.rule"), words("starts")
        ),
        stem=words("stem"),
        hints=(words("look"), words(f"{ending}.end")),
        method=[words(f"{ending}.end"), words("ladder"), words(f"{outcome}.end")],
    )
    return in_order(words, task, [*map(taking, moves), last])
