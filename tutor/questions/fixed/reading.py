"""Reads a file of fixed questions, and its file of words."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, RootModel

from tutor.base.errors import FaultyInput
from tutor.base.json_file import faults_in, read_model
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.entry import FixedEntry, Program, Text, WordLists
from tutor.questions.fixed.key import findings_on
from tutor.questions.fixed.placeholders import by_list

_LONGEST_SLUG = 32


def _joined(lines: object) -> object:
    if isinstance(lines, list) and all(isinstance(line, str) for line in lines):
        return "\n".join(lines)
    return lines


def _listed(data: object) -> object:
    return [data] if isinstance(data, dict) else data


def _whole(value: object) -> object:
    """Some tools write 1 as 1.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class _Written(BaseModel):
    """Other fields, such as `source`, are the author's own notes."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Annotated[Text | None, BeforeValidator(_whole)] = None
    text: Text
    options: dict[Text, Text]
    exact: Text
    feedback: dict[Text, Text] | None = None
    asp: Annotated[Program | None, BeforeValidator(_joined)] = None
    dual: bool | None = None


class _TemplateFile(RootModel[tuple[_Written, ...]]):
    root: Annotated[tuple[_Written, ...], BeforeValidator(_listed), Field(max_length=2000)]


class _WordFile(RootModel[WordLists]):
    model_config = ConfigDict(coerce_numbers_to_str=True)


def read_fixed(path: Path, words_path: Path | None = None) -> tuple[FixedEntry, ...]:
    """The templates, each already verified. The first fault refuses the file."""
    templates = read_model(path, _TemplateFile).root
    words = _read_words(words_path) if words_path else {}
    entries: dict[str, FixedEntry] = {}
    with faults_in(path):
        if not templates:
            raise FaultyInput("fixed.no_templates")
        for position, written in enumerate(templates, 1):
            name = written.id or str(position)
            with _faults_of(name):
                entry = _entry(written, f"{IMPORTED}-{slug_of(path.stem)}-{slug_of(name)}", words)
                if entry.id in entries:
                    raise FaultyInput("templates.repeated_id", name=name)
                if words_path is None and (wanted := by_list(entry.texts, words)):
                    raise FaultyInput("fixed.no_word_file", names=", ".join(wanted))
                entries[entry.id] = _checked(entry)
    return tuple(entries.values())


def verified(entry: FixedEntry) -> FixedEntry:
    """With fresh findings, whatever it claimed. Raises if it is faulty or its key is wrong."""
    with _faults_of(entry.id):
        return _checked(entry)


def _checked(entry: FixedEntry) -> FixedEntry:
    entry.check_shape()
    findings = None if entry.asp is None else findings_on(entry)
    return replace(entry, findings=findings)


@contextmanager
def _faults_of(name: str) -> Iterator[None]:
    try:
        yield
    except FaultyInput as fault:
        raise FaultyInput("fixed.in_template", name=name, fault=fault) from fault


def _read_words(path: Path) -> WordLists:
    lists = read_model(path, _WordFile).root
    return {name: tuple(dict.fromkeys(filter(str.strip, words))) for name, words in lists.items()}


def _entry(written: _Written, name: str, words: WordLists) -> FixedEntry:
    entry = FixedEntry(
        id=name,
        text=written.text,
        options=_by_letter(written.options),
        exact=_letter(written.exact),
        feedback=_by_letter(written.feedback or {}),
        asp=written.asp if written.asp and written.asp.strip() else None,
        dual=written.dual,
    )
    used = {source: words[source] for source in by_list(entry.texts, words) if source in words}
    return replace(entry, words=used)


def _letter(label: str) -> str:
    return label.strip().upper()[:20]


def _by_letter(texts: dict[str, str]) -> dict[str, str]:
    lettered = {_letter(label): text for label, text in texts.items()}
    if len(lettered) < len(texts):
        raise FaultyInput("fixed.letters", found=", ".join(texts))
    return dict(sorted(lettered.items()))


def slug_of(text: str) -> str:
    """Where letters would be lost, a digest keeps different names apart."""
    plain = "".join(
        one for one in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(one)
    )
    slug = "-".join(re.findall(r"[a-z0-9]+", plain))
    if slug and len(slug) <= _LONGEST_SLUG and all(one.isascii() for one in plain if one.isalnum()):
        return slug
    digest = hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:6]
    return f"{slug[: _LONGEST_SLUG - 7]}-{digest}".lstrip("-")
