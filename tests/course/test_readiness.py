from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from tests.store.samples import NOON
from tutor.course.goal import targets_for
from tutor.course.readiness import LEAST_ANSWERS, gains, readiness_by_day, readiness_of
from tutor.questions.mock_exam import EXAM_LEVELS, read_exam_file
from tutor.reports.ability import DIFFICULTY, Abilities, abilities_of, logistic
from tutor.reports.standing import Standing
from tutor.store.records import Encounter

PRESETS = read_exam_file(Path("none"))[0]
TOLC_E = PRESETS.named("TOLC-E")


def answers(results, topics=tuple(TOLC_E.shares), level=2, **more):
    return [
        replace(
            Encounter(
                f"s{at}",
                f"q{at}",
                False,
                topics[at % len(topics)],
                level,
                "",
                (),
                NOON,
                True,
                result == "+",
                None,
            ),
            **more,
        )
        for at, result in enumerate(results)
    ]


def readiness(encounters, test=TOLC_E, now=NOON):
    return readiness_of(Standing(now, None, tuple(encounters)).abilities, test)


def test_there_is_no_estimate_from_too_few_first_meetings():
    few = answers("+" * (LEAST_ANSWERS - 1))

    assert readiness(few) is None
    assert readiness([*few, *answers("+" * 50, redone=True)]) is None
    assert readiness(answers("+" * LEAST_ANSWERS)).answers == LEAST_ANSWERS


@pytest.mark.parametrize("test", PRESETS.choices, ids=lambda test: test.name)
def test_the_range_holds_the_estimate_and_keeps_to_the_scale(test):
    scores = [readiness(answers(results * 60), test) for results in ("--", "+-", "++")]

    for one in scores:
        assert -test.questions * test.scoring.penalty <= one.low <= one.expected <= one.high <= test.out_of
    assert scores[0].expected < scores[1].expected < scores[2].expected
    assert targets_for(test)[-1] == test.out_of


def test_guessing_earns_next_to_nothing():
    one_in_three = Random(1).sample("+--" * 100, 300)

    assert readiness(answers("+----" * 60)).expected <= 1.5
    assert readiness(answers(one_in_three, options=3)).expected < readiness(answers(one_in_three)).expected


def test_the_same_results_count_for_more_on_harder_questions():
    easy, fair, hard = (readiness(answers("++-" * 30, level=level)).expected for level in (1, 2, 3))

    assert easy < fair < hard


def test_the_range_is_wider_with_less_to_go_on():
    def width(encounters, **more):
        one = readiness(encounters, **more)
        return one.high - one.low

    broad = answers("++-+-" * 30)

    assert width(broad) < width(broad[:10])
    assert width(broad) < width(answers("++-+-" * 30, topics=("negation",)))
    assert width(broad) < width(broad, now=NOON + timedelta(days=100))


def test_one_answer_moves_the_estimate_as_bayes_rule_does():
    before, [right] = Abilities.unknown(), answers("+", topics=("sets",), level=3)
    spread, rng = before.between("sets", "sets") ** 0.5, Random(1)
    draws = [rng.gauss(0, spread) for _ in range(60_000)]
    kept = [one for one in draws if rng.random() < 0.2 + 0.8 * logistic(one - DIFFICULTY[3])]

    after = before.after(right)

    assert after.mean("sets") == pytest.approx(mean(kept), abs=0.03)
    assert after.mean("sets") > after.mean("ordering") > after.mean("words") > 0


def test_the_range_holds_the_score_of_the_students_that_the_model_describes():
    rng, topics, weights, held = Random(2), list(TOLC_E.shares), list(TOLC_E.shares.values()), []
    for _ in range(150):
        general = rng.gauss(0, 1)
        ability = {topic: general + rng.gauss(0, 0.9) for topic in topics}

        def ask(count, ability=ability):
            for topic in rng.choices(topics, weights, k=count):
                level = rng.choice(EXAM_LEVELS)
                right = rng.random() < 0.2 + 0.8 * logistic(ability[topic] - DIFFICULTY[level])
                yield answers("+" if right else "-", (topic,), level)[0]

        one = readiness_of(abilities_of(ask(40), NOON), TOLC_E)
        scores = (sum(TOLC_E.scoring.points(item.first_try) for item in ask(13)) for _ in range(10))
        held += [one.low <= score <= one.high for score in scores]

    assert 0.74 < mean(held) < 0.88


def test_most_is_to_be_gained_where_the_test_asks_much_and_the_student_is_not_yet_sure():
    def best(encounters):
        return next(iter(gains(abilities_of(encounters, NOON), TOLC_E, 1)))

    assert best([]) == "negation"
    assert best([*answers("+-" * 40), *answers("+" * 40, ("negation",), 3)]) == "conditionals"
    assert "words" not in gains(Abilities.unknown(), TOLC_E, 1)


def test_the_history_has_a_point_for_each_day_and_ends_with_todays_estimate():
    log = [*answers("-" * 12), *answers("+" * 30, at=NOON + timedelta(days=2))]
    standing = Standing(NOON + timedelta(days=5), None, tuple(log))

    days = list(readiness_by_day(standing, TOLC_E))

    assert [(day - days[0][0]).days for day, _ in days] == [0, 2, 5]
    assert days[0][1].expected < days[-1][1].expected
    assert days[-1][1] == readiness_of(standing.abilities, TOLC_E)
