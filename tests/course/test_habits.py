from tests.reports.test_standing import DAY, Diary
from tests.store.samples import NOON
from tutor.course.habits import habits_of
from tutor.model.selection import EXAM_STYLE, Selection


def test_a_habit_is_overcome_by_three_right_on_two_days_and_returns_with_a_relapse(data_dir):
    diary = Diary(data_dir)

    def habit(results, gap=1):
        [one] = habits_of(diary.answer(results, gap=gap).standing())
        return one.repeated, one.overcome

    assert [habit("-"), habit("-"), habit("++++")] == [(False, False), (True, False), (True, False)]
    assert habit("+", DAY) == (False, True)
    assert habit("-") == (True, False)


def test_misses_with_no_name_are_grouped_by_topic_after_the_named_ones(data_dir):
    diary = Diary(data_dir).answer("-")
    for topic in ("sets", "negation", "sets"):
        diary.store.log.add_skip(diary.show(diary.question(topic), []).id, NOON)

    habits = habits_of(diary.standing())

    assert (habits[0].mistake, len(habits[0].misses)) == ("converse", 1)
    assert all(one.mistake is None for one in habits[1:]) and sum(len(one.misses) for one in habits[1:]) == 3


def test_trying_again_asks_a_fresh_question_of_each_form_even_after_a_pause(giulia):
    practice, student = giulia.services.practice, giulia.student
    giulia.choose = lambda question: (question.key + 1) % 5
    first = practice.start(student, Selection(topics=("percentages", "sets", "codes"), count=3, seed=1), "en")
    missed = giulia.play(first)

    quiz = practice.try_again(student, first.summary().missed, "en", EXAM_STYLE)
    again = [quiz.advance().question]
    quiz.answer(again[0].key)
    again += giulia.play(practice.resume(student, practice.paused(student)[0], "en", EXAM_STYLE))

    assert [(one.template, one.level) for one in again] == [(one.template, one.level) for one in missed]
    assert not {one.id for one in again} & {one.id for one in missed}


def test_a_missed_story_is_not_told_again_with_other_names(giulia):
    practice = giulia.services.practice
    giulia.choose = lambda question: next(
        at for at, one in enumerate(question.options) if one.mistake == "converse"
    )
    first = practice.start(giulia.student, Selection(template="late-train", count=1, seed=1), "en")
    giulia.play(first)

    again = practice.try_again(giulia.student, first.summary().missed, "en", EXAM_STYLE).advance().question

    assert again.template == "family-conditionals" and "converse" in {one.mistake for one in again.options}
