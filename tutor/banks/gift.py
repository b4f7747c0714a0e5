"""Moodle's GIFT: questions apart by blank lines, each with its answers in braces."""

import re
from collections.abc import Iterator
from itertools import groupby

from tutor.authoring.own_question import OwnQuestion, check_option_count
from tutor.banks.bank import Bank, Place
from tutor.banks.markup import Fields
from tutor.banks.truth import true_and_false
from tutor.base.errors import FaultyInput

# While a question is divided, an escaped sign is held as a lone surrogate, which no decoded text has.
_HELD = {sign: chr(0xD800 + at) for at, sign in enumerate("\\:#={}~n")}
_RELEASED = {ord(held): "\n" if sign == "n" else sign for sign, held in _HELD.items()}
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]", re.IGNORECASE)
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")
_TRUTH = {"T": 0, "TRUE": 0, "V": 0, "VERO": 0, "F": 1, "FALSE": 1, "FALSO": 1}


def read_gift(lines: list[str], bank: Bank, lang: str) -> None:
    for number, block in _blocks(lines):
        held = re.sub(r"\\([\\:#={}~n])", lambda found: _HELD[found[1]], block)
        text = re.sub(r"\A::.*?::", "", held, flags=re.DOTALL).strip()
        place = Place("line", number, text.partition("{")[0].translate(_RELEASED))
        if "{" not in text and "}" not in text:
            bank.note(place, "banks.not_a_question")
            continue
        with bank.reading(place):
            bank.add(place, _question(text, Fields(bank, place), lang))


def _blocks(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A blank line among the answers, or none before the next title, is forgiven."""
    kept = [
        (number, line.strip())
        for number, line in enumerate(lines, 1)
        if not line.lstrip().upper().startswith(("//", "$CATEGORY:"))
    ]
    blocks: list[tuple[int, list[str]]] = []
    for filled, group in groupby(kept, lambda one: bool(one[1])):
        for at, (number, line) in enumerate(group if filled else ()):
            last = blocks[-1][1][-1] if blocks else "}"
            goes_on = not last.endswith("}") and line.startswith(("~", "=", "#", "}"))
            if (at == 0 and not goes_on) or (line.startswith("::") and last.endswith("}")):
                blocks.append((number, []))
            blocks[-1][1].append(line)
    return ((number, "\n".join(block)) for number, block in blocks)


def _question(text: str, fields: Fields, lang: str) -> OwnQuestion:
    if not (parts := re.fullmatch(r"([^{}]*+)\{([^{}]*+)\}([^{}]*+)", text)):
        raise FaultyInput("banks.braces")
    before, answers, after = parts.groups()
    kind = found[1].lower() if (found := _FORMAT.match(before)) else "moodle"

    def words(source: str, role: str) -> str:
        own = _FORMAT.match(source)
        source = source[own.end() if own else 0 :].translate(_RELEASED)
        return fields.text(source, own[1].lower() if own else kind, role)

    answers, _, solution = (part.strip() for part in answers.partition("####"))
    question = OwnQuestion(words(f"{before}_____{after}" if after else before, "question"))
    question.picture, question.solution = fields.picture, words(solution, "feedback")
    verdict, _, remarks = answers.partition("#")
    if_wrong, _, if_right = remarks.partition("#")
    if (key := _TRUTH.get(verdict.strip().upper())) is not None:
        question.options, question.key, question.in_order = true_and_false(question.text, lang), key, True
        question.feedback = [words(if_right if at == key else if_wrong, "feedback") for at in (0, 1)]
        return question
    if "~" not in answers or answers.startswith("#"):
        raise FaultyInput("banks.other_kind")
    if not answers.startswith(("~", "=")) or _has_a_bare_sign(answers):
        raise FaultyInput("banks.unescaped")
    check_option_count(answers.count("~") + answers.count("="))
    credits = []
    for sign, answer in re.findall("([~=])([^~=]*)", answers):
        weight = _WEIGHT.match(answer)
        credits.append(float(weight[1].replace(",", ".")) if weight else 100 * (sign == "="))
        option, _, remark = answer[weight.end() if weight else 0 :].partition("#")
        question.options.append(words(option, "option"))
        question.feedback.append(words(remark, "feedback"))
    question.key = fields.bank.key_among(fields.place, credits)
    return question


def _has_a_bare_sign(answers: str) -> bool:
    """Where each answer has a line, an = inside one would make a key of its second half."""
    lines = [line for line in answers.splitlines() if line.startswith(("~", "="))]
    return len(lines) > 2 and any("=" in line[1:] for line in lines)
