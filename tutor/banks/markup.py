"""HTML as plain text. Nothing in it is run or fetched."""

import html
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from lxml import etree

from tutor.authoring.own_question import tidy
from tutor.banks.bank import Bank, Place
from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES, Messages
from tutor.questions.fixed.entry import OwnPicture

# Any other "<" is a sign, as in "a<b and b>c".
_TAG_OR_SIGN = re.compile(
    r"""(<!--|</?[a-z][\w:]*+(?:\s++(?:[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]++)"""
    r"""|controls|allowfullscreen|async|defer|nowrap|open|hidden))*+\s*+/?>)|<""",
    re.IGNORECASE,
)
_BLOCKS = re.compile("p|div|br|hr|li|ul|ol|tr|table|caption|h[1-6]|blockquote|pre|d[dt]|details|summary")
_UNREAD = ("script", "style", "head", "template")
_MEDIA = ("audio", "video", "iframe", "object", "embed", "svg", "math")
_DEEPEST = 100


@dataclass
class Fields:
    """Reads the fields of one question, and keeps the first picture of its text."""

    bank: Bank
    place: Place
    picture: OwnPicture | None = None
    _files: Mapping[str, str] = field(default_factory=dict)
    _role: str = ""

    def text(self, source: str, kind: str, role: str, files: Mapping[str, str] | None = None) -> str:
        """`kind` is Moodle's format. `role` is "question", "option" or "feedback". `files` are in base 64."""
        if kind.startswith("plain"):
            return source
        if kind != "html":
            source = source.strip().replace("\n", "<br>")
        source = _TAG_OR_SIGN.sub(lambda found: found[1] or "&lt;", source)
        if "<" not in source:
            return " ".join(html.unescape(source).split())
        self._files, self._role = files or {}, role
        parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
        return tidy("".join(self._pieces(etree.fromstring(f"<body>{source}".encode(), parser), 0)))

    def _pieces(self, element: etree._Element, depth: int, at: int = 0) -> Iterator[str]:
        """`at` is its place among its siblings."""
        tag = str(element.tag)
        if depth > _DEEPEST:
            raise FaultyInput("banks.too_deep", limit=_DEEPEST)
        if tag in _MEDIA and self._role != "feedback":
            raise FaultyInput("banks.media")
        if tag in _UNREAD or tag in _MEDIA or _repeats_a_description(element):
            return
        inside = _spaced(element.text)
        for place, child in enumerate(element):
            inside += "".join(self._pieces(child, depth + 1, place)) + _spaced(child.tail)
        if tag == "img":
            yield self._image(element.get("src", ""), element.get("alt", "").strip())
        elif tag in ("sup", "sub"):
            yield raised(inside, "^" if tag == "sup" else "_")
        elif tag in ("td", "th"):
            yield ("" if element.getprevious() is None else " | ") + " ".join(inside.split())
        elif _BLOCKS.fullmatch(tag):
            yield f"\n{_label(element, at)}{inside.strip()}\n"
        else:
            yield inside

    def _image(self, address: str, description: str) -> str:
        name = unquote(address.partition("?")[0].rpartition("/")[2])
        data = address.partition(",")[2] if address.startswith("data:") else self._files.get(name)
        if self._role != "question" or self.picture or not data:
            if self._role != "feedback" and not description:
                raise FaultyInput("banks.one_picture" if data else "banks.picture_elsewhere")
            self.bank.note(self.place, "banks.picture_in_words")
            return f" {description} "
        self.keep_picture(data, description)
        return "\n"

    def keep_picture(self, data: str, description: str) -> None:
        try:
            content = b64decode(data)
        except ValueError:
            content = b""
        self.picture = self.bank.picture(self.place, content, description)


def raised(text: str, sign: str) -> str:
    """So that 2³ does not become 23. An ordinal's ending and a cited number need no sign."""
    if not text.strip() or re.fullmatch(r"[°ºª]|st|nd|rd|th|\(\w+\)", text):
        return text
    return sign + (text if text.strip().isalnum() else f"({text})")


def _spaced(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")


def _label(element: etree._Element, at: int) -> str:
    parent = element.getparent()
    if element.tag != "li" or parent is None or parent.tag != "ol" or "none" in parent.get("style", ""):
        return ""
    start = parent.get("start", "1")
    at += int(start) - 1 if re.fullmatch("[1-9][0-9]?", start) else 0
    kind = parent.get("type", "1")
    if kind in ("a", "A") and at < 26:
        return f"{chr(ord(kind) + at)}. "
    if kind in ("i", "I") and at < len(roman := ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")):
        return f"{roman[at] if kind == 'I' else roman[at].lower()}. "
    return f"{at + 1}. "


def _repeats_a_description(element: etree._Element) -> bool:
    """As under each picture of the tutor's own exports."""
    return element.tag == "details" and any(
        element.findtext("summary") == Messages(lang)("export.in_words") for lang in LANGUAGES
    )
