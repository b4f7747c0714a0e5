import ast
import json
import re
from string import Formatter

import pytest

from benchmarks.plain import LIMIT, length_of, sentences_in
from tutor.base.bundled import bundled
from tutor.base.json_file import parsed
from tutor.base.messages import LANGUAGES
from tutor.model.selection import LEVELS
from tutor.questions.topics import TOPICS

I18N = bundled("i18n")
AREAS = sorted({path.stem for lang in LANGUAGES for path in (I18N / lang).rglob("*.json")})
KEY = re.compile(rf"({'|'.join(AREAS)})\.[\w.-]+")
FILE_NAME = re.compile(r".*\.(js|json|lp|py|db|log)")


def catalogue(lang, area):
    """By a reader that refuses a repeated key, which would silently replace another message."""
    return parsed(next((I18N / lang).rglob(f"{area}.json")).read_text(encoding="utf-8"))


def placeholders(entry):
    """A plural may spell its number out ("un errore"), so `count` is taken as read."""
    if isinstance(entry, dict):
        assert set(entry) == {"one", "other"}
        return {"count"} | placeholders(entry["one"]) | placeholders(entry["other"])
    return {name for _, name, _, _ in Formatter().parse(entry) if name is not None}


def literal_keys():
    """Every string in the source that has the form of a key, except the pieces of f-strings."""
    for path in (I18N.parent / "tutor").rglob("*.py"):
        if "migrations" in path.parts:  # where "table.column" looks like a key
            continue
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
        for node in nodes:
            text = node.value if isinstance(node, ast.Constant) and node not in pieces else None
            if isinstance(text, str) and KEY.fullmatch(text) and not FILE_NAME.fullmatch(text):
                yield text


@pytest.mark.parametrize("area", AREAS)
def test_every_language_has_the_same_keys_and_placeholders(area):
    italian, *others = (
        {key: placeholders(entry) for key, entry in catalogue(lang, area).items()} for lang in LANGUAGES
    )
    assert others and all(other == italian for other in others)


def test_every_key_in_the_source_exists():
    known = {f"{area}.{name}" for area in AREAS for name in catalogue("en", area)}
    composed = {f"{topic}.{name}" for name in ("name", "short", "about") for topic in TOPICS}
    composed |= {f"ui.level.{level}" for level in ("all", *LEVELS)}
    used = set(literal_keys())

    assert len(used) > 100
    assert (used | composed) - known == set()


def wordings(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_plain_entry_only_rewords_a_standard_one(lang):
    paths = sorted((I18N / "plain" / lang).glob("*.json"))
    assert {path.stem for path in paths} >= {"feedback", "hints", "methods", "mistakes", "proofs"}
    for path in paths:
        standard = catalogue(lang, path.stem)
        for key, entry in parsed(path.read_text(encoding="utf-8")).items():
            assert key in standard, (path.stem, key)
            assert placeholders(entry) <= placeholders(standard[key]), (path.stem, key)
            # Bars part steps, which are told in both, or the exam's stems, of which one is plain.
            parts = {text.count("|") for text in wordings(standard[key])} | ({0} if "stem" in key else set())
            assert {text.count("|") for text in wordings(entry)} <= parts, (path.stem, key)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_plain_entry_has_short_sentences(lang):
    entries = (json.loads(path.read_bytes()) for path in (I18N / "plain" / lang).glob("*.json"))
    texts = (text for own in entries for entry in own.values() for text in wordings(entry))
    sentences = [one for text in texts for one in sentences_in(text.replace("|", "\n"))]

    assert len(sentences) > 1000
    assert [one for one in sentences if length_of(one) > LIMIT] == []
