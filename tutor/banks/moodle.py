"""Moodle XML: its single-answer and true-or-false questions."""

import re
from collections.abc import Iterator

from lxml import etree

from tutor.authoring.own_question import OwnQuestion, check_option_count
from tutor.banks.bank import Bank, Place
from tutor.banks.markup import Fields
from tutor.banks.truth import true_and_false
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import LANGUAGES, Messages

_Element = etree._Element


def read_moodle(text: str, bank: Bank, lang: str) -> None:
    if "<!ENTITY" in text:
        raise TutorError("banks.entities", path=bank.name)
    for line, element in _questions(re.sub(r"<\?xml[^>\n]{0,200}\?>", "", text, count=1), bank):
        place = Place("line", line, element.findtext("name/text") or "")
        kind = element.get("type", "").lower()
        if kind == "description":
            bank.note(place, "banks.not_a_question")
        elif kind != "category":
            with bank.reading(place):
                if kind not in ("multichoice", "truefalse"):
                    raise FaultyInput("banks.other_kind")
                bank.add(place, _question(element, kind, Fields(bank, place), lang))


def _parsed(text: str) -> _Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    return etree.fromstring(text.encode(), parser)


def _questions(text: str, bank: Bank) -> Iterator[tuple[int, _Element]]:
    """Where the whole is not well formed, each question is tried by itself."""
    try:
        root = _parsed(text)
    except etree.XMLSyntaxError:
        yield from _one_by_one(text, bank)
    else:
        yield from ((int(str(one.sourceline)), one) for one in root.iter("question"))


def _one_by_one(text: str, bank: Bank) -> Iterator[tuple[int, _Element]]:
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), text)
    head, *pieces = re.split(r"(?=<question\s)", text)
    line = 1 + head.count("\n")
    for piece in pieces:
        try:
            element = _parsed("".join(piece.partition("</question>")[:2]))
        except etree.XMLSyntaxError as problem:
            with bank.reading(Place("line", line + (problem.lineno or 1) - 1)):
                raise FaultyInput("banks.bad_xml") from problem
        else:
            yield line, element
        line += piece.count("\n")


def _question(element: _Element, kind: str, fields: Fields, lang: str) -> OwnQuestion:
    def words(part: _Element | None, role: str) -> str:
        if part is None or (text := part.find("text")) is None:
            return ""
        files = {one.get("name", ""): one.text or "" for one in part.findall("file")}
        # Tags that were typed with no CDATA around them are children.
        source = (text.text or "") + "".join(etree.tostring(one, encoding="unicode") for one in text)
        return fields.text(source, part.get("format", "html"), role, files)

    notices = {Messages(code)("fixed.not_verified") for code in LANGUAGES}  # of a question that we exported
    lines = words(element.find("questiontext"), "question").splitlines()
    if picture := (element.findtext("image_base64") or "").strip():  # as Moodle 1.9 wrote it
        if fields.picture:
            raise FaultyInput("banks.one_picture")
        fields.keep_picture(picture, "")
    answers = element.findall("answer")
    check_option_count(len(answers))
    try:
        credits = [float(one.get("fraction", "0").replace(",", ".")) for one in answers]
    except ValueError as problem:
        raise FaultyInput("banks.no_key") from problem
    if _is_off(element, "single") and sum(credit > 0 for credit in credits) > 1:
        raise FaultyInput("banks.several_keys")
    question = OwnQuestion(
        "\n".join(line for line in lines if line not in notices),
        [words(one, "option") for one in answers],
        fields.bank.key_among(fields.place, credits),
        [words(one.find("feedback"), "feedback") for one in answers],
        words(element.find("generalfeedback"), "feedback"),
        picture=fields.picture,
        in_order=kind == "truefalse" or _is_off(element, "shuffleanswers"),
    )
    if kind == "truefalse":
        worded = dict(zip(("true", "false"), true_and_false(question.text, lang), strict=True))
        question.options = [worded.get(one.lower(), one) for one in question.options]
    return question


def _is_off(element: _Element, setting: str) -> bool:
    return (element.findtext(setting) or "").strip().lower() in ("0", "false")
