"""The least number who are in every group, when only the sizes are given."""

from dataclasses import replace
from fractions import Fraction

from tutor.model.feedback import Pictures
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Task
from tutor.questions.puzzles.sets.checked import checked
from tutor.questions.puzzles.sets.explaining import Explainer
from tutor.questions.puzzles.sets.quantities import AB, ALL, ANY, SETS, TOTAL, Quantity, Statement, Survey
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.source import QuestionSpec, Redraw


def least_in_all(spec: QuestionSpec) -> Puzzle:
    rng, sets, percent = spec.rng, 2 if spec.level == 1 else 3, spec.rng.random() < 0.3
    total = 100 if percent else rng.choice(((30, 40, 50), (50, 60, 80), (90, 110, 120, 140))[spec.level - 1])
    outside = rng.sample(range(total // 10, min(total // sets, 36)), sets)
    sizes, key, middle = [total - one for one in outside], total - sum(outside), AB if sets == 2 else ALL
    if key < 6:
        raise Redraw
    scene = Scene(spec, Survey(sets, (Statement(TOTAL, total), *map(Statement, SETS, sizes)), percent))
    amount, passage = scene.amount, Explainer(scene).passage()
    say = scene.say.at("least").knowing(those=scene.how_many(middle), added=" + ".join(map(amount, outside)))
    outsiders = [scene.who(Quantity("out", (at,))) for at in range(sets)]
    lacking, say = scene.lacking(outside), say.knowing(outsiders=say.listed(outsiders))
    say = say.knowing(
        total=amount(total), missing=amount(sum(outside)), key=amount(key), do=scene.does(middle)
    )
    say = say.knowing(measure=say("share" if percent else "count", of_members=scene.book("of_any_members")))
    left_out = [
        say.of_topic(
            "step",
            those=scene.how_many(Quantity("out", (at,))),
            sum=f"{amount(total)} − {amount(size)} = {amount(total - size)}",
        )
        for at, size in enumerate(sizes)
    ]

    def refute(value: Fraction) -> Reached:
        said = say.knowing(amount=scene.said(int(value)), lacking=lacking)
        if value > key:
            return Reached(value, said("too_high"))
        if sets == 3:
            rest = amount(total - int(value))
            remaining = said("others.share" if percent else "others.count", rest=rest)
            said = said.knowing(do=scene.does(ALL, singular=percent, briefly=True), rest=rest)
            return Reached(value, said("too_low", others=remaining, short=scene.book("short_of_one")))
        union = f"{' + '.join(map(amount, sizes))} − {amount(int(value))} = {amount(sum(sizes) - int(value))}"
        return Reached(
            value,
            said.of_topic("beyond.both.few", inside=scene.how_many(ANY), sum=union, total=scene.said(total)),
        )

    def slip(name: str, value: int, **values: object) -> Reached:
        return Reached(value, say(f"slip.{name}", amount=amount(value), **values), slip=name)

    smallest = sizes.index(min(sizes))
    others = say.listed([phrase for at, phrase in enumerate(scene.phrases) if at != smallest])
    slips = [
        slip("most-for-least", min(sizes), smallest=scene.those(SETS[smallest]), others=others),
        slip("other-region", sum(outside)),
    ]
    if sets == 3:
        for third in range(sets):
            one, other = (amount(size) for at, size in enumerate(sizes) if at != third)
            slips.append(
                slip("two-groups-only", key + outside[third], one=one, other=other, third=outsiders[third])
            )
    # Everyone who is not in all lacks just one set.
    everything = (1 << sets) - 1
    filled = {everything: key} | {everything ^ 1 << at: one for at, one in enumerate(outside)}
    counts = [filled.get(region, 0) for region in range(everything + 1)]
    task = Task(
        facts=(scene.survey,),
        story=(replace(passage, prose=()),),  # the same numbers in either wording
        stem=varied(say, "stem"),
        hints=(say("look"), say.sentence(left_out[0])),
        method=[say.sentence(say.in_turn(left_out)), *say.several("steps")],
    )
    worked = f"{' − '.join(map(amount, [total, *outside]))} = {amount(key)}"
    reason = f"{say.sentence(lacking)} {say.of_topic('limit.even_so', sum=worked)}"
    right = Reached(key, reason, Pictures((scene.picture(counts, middle),), (scene.described(counts),)))
    puzzle = blended(say, task, Scale(lambda value: amount(int(value)), 2, total - 1), right, slips, refute)
    return checked(spec, replace(puzzle, passages=(passage,)), _rules(total, sizes))


def _rules(total: int, sizes: list[int]) -> list[str]:
    """Each set in turn is laid over what the earlier ones share, in every way that leaves room for it."""
    rules = ["% shared(I, N): the first I sets can have N members in common.", f"shared(1, {sizes[0]})."]
    rules += [
        f"shared({at}, N) :- shared({at - 1}, M), N = 0..M, N <= {size}, M + {size} - N <= {total}."
        for at, size in enumerate(sizes[1:], 2)
    ]
    return [
        *rules,
        f"1 {{ in_all(N) : shared({len(sizes)}, N) }} 1.",
        f"answer(Least) :- Least = #min {{ N : shared({len(sizes)}, N) }}.",
        "#show in_all/1.",
    ]
