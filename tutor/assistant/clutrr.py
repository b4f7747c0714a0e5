"""Reads a user's own copy of CLUTRR, as its generator writes it or as Hugging Face serves it.

Only the story and the two names reach the model: the other columns give the answer away.
"""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from tutor.assistant.memory import Meaning, Memory, Statement, one_line
from tutor.assistant.notation import words_in
from tutor.assistant.pasted import sentences_of
from tutor.base.errors import FaultyInput, TutorError

RELATIONS = (
    *("father", "mother", "son", "daughter", "brother", "sister", "husband", "wife"),
    *("grandfather", "grandmother", "grandson", "granddaughter", "uncle", "aunt", "nephew", "niece"),
    *("father-in-law", "mother-in-law", "son-in-law", "daughter-in-law", "brother-in-law", "sister-in-law"),
)
_DELIMITERS = ",;\t"
_NAME = re.compile(r"[^\W\d_](?:[\w -]*\w)?")
_MAX_HEADER_LENGTH = 2_000
_MOST_TITLE_LINES = 20


def is_a_table(text: str) -> bool:
    return _header(text) is not None


def _header(text: str) -> tuple[int, str] | None:
    """How many lines, such as a title, come before it; and its delimiter."""
    lines = io.StringIO(text[: _MOST_TITLE_LINES * _MAX_HEADER_LENGTH], newline=None)
    for number, line in enumerate(islice(lines, _MOST_TITLE_LINES)):
        for sign in _DELIMITERS:
            if {"story", "query"} <= set(map(_column, line.split(sign))) and "{" not in line:
                return number, sign
    return None


def _column(cell: str) -> str:
    return one_line(cell).strip('" ').lower()


def rows(text: str) -> Iterator[tuple[int, dict[str, object]]]:
    """Each with the line that it ends on."""
    skipped, delimiter = _header(text) or (0, ",")
    lines = islice(io.StringIO(text, newline=None), skipped, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        header = list(map(_column, next(reader)))
        for cells in reader:
            if any(cell.strip() for cell in cells):
                row: dict[str, object] = dict(zip(header, cells, strict=False))
                yield skipped + reader.line_num, {"story": "", **row}
    except csv.Error:
        raise TutorError("assistant.file.bad_table", line=skipped + reader.line_num) from None


def question_of(row: Mapping[str, object]) -> tuple[Memory, str | None]:
    """The query (A, B) asks what B is to A. The question has an option for each relation."""
    story, query = row.get("story"), row.get("query")
    sentences = sentences_of(re.sub(r"[\[\]]", "", story)) if isinstance(story, str) else []
    if not sentences:
        raise FaultyInput("assistant.file.not_a_sentence", field="story")
    names = _NAME.findall(one_line(str(query or "")[:_MAX_HEADER_LENGTH]))
    if len(names) != 2:
        raise FaultyInput("assistant.file.bad_query")
    (first, second), (of, who) = names, ("_".join(words_in(name)) for name in names)
    predicates = {relation: relation.title().replace("-", "") for relation in RELATIONS}
    options = (
        Statement(f"{second} is the {relation} of {first}.", f"{predicate}({who}, {of})", name=relation)
        for relation, predicate in predicates.items()
    )
    memory = Memory(
        "en",
        tuple(map(Statement, sentences)),
        options=tuple(options),
        stem=f"What relative of {first} is {second}?",
        predicates=tuple(
            Meaning(f"{name}(x, y)", f"x is the {one} of y") for one, name in predicates.items()
        ),
        objects=(Meaning(of, first), Meaning(who, second)),
    )
    return memory, _target(row)


def _target(row: Mapping[str, object]) -> str | None:
    """The generator names the relation in `target`. Hugging Face numbers it, and adds `target_text`."""
    given = [text for name in ("target_text", "target") if (text := str(row.get(name) or "").strip().lower())]
    for text in given:
        if (relation := text.replace("neice", "niece")) in RELATIONS:  # so spelt in some releases
            return relation
    if given:
        raise FaultyInput("assistant.file.bad_target", target=one_line(given[0])[:40])
    return None
