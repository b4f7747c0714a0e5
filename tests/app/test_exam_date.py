import json
import re
from datetime import date, timedelta

import pytest

from tutor.app.dates import date_text, read_exam_date
from tutor.base.bundled import bundled
from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES, Messages

TODAY = date(2026, 9, 1)


@pytest.mark.parametrize(
    "typed",
    [
        *("3/4/2027", "03-04-27", " 3.4.2027 ", "2027-04-03", "3 4 2027", "3/4", "3aprile2027"),
        *("3 aprile 2027", "3 APR", "April 3rd, 2027", "3 apr. 27", "the 3rd of April", "il 3 aprile"),
        *("sabato 3 aprile 2027", "Sab. 3/4/2027", "Saturday, 3 April 2027", "3 aprile 2027 ore 9:30"),
        *("il 3 di aprile del 2027", "sabato 3 aprile alle 9", "3/4/2027, alle ore 9.30", "3 April at 9"),
    ],
)
def test_the_usual_spellings_of_a_date(typed):
    assert read_exam_date(typed, TODAY) == date(2027, 4, 3)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("5 sett 2027", date(2027, 9, 5)),
        ("1º aprile", date(2027, 4, 1)),
        ("1° aprile", date(2027, 4, 1)),
        ("primo aprile 2027", date(2027, 4, 1)),
        ("l’8 aprile", date(2027, 4, 8)),
        ("mar 6 apr 2027", date(2027, 4, 6)),
        ("lunedi 5 aprile", date(2027, 4, 5)),
        ("5 mar", date(2027, 3, 5)),
        ("1/9", TODAY),
        ("31/8", date(2027, 8, 31)),
    ],
)
def test_short_forms(typed, day):
    assert read_exam_date(typed, TODAY) == day


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_date_is_read_as_it_is_shown(lang):
    for day in (TODAY + timedelta(days) for days in range(0, 400, 11)):
        weekday = Messages(lang)("dates.weekdays").split()[day.weekday()]
        assert read_exam_date(f"{weekday} {date_text(day, Messages(lang))}", TODAY) == day


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        *((typed, "unreadable") for typed in ("", "soon", "31/2/2027", "4/25/2027", "5 ma", "aprile 2027")),
        *((typed, "unreadable") for typed in ("31 aprile", "sabato", "1700000000", "1/1/" + "9" * 30)),
        ("31/8/2026", "past"),
        ("31/8/26", "past"),
        ("5/4/2072", "far"),
        ("venerdì 3 aprile 2027", "other_weekday"),
    ],
)
def test_what_is_no_exam_date(typed, fault):
    with pytest.raises(TutorError) as caught:
        read_exam_date(typed, TODAY)

    assert caught.value.key == f"dates.{fault}"


def test_only_the_first_eighth_and_eleventh_take_an_elided_article():
    say = Messages("it")
    due = [say("homework.due", date=date_text(date(2027, 3, day), say)) for day in range(1, 32)]

    assert [text for text in due if not text.startswith("Entro il ")] == [
        f"Entro l’{day} marzo 2027" for day in (1, 8, 11)
    ]
    assert "integra dell’11 marzo 2027, 18:00" in say("store.restore_command", when="11 marzo 2027, 18:00")


def test_a_plural_article_before_eight_is_gli():
    def method(groups):
        numbers = dict.fromkeys(("size", "rivals", "each", "earlier", "teams", "out", "key"), 2)
        return Messages("it")("counting.tournaments.groups.method", groups=groups, **numbers)

    assert "quindi gli 8 gironi" in method(8) and "quindi i 4 gironi" in method(4)


class InAnyManner(str):
    def __format__(self, manner):
        return str(self)


def test_no_italian_message_leaves_an_article_whole_before_the_eighth():
    whole = re.compile(r"(?i)\b(?:il|del|al|dal|nel|sul) (?:8|\{)")
    exposed = [
        (f"{path.stem}.{name}", entry)
        for path in (bundled("i18n") / "it").rglob("*.json")
        for name, entry in json.loads(path.read_bytes()).items()
        if isinstance(entry, str) and whole.search(entry)
    ]

    assert len(exposed) > 3
    for key, entry in exposed:
        values = dict.fromkeys(re.findall(r"\{(\w+)", entry), InAnyManner("8 marzo"))
        assert not whole.search(Messages("it")(key, **values))
