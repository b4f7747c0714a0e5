"""Moodle XML: a category for each topic, and a single-answer question for each of ours."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zlib import crc32

from tutor.base.messages import Messages
from tutor.explain.praise import without_praise
from tutor.exports.characters import printable
from tutor.exports.images import Image, image_maker
from tutor.exports.markup import Markup
from tutor.exports.png import png_of
from tutor.exports.request import Watcher, watched
from tutor.model.picture import Picture
from tutor.model.question import LETTERS, Question

_PICTURE_WIDTH = 420
# The place just inside anything that a filter would rewrite. Filters read the HTML source, where
# even the end of "&lt;)" is a wink.
_INSIDE_A_TRIGGER = re.compile(
    r"""
      (?<=\$)(?=\$) | (?<=\\)(?=[(\[]) | (?<=\[)(?=/?tex)  # TeX and MathJax
    | (?<=@)(?=@)                                          # algebra, and the address of a file
    | (?<=\{)(?=\s*mlang)                                  # multi-language content
    | (?<=:)(?=//) | (?<=www)(?=\.)                        # addresses, which become links or players
    | (?<=[:;])(?=[()]|o\)) | (?<=[:;8BVPx^|}])(?=-[-()\[\]./|DIPXo]) | (?<=\()(?=(?:[hyn\ ]|heart|martin)\))
    """,  # the last line: emoticons
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_THAT_PLACE = re.compile(f"(?:{_INSIDE_A_TRIGGER.pattern})(.)", _INSIDE_A_TRIGGER.flags)


class _Fields(Markup):
    """Moodle keeps the files of each field apart, so a field carries those that it shows."""

    def __init__(self, say: Messages) -> None:
        super().__init__(say)
        self._image_of: Callable[[Picture], Image] = image_maker(png_of, _PICTURE_WIDTH)
        self._files: dict[str, bytes] = {}

    def text(self, text: str) -> str:
        return _INSIDE_A_TRIGGER.sub("<span></span>", super().text(text))

    def attribute(self, text: str) -> str:
        html, changes = super().attribute(text), 1
        while changes:  # the semicolon of a reference may start a new wink
            html, changes = _AFTER_THAT_PLACE.subn(lambda found: f"&#{ord(found[1])};", html)
        return html

    def embed(self, picture: Picture) -> tuple[str, Image]:
        image = self._image_of(picture)
        name = f"picture-{crc32(image.data):08x}.png"
        self._files[name] = image.data
        return f"@@PLUGINFILE@@/{name}", image

    def add(self, parent: Element, tag: str, html: str, **attributes: str) -> Element:
        """`html` is what has been written since the last field."""
        field = _with_text(parent, tag, html, **attributes, format="html")
        for name, data in self._files.items():
            SubElement(field, "file", name=name, path="/", encoding="base64").text = b64encode(data).decode()
        self._files.clear()
        return field


def moodle_xml(questions: Sequence[Question], title: str, say: Messages, watch: Watcher) -> bytes:
    quiz, fields = Element("quiz"), _Fields(say)
    topics = list(dict.fromkeys(question.topic for question in questions))
    by_topic = sorted(enumerate(questions, 1), key=lambda numbered: topics.index(numbered[1].topic))
    category = None
    for number, question in watched(by_topic, "writing", len(questions), watch):
        topic = say(f"common.topic.{question.topic}")
        if topic != category:
            category = topic
            path = f"$course$/top/{_category_name(title)}/{_category_name(topic)}"
            _with_text(SubElement(quiz, "question", type="category"), "category", path)
        padded = f"{number:0{len(str(len(questions)))}}"  # the question bank sorts by name
        name = say("export.moodle_name", number=padded, topic=topic, level=question.level)
        quiz.append(_multichoice(question, name, fields))
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'.encode()


def _category_name(name: str) -> str:
    """A slash separates categories unless it is doubled, which is ambiguous at either end."""
    return re.sub("^/|/$", lambda end: "/ " if end.start() else " /", name).replace("/", "//")


def _multichoice(question: Question, name: str, fields: _Fields) -> Element:
    element, say = Element("question", type="multichoice"), fields.say
    _with_text(element, "name", name if question.verified else f"{name} · {say('export.not_verified')}")
    fields.add(element, "questiontext", fields.story(question) + fields.paragraph(question.stem, strong=True))
    key = say("questions.key", letter=LETTERS[question.key])
    opening = fields.paragraph(key if question.verified else f"{key} ({say('export.not_verified')})")
    solution = without_praise(question).options[question.key].feedback
    fields.add(element, "generalfeedback", opening + fields.feedback(solution))
    settings = {
        "defaultgrade": "1",
        "penalty": "0.3333333",
        "hidden": "0",
        "single": "true",
        "shuffleanswers": "false",  # feedback names the options by letter
        "answernumbering": "ABCD",
    }
    for setting, value in settings.items():
        SubElement(element, setting).text = value
    for option in question.options:
        answer = fields.add(
            element, "answer", fields.option(option), fraction="100" if option.correct else "0"
        )
        fields.add(answer, "feedback", fields.feedback(option.feedback))
    for hint in question.hints:  # each gives one more try in an interactive quiz
        fields.add(element, "hint", fields.paragraph(hint.text))
    tags = SubElement(element, "tags")
    for tag in (question.template, say("export.level", level=question.level)):
        _with_text(tags, "tag", tag)
    return element


def _with_text(parent: Element, tag: str, text: str, /, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = printable(text)
    return element
