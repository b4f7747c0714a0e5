"""Only differences are given, and they make two of the things equal."""

from itertools import combinations, pairwise

from tutor.model.brevity import fitting_reason
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.puzzles.arithmetic.offsets.ladder import Ladder
from tutor.questions.source import QuestionSpec, Redraw


def offset_equal(spec: QuestionSpec) -> Puzzle:
    rng, length = spec.rng, spec.level + 1  # links between the two
    size = length + 2
    ladder = Ladder(spec, size)
    if ladder.is_a_time:  # whoever makes up a time picks a whole hour
        ladder.values[0] -= ladder.values[0] % 60
    for base in range(length - 1):
        ladder.hang(base, rng.choice((-1, 1)) * ladder.any_gap())
    closing = ladder.values[0] - ladder.values[-1]
    ladder.hang(length - 1, closing)
    # One more, often at an end, or the two would always be those that are named only once.
    ladder.hang(rng.choice((0, length, rng.randrange(length))), rng.choice((-1, 1)) * ladder.any_gap())
    values, words = ladder.values, ladder.words.at("equal")
    words = words.knowing(figure=ladder.figure)
    gaps = {abs(one - other) for one, other in combinations(values, 2)}
    if (
        1 in gaps
        or abs(closing) < 2
        or len(set(values)) != size - 1
        or not all(one in ladder.scale for one in values)
    ):
        raise Redraw

    def answer(pair: tuple[int, int]) -> Answer:
        one, two = pair
        route, text = (
            ladder.route(one, two),
            words.listed(rng.sample([ladder.labels[one], ladder.labels[two]], 2)),
        )
        said = words.knowing(
            origin=f"{ladder.labels[one]} {ladder.value(values[one])}", hops=ladder.hops(route)
        )
        if values[one] == values[two]:
            reasons = [said("reason.spoken", hops=ladder.spoken(route)), said("reason")]
            if not route[3:]:
                offset = ladder.offset(values[one] - values[route[1]], route[1])
                first, second = (f"{ladder.opening(at)} {offset}" for at in pair)
                reasons.insert(0, said("reason.alike", first=first, second=second))
            return Answer(text, fitting_reason(reasons, said.plain), drawn(words, ladder.picture(route)))
        if not route[2:]:
            return Answer(
                text, said("stated", clause=ladder.clause(ladder.links[two - 1])), slip="clue-overlooked"
            )
        passes_the_pair = {0, length} <= set(route)
        names = ("apart",) if passes_the_pair else ("differ", "differ.briefly")
        gap = ladder.gap(abs(values[one] - values[two]))
        spoken = said("differ.spoken", anchor=ladder.fact(one), hops=ladder.spoken(route), gap=gap)
        wordings = [*[spoken] * (not passes_the_pair), *(said(name, gap=gap) for name in names)]
        return Answer(text, fitting_reason(wordings, said.plain))

    words = words.knowing(
        anchor=ladder.fact(0), second=ladder.fact(1), one=ladder.subjects[0], two=ladder.subjects[length]
    )
    task = Task(
        facts=ladder.facts,
        story=ladder.story(anchored=False),
        stem=ladder.stem("equal"),
        hints=(words("look"), words("next")),
        method=[
            words("start"),
            *(ladder.stride(*pair) for pair in pairwise(range(length + 1))),
            words("end"),
        ],
    )
    wrong = [pair for pair in combinations(range(size), 2) if pair != (0, length)]
    return among(words, task, answer((0, length)), list(map(answer, rng.sample(wrong, len(wrong)))))
