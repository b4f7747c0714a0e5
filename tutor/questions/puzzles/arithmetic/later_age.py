"""One person's age when the other reaches a given one: the gap stays, and the ratio does not."""

from functools import partial

from tutor.model.value_pictures import Bars
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number, times
from tutor.questions.puzzles.arithmetic.trial import bar, in_units
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

# Each elder, with the years that may lie between the two.
_ELDERS = {
    "aunt": range(18, 41),
    "coach": range(14, 45),
    "teacher": range(20, 50),
    "cousin": range(6, 21),
    "grandfather": range(45, 66),
    "mother": range(22, 41),
}


def later_age(spec: QuestionSpec) -> Puzzle:
    rng, setting = spec.rng, spec.rng.choice(list(_ELDERS))
    ago = rng.randint(2, 5) if spec.level == 3 else 0  # when the ratio held
    then, factor = rng.choice(
        [(n, k) for n in range(6, 14) for k in range(2, 7) if n * (k - 1) in _ELDERS[setting]]
    )
    young, gap, asks_elder = then + ago, then * (factor - 1), spec.level == 1 or rng.random() < 0.5
    later = young + rng.randint(4, 16)
    given, key = (later, later + gap) if asks_elder else (later + gap, later)
    if given in (young + gap, gap):
        raise Redraw
    words = Words(spec, "arithmetic", ("later_age",)).knowing(younger=spec.people(1)[0].name)
    elder, its = words.several(f"{setting}.names")
    words = words.knowing(
        elder=elder, young=young, then=then, factor=factor, old=then * factor, gap=gap, ago=ago
    )
    words = words.knowing(times=words.of_topic("ages.multiples").split("|")[factor - 2], given=given, its=its)
    who = (words.known["younger"], elder)
    words = words.knowing(reaches=who[not asks_elder], asked=who[asks_elder])
    moment = "past" if ago else "now"
    words = words.knowing(ages=words(f"{moment}.ages"), sum=f"{given} {'+' if asks_elder else '−'} {gap}")
    slip = partial(retraced, words)
    slips = [
        slip("ratio-kept", times(given, factor) if asks_elder else number(given) / factor),
        slip("gap-as-answer", gap),
        slip("wrong-moment", young + gap if asks_elder else young),
        slip("age-for-gap", number(given) + then * factor if asks_elder else number(given) - then * factor),
        slip("years-for-age", later - young),
    ]
    if ago:
        today = young * (factor - 1)
        slips.append(slip("time-ignored", given + today if asks_elder else given - today))

    def refute(value: int) -> Reached:
        if value < young and not asks_elder:
            return Reached(value, words("already_older", value=value))
        smaller, larger = (given, value) if asks_elder else (value, given)
        said = words.knowing(
            larger=larger, smaller=smaller, apart=larger - smaller, was=then + larger - smaller
        )
        return Reached(value, said(f"{moment}.fails" if larger > smaller else "overtakes"))

    ages = bar(words, str(who[0]), "", later), bar(words, capitalised(elder), f"{later} + {gap}", later, gap)
    return problem(
        words,
        facts=(setting, then, factor, ago, later, asks_elder),
        story=words.story(words(f"{setting}.story"), words(f"{moment}.story")),
        stem=varied(words, "stem"),
        key=key,
        picture=Bars(ages, words.verdict(True)),
        slips=slips,
        scale=in_units(words, "age", 2, 99),
        refute=refute,
    )
