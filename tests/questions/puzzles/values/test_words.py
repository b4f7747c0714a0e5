"""The tables are read afresh, as plain JSON, and each question is solved from its own text."""

import json
import re
from collections import defaultdict
from functools import cache

import pytest

from tests.questions.puzzles.reading import each_language
from tests.questions.puzzles.values.sample import forms_of, key_of, made_by
from tutor.base.bundled import bundled
from tutor.base.messages import Messages
from tutor.model.brevity import SOLUTION_WORDS, is_a_reason

FORMS = {form.name: form for form in forms_of("words")}
ARTICLE = {"it": "^((il|lo|la|i|gli|le) |l’)", "en": "^(a|an|the) "}


@cache
def data(name):
    return json.loads((bundled("i18n") / "lexicon" / "words" / f"{name}.json").read_bytes())


def word(entry, lang):
    return re.sub(ARTICLE[lang], "", entry.split("/")[0 if lang == "it" else -1]).rstrip("+").lower()


@cache
def related(lang):
    """For two words in order, the relations in which they stand. One that is read backwards has a minus."""
    found, table = defaultdict(set), data("relations")

    def add(name, a, b, symmetric):
        found[word(a, lang), word(b, lang)].add(name)
        found[word(b, lang), word(a, lang)].add(name if symmetric else f"-{name}")

    for cluster in (one for field in table["fields"] for one in field["clusters"]):
        for name, tail in cluster["links"].items():
            add(name, cluster["word"], tail, table["relations"][name].get("symmetric"))
            if converse := table["relations"][name].get("converse"):
                add(converse, tail, cluster["word"], False)
    for axis in data("meanings")["axes"]:
        poles = [(at, one) for at, pole in enumerate(axis["poles"]) for one in pole["words"]]
        for (side, a), (other, b) in ((x, y) for x in poles for y in poles if x != y):
            add("synonym" if side == other else "opposite", a, b, True)
    return found


def pair_in(text):
    return tuple(text.lower().split("\u00a0: "))


def proportion_holds(question, option):
    stem = question.stem
    for unknown, value in re.findall(r"([XY]) = ([^;]+)", option):
        stem = re.sub(rf"\b{unknown}\b", value, stem)
    return alike(*stem.split(" = "), question.lang)


def alike(one, other, lang):
    return bool(related(lang)[pair_in(one)] & related(lang)[pair_in(other)])


def same_relation(question, option):
    return alike(question.stem, option, question.lang)


def share_a_class(entries, lang):
    classes = (one for family in data("classes")["families"] for one in family["classes"])
    return any(
        {one.lower() for one in entries} <= {word(m, lang) for m in kind["members"]} for kind in classes
    )


def joins(question, option):
    return share_a_class([*question.stem.split(" – "), option], question.lang)


def is_odd(question, option):
    rest = [one for one in question.stem.lower().split(" – ") if one != option.lower()]
    return len(rest) == 4 and share_a_class(rest, question.lang)


@cache
def subjects_of(lang):
    table = data("senses")
    return {
        word(one["word"], lang): {
            word(table["subjects"][name], lang) for name in (*one["senses"], *one["faint"])
        }
        for one in table["words"]
    }


def links_both(question, option):
    return set(question.stem.lower().split(" – ")) <= subjects_of(question.lang)[option]


def has_the_meaning(question, option):
    wanted = "opposite" if re.search("oppos|contrari|anton", question.passages[0].lead) else "synonym"
    return wanted in related(question.lang)[question.stem.lower(), option]


FITS = {
    "analogies": proportion_holds,
    "two-unknowns": proportion_holds,
    "pairs": same_relation,
    "shared-property": joins,
    "odd-one-out": is_odd,
    "two-meanings": links_both,
    "synonyms": has_the_meaning,
}
every_form = pytest.mark.parametrize("name", FORMS)


@each_language
@every_form
def test_the_key_alone_fits_by_the_whole_table(name, lang):
    for question in made_by(FORMS[name], lang):
        fitting = [FITS[name](question, option.text) for option in question.options]
        assert fitting == [option.correct for option in question.options], question.text


@pytest.mark.parametrize("alike", [{"part", "yield"}, {"part", "tool"}, {"food", "yield"}])
def test_relations_that_one_pair_could_stand_in_are_not_set_against_each_other(alike):
    # "Sheep : wool" is also a part, "bee : stinger" a tool, and "bee : honey" a food.
    for question in made_by(FORMS["pairs"], "en", count=200):
        offered = (related("en")[pair_in(option.text)] for option in question.options)
        asked = {name.lstrip("-") for name in related("en")[pair_in(question.stem)]}
        both = {name.lstrip("-") for names in offered for name in names} & alike
        assert len(both) < 2 or not both & asked, question.text


@each_language
@every_form
def test_explanations_are_short_and_well_assembled(name, lang):
    for question in made_by(FORMS[name], lang):
        assert len(question.solution_text.split()) <= SOLUTION_WORDS
        for reason in (option.feedback.reason for option in question.options):
            assert is_a_reason(reason) and re.match(r"\W?[A-ZÈČ]", reason), reason
            assert not re.search(r"\+|/|\b(?:di|da) (?:il |lo |la |i |gli |le |l’)", reason), reason


@each_language
def test_the_word_that_completes_a_proportion_is_not_given_away(lang):
    for question in made_by(FORMS["analogies"], lang):
        key = key_of(question).text.removeprefix("X = ")
        told = [one.text for one in question.hints] + [o.ruled_out for o in question.options if not o.correct]
        assert key in question.stem or not re.search(rf"[«“]{key}[»”]|{key} (?:è|is) ", " ".join(told))


@each_language
def test_no_word_has_two_places_where_it_should_have_one(lang):
    adjectives = [one for axis in data("meanings")["axes"] for pole in axis["poles"] for one in pole["words"]]
    groups = [adjectives, [one["word"] for one in data("senses")["words"]]]
    groups += [
        [one for kind in family["classes"] for one in kind["members"]]
        for family in data("classes")["families"]
    ]
    for field in data("relations")["fields"]:
        groups += [[one["word"], *one["links"].values()] for one in field["clusters"]]
    for group in groups:
        spelt = [word(one, lang) for one in group]
        assert [one for one in spelt if spelt.count(one) > 1] == []


def test_every_name_in_the_tables_stands_for_something():
    say, relations, senses, axes = Messages("it"), data("relations"), data("senses"), data("meanings")["axes"]
    used = {name for field in relations["fields"] for one in field["clusters"] for name in one["links"]}
    assert used == set(relations["relations"]) and all(say.has(f"words.relation.{name}") for name in used)
    assert all(
        say.has(f"words.label.{name}") for name in used if relations["relations"][name].get("asked", True)
    )
    assert {name for one in senses["words"] for name in (*one["senses"], *one["faint"])} == set(
        senses["subjects"]
    )
    assert all(set(one["near"]) <= {other["name"] for other in axes} - {one["name"]} for one in axes)
    for family in data("classes")["families"]:
        members = {word(one, "it") for kind in family["classes"] for one in kind["members"]}
        assert {one.lower() for trait in family.get("traits", {}).values() for one in trait} <= members
        assert len(family["classes"]) >= 3 and min(len(kind["members"]) for kind in family["classes"]) >= 4


def test_a_trait_that_cuts_across_the_classes_never_points_at_a_wrong_option():
    traits = [
        {one.lower() for one in t}
        for family in data("classes")["families"]
        for t in family.get("traits", {}).values()
    ]
    for question in made_by(FORMS["shared-property"], "it"):
        given, wrong = (
            set(question.stem.lower().split(" – ")),
            {o.text.lower() for o in question.options if not o.correct},
        )
        assert not any(given <= trait and wrong & trait for trait in traits), question.stem
    for question in made_by(FORMS["odd-one-out"], "it"):
        five = set(question.stem.lower().split(" – "))
        alone = [five - trait for trait in traits if len(five & trait) == 4]
        assert all(one == {key_of(question).text.lower()} for one in alone), question.stem


@each_language
def test_the_word_that_joins_three_is_told_from_every_other_option(lang):
    [form] = [FORMS[name] for name, fits in FITS.items() if fits is joins]
    for question in made_by(form, lang):
        for text in (key_of(question).feedback.reason, question.solution_text):
            assert all(option.text.lower() in text.lower() for option in question.options), text
