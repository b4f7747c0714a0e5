"""A pie of percentages, and the count that follows from it, if any count is given."""

from fractions import Fraction
from itertools import combinations

from tutor.model.chart_pictures import PieChart, Slice
from tutor.model.question import Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, among, role_of_the_last
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.data.sheet import shown
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("commute", "sport", "holiday", "genre", "lunch", "news")
_PIES = [one for one in combinations(range(5, 55, 5), 5) if sum(one) == 100]
_TOTALS = (120, 160, 200, 240, 300, 360, 400, 500, 600, 700, 800, 900)
_GIVEN = {1: ("total",), 2: ("count", "count", "hidden"), 3: ("difference", "pair")}


def shares(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "data", ("shares",))
    setting, given, role = rng.choice(_SETTINGS), rng.choice(_GIVEN[spec.level]), role_of_the_last(spec, 0.6)
    pie, (total, former) = rng.sample(rng.choice(_PIES), 5), rng.sample(_TOTALS, 2)
    asked, *pair = rng.sample(range(5), 3)
    one, other = sorted(pair, key=lambda at: -pie[at])
    labels, p = words.several(f"{setting}.answers"), pie[asked]
    # The percentage whose count is given.
    known = {"count": pie[one], "difference": pie[one] - pie[other], "pair": pie[one] + pie[other]}.get(
        given, 100
    )
    if known == p or (known < 100 and total % 100):
        raise Redraw
    words = words.knowing(
        people=words(f"{setting}.people"), asked=labels[asked], one=labels[one], other=labels[other]
    )
    words = words.knowing(p=p, q=pie[one], r=pie[other], known=known, total=total, former=former)
    words = words.knowing(count=known * total // 100)
    rest = " − ".join(str(share) for at, share in enumerate(pie) if at != asked)
    words = words.knowing(
        percent=words("hidden.percent", rest=rest) if given == "hidden" else words("shown.percent")
    )
    slices = (
        Slice(labels[at], share, "?" if given == "hidden" and at == asked else f"{share}%")
        for at, share in enumerate(pie)
    )
    picture, recalls = PieChart(words(f"{setting}.title"), tuple(slices)), rng.random() < 0.5
    facts = (setting, pie, asked, given == "hidden", recalls and former)

    def story(*told: str) -> tuple[Passage, ...]:
        return shown(
            words, picture, words(f"{setting}.story"), words("one_each"), *told, *[words("former")] * recalls
        )

    if role == "key":
        words = words.knowing(
            slice=words("hidden.slice" if given == "hidden" else "shown.slice", others=100 - p),
            lacking=words("old_total" if recalls else "no_total"),
        )
        return _undetermined(words, facts, story(), p, [former] * recalls)
    way = "whole" if known == 100 else "part"
    words = words.knowing(share=words(f"{given}.share") if way == "part" else "")
    last = (
        Answer(words.shared("undetermined"), words(f"{'hidden' if given == 'hidden' else way}.determined"))
        if role == "wrong"
        else None
    )
    slips: dict[str, int | Fraction] = {"count-for-percent": p}
    if way == "whole":
        slips |= {"the-rest": (100 - p) * total // 100, "wrong-slice": pie[one] * total // 100}
    else:
        slips |= {"part-for-whole": Fraction(p * known * total, 100 * 100), "whole-for-part": total}
    slips |= {"former-total": p * former // 100} if recalls else {}
    return Narrated(
        words.at(way),
        (*facts, given, one, other, total),
        p * total // 100,
        slips,
        lambda x: {"got": 100 * x / total},
        range(total // 20, total, total // 20),
    ).posed(story=story(words(f"{given}.story")), last=last)


def _undetermined(
    words: Words, facts: tuple[object, ...], story: tuple[Passage, ...], p: int, former: list[int]
) -> Puzzle:
    words = words.at("open").knowing(few=2 * p, many=4 * p)
    totals = [*former, *words.spec.rng.sample([one for one in (100, *_TOTALS) if one not in former], 4)]
    wrong = [
        Answer(
            str(p * total // 100),
            words("former-total" if total in former else "supposed", amount=p * total // 100, supposed=total),
            slip="former-total" if total in former else "total-supposed",
            value=p * total // 100,
        )
        for total in totals
    ]
    cases = (
        (words("case", supposed=total), [f"{total} × {p}% = {total * p // 100}"]) for total in (200, 400)
    )
    task = Task(
        facts=facts,
        story=story,
        stem=words("stem"),
        hints=(words("look"), words("first")),
        method=words.several("method"),
    )
    return among(
        words, task, Answer(words.shared("undetermined"), words("reason"), in_groups(words, cases)), wrong
    )
