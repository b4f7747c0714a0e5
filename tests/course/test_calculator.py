from fractions import Fraction
from random import Random

import pytest

from tutor.base.errors import TutorError
from tutor.course.calculator import work_out


@pytest.mark.parametrize(
    ("typed", "lang", "said"),
    [
        ("2+3*4", "en", "2 + 3 × 4 = 14"),
        ("12 : 4 x 3 =", "it", "12 ÷ 4 × 3 = 9"),
        ("0,1+0.2", "it", "0,1 + 0,2 = 0,3"),
        ("1.200*1,5", "it", "1200 × 1,5 = 1800"),
        ("1,200*1.5", "en", "1200 × 1.5 = 1800"),
        ("1.200*2", "en", "1.2 × 2 = 2.4"),
        ("1/3+1/2", "it", "1 ÷ 3 + 1 ÷ 2 = 5/6 ≈ 0,833333"),
        ("80*25%", "en", "80 × 25% = 20"),
        ("80+25%", "en", "80 + 25% = 100"),
        ("100+20%-20%", "en", "100 + 20% − 20% = 96"),
        ("30%+20%", "en", "30% + 20% = 0.5"),
        ("10+80*25%", "en", "10 + 80 × 25% = 30"),
        ("-2^2", "en", "− 2 ^ 2 = −4"),
        ("2[3+(1-5)]", "en", "2 (3 + (1 − 5)) = −2"),
        ("√2,25+3²", "it", "√2,25 + 3 ^ 2 = 10,5"),
        ("√2", "en", "√2 ≈ 1.414214"),
    ],
)
def test_a_sum_is_said_back_with_its_result(typed, lang, said):
    assert work_out(typed, lang).text == said


def test_a_sum_goes_on_from_the_exact_last_result():
    assert work_out("*3", "en", Fraction(1, 3)).value == 1 and work_out("-3", "en", Fraction(5)).value == -3


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *((one, "unreadable") for one in ("", "2+", "(2", "2)", "2 3", "1,2,3", "abc", "*2", "4^0.5", "٣")),
        *((one, "too_large") for one in ("9^9^9", "10^30", "1" * 200, "(((1/9)^64)^64)^64")),
        ("1/(2-2)", "by_zero"),
        ("0^-1", "by_zero"),
        ("√(0-4)", "no_root"),
    ],
)
def test_what_cannot_be_worked_out_says_why(typed, key):
    with pytest.raises(TutorError) as refusal:
        work_out(typed, "en")
    assert refusal.value.key == f"working.{key}"


def test_any_keys_give_pythons_result_or_a_refusal():
    rng, compared = Random(1), 0
    for _ in range(3000):
        typed = "".join(rng.choices("123456789+-*/()%^√,", k=rng.randint(1, 9)))
        try:
            value = work_out(typed, "it").value
        except TutorError:
            continue
        if not set(typed) & set("%^√,("):
            assert float(value) == pytest.approx(eval(typed))
            compared += 1
    assert compared > 100
