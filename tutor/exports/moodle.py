"""Moodle XML: a category for each topic, and a single-answer question for each of ours."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from zlib import crc32

from markupsafe import Markup

from tutor.base.messages import Messages
from tutor.exports.images import Image, image_maker
from tutor.exports.layers import without_marking
from tutor.exports.png import png_of
from tutor.exports.request import Watcher, watched
from tutor.exports.templates import as_attribute, as_html, template
from tutor.model.picture import Picture
from tutor.model.question import Question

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


def moodle_xml(questions: Sequence[Question], title: str, say: Messages, watch: Watcher) -> bytes:
    files = _Files()
    html = template(
        "question.html.jinja", _inert_text, _inert_attribute, say=say, embed=files.embed, on_page=False
    ).module
    topics = list(dict.fromkeys(question.topic for question in questions))
    by_topic = sorted(enumerate(questions, 1), key=lambda numbered: topics.index(numbered[1].topic))
    quiz = template("moodle.xml.jinja", as_attribute, say=say, html=html, files=files).render(
        title=title,
        numbered=watched(by_topic, "writing", len(questions), watch),
        digits=len(str(len(questions))),
        category_name=_category_name,
        without_marking=without_marking,
    )
    return quiz.encode()


class _Files:
    """Moodle keeps the files of each field apart, so a field carries those that it shows."""

    def __init__(self) -> None:
        self._image_of = image_maker(png_of, _PICTURE_WIDTH)
        self._waiting: dict[str, bytes] = {}

    def embed(self, picture: Picture) -> tuple[Markup, Image]:
        image = self._image_of(picture)
        name = f"picture-{crc32(image.data):08x}.png"
        self._waiting[name] = image.data
        return Markup("@@PLUGINFILE@@/") + name, image

    def take(self) -> Iterator[tuple[str, str]]:
        """The name and content of those embedded since the last field."""
        taken, self._waiting = self._waiting, {}
        return ((name, b64encode(data).decode()) for name, data in taken.items())


def _inert_text(text: str) -> Markup:
    return Markup(_INSIDE_A_TRIGGER.sub("<span></span>", as_html(text)))


def _inert_attribute(text: str) -> Markup:
    html, changes = str(as_attribute(text)), 1
    while changes:  # the semicolon of a reference may start a new wink
        html, changes = _AFTER_THAT_PLACE.subn(lambda found: f"&#{ord(found[1])};", html)
    return Markup(html)


def _category_name(name: str) -> str:
    """A slash separates categories unless it is doubled, which is ambiguous at either end."""
    return re.sub("^/|/$", lambda end: "/ " if end.start() else " /", name).replace("/", "//")
