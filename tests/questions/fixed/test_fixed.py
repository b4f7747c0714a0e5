import json
from dataclasses import replace
from random import Random

import pytest

from tests.blocks import blocks_of
from tutor.base.entry import to_json
from tutor.base.errors import FaultyInput
from tutor.base.json_file import parsed, validated_data
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.selection import Presentation
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.form import form_of
from tutor.questions.fixed.reading import read_fixed, verified
from tutor.questions.source import Maker
from tutor.store.question_json import VERSION, decode, encode
from tutor.wording.lexicon import load_lexicon

WORDS = {"name": ["Zoë", "Ugo", "<b>Al</b> & {x} *name1*"], "game": ["chess", "darts"], "unused": ["x"]}
PLAIN = {
    "id": 7,
    "source": "a notebook",
    "text": "If *name1* plays *game*, so does *name2*.\nWhat is certain?",
    "options": {
        "A": "*name1* plays",
        "B": "*name2* plays or *name1* rests",
        "C": "*name2* rests",
        "D": "both play",
        "E": "nobody plays",
    },
    "exact": "B",
    "feedback": {"A": "*name1* may rest.", "B": "Well done.", "C": "*name2* may play."},
}
RULE = "{plays(name1); plays(name2)}. :- plays(name1), not plays(name2).\n"
ASP = f"""{RULE}opt(a) :- plays(name1). opt(b) :- plays(name2). opt(b) :- not plays(name1).
opt(c) :- not plays(*name2*). opt(d) :- plays(name1), plays(name2).
opt(e) :- not plays(name1), not plays(name2)."""
DUAL = f"{RULE}opt(a;c;d;e). opt(b) :- plays(name2)."


@pytest.fixture
def read(tmp_path):
    def read(data=None, words=WORDS, name="Giochi d’età.json", **changes):
        path, words_path = tmp_path / name, tmp_path / "words.json"
        path.write_text(json.dumps([{**PLAIN, **changes}] if data is None else data))
        words_path.write_text(json.dumps(words))
        return read_fixed(path, None if words is None else words_path)

    return read


def ask(entry, seed=0, lang="en", options=5):
    maker = Maker(load_lexicon(), lang, Presentation(options))
    return maker.make(form_of(entry), 1, seed % options, Random(seed))


def test_an_entry_is_self_contained(read):
    [entry] = read(asp=ASP)

    assert entry.id == form_of(entry).id == "imported-giochi-d-eta-7"
    assert entry.words.keys() == {"name", "game"}
    assert ask(validated_data(parsed(to_json(entry)), FixedEntry)) == ask(entry)
    assert decode(VERSION, encode(ask(entry))) == ask(entry)


def test_options_are_shuffled_with_their_feedback_and_words_stay_text(read):
    [entry] = read()
    orders, firsts = set(), set()
    for seed in range(40):
        question = ask(entry, seed)
        first, _, rest = question.passages[-1].lead.removeprefix("If ").partition(" plays ")
        second = rest.partition("so does ")[2].removesuffix(".")
        feedback = {option.text: option.feedback.text for option in question.options}

        assert first != second
        assert question.key == seed % 5
        assert question.options[question.key].text == f"{second} plays or {first} rests"
        assert feedback[f"{first} plays"] == f"{first} may rest."
        assert feedback["both play"] == "This is not the right answer."
        assert question.id == ask(entry, seed, "it").id
        orders.add((list(feedback).index("both play"), list(feedback).index("nobody plays")))
        firsts.add(first)
    assert len(orders) > 10
    assert firsts == set(WORDS["name"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_only_a_question_without_logic_says_that_its_key_is_not_verified(read, lang):
    notice = Messages(lang)("fixed.not_verified")
    plain, checked = ask(*read(), lang=lang), ask(*read(asp=ASP), lang=lang)

    assert (plain.verified, checked.verified) == (False, True)
    assert plain.text == f"{notice}\n{checked.text}"


def test_fewer_options_keep_the_key(read):
    [five] = read()
    [four] = read(options={letter: PLAIN["options"][letter] for letter in "ABCD"})
    for seed in range(10):
        for question, count in ((ask(five, seed, options=3), 3), (ask(four, seed), 4)):
            assert len(question.options) == count
            assert question.options[question.key].feedback.text == "Well done."


def test_a_wrong_option_gets_a_model_in_which_it_is_false(read):
    question = ask(*read(asp=ASP, words={**WORDS, "name": ["Zoë", "Ugo"]}))
    option = next(one for one in question.options if one.text in ("Zoë plays", "Ugo plays"))
    first = option.text.removesuffix(" plays")
    [cards] = blocks_of(option.feedback).pictures

    assert {fact.text for fact in cards.facts} == {"plays(Zoë)", "plays(Ugo)"}
    assert [fact.holds for fact in cards.facts if first in fact.text] == [False]
    assert f"plays({first}): false." in blocks_of(option.feedback).description
    assert not blocks_of(question.options[question.key].feedback).pictures


def test_a_large_model_is_cut_short_and_says_so(read):
    question = ask(*read(asp="n(1..50). {p}. opt(b). opt(a;c;d;e) :- not p."))
    feedback = next(one for one in question.options if not one.correct).feedback

    assert [fact.text for fact in blocks_of(feedback).pictures[0].facts[:2]] == ["p", "n(1)"]
    assert len(blocks_of(feedback).description) == 16
    assert "Only part" in feedback.text


def test_a_dual_question_draws_the_model_for_its_key(read):
    question = ask(*read(asp=DUAL))

    assert question.ask == "not-follows"
    assert all(bool(blocks_of(option.feedback).pictures) == option.correct for option in question.options)


def test_stored_findings_are_not_trusted(read):
    [entry] = read(asp=ASP)

    assert verified(entry) == entry
    assert verified(replace(entry, asp=None)).findings is None
    with pytest.raises(FaultyInput, match="true in all stable models is B"):
        verified(replace(entry, exact="A"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"asp": ASP, "exact": "C"}, "“exact” is C, but the option that is true in all stable models is B"),
        ({"asp": DUAL, "exact": "A"}, "the only option that is false in some stable model is B"),
        ({"asp": DUAL, "dual": False}, "several options are true in all stable models: A, C, D, E"),
        ({"asp": ASP, "dual": True}, "several options are false"),
        ({"asp": f"{ASP} opt(e)."}, "several options are true in all stable models: B, E"),
        ({"asp": "{opt(a;b;c;d;e)}."}, "no option is true"),
        ({"asp": f"{ASP} :- opt(b)."}, "no stable model"),
        ({"asp": RULE}, "write rules for opt(a)"),
        ({"asp": '#include "rules.lp".'}, "#include is not allowed"),
        ({"exact": "F"}, "“exact” names “F”"),
        ({"feedback": {"Z": "No."}}, "“feedback” names “Z”"),
        ({"text": " "}, "“text” is empty"),
        ({"options": {"A": "x", "B": "y", "D": "z"}}, "found: A, B, D"),
        ({"options": {"A": "x", "B": "y", "C": " x"}}, "options A and C are the same"),
        ({"text": "*city1*?"}, "*city1* needs a list “city”"),
        ({"words": {**WORDS, "name": ["Ugo", "Ugo"]}}, "“name” has too few different words: 1"),
        ({"words": None}, "these lists: game, name"),
        ({"data": [PLAIN, PLAIN]}, "already used"),
    ],
)
def test_a_refusal_names_the_file_the_template_and_the_cause(read, changes, cause):
    with pytest.raises(FaultyInput) as caught:
        read(**changes)

    assert "età.json: template 7: " in str(caught.value)
    assert cause in str(caught.value)
    assert "età.json: modello 7: " in caught.value.text(Messages("it"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"data": []}, "holds no templates"),
        ({"data": [PLAIN, {"text": "?"}]}, "[1].options: this field is missing"),
        ({"data": [3]}, "expected an object"),
        ({"text": "\ud800"}, "[0].text"),
        ({"words": {"name": "Ugo"}}, "words.json: name: expected a list"),
    ],
)
def test_a_malformed_file_is_refused(read, changes, cause):
    with pytest.raises(FaultyInput) as caught:
        read(**changes)

    assert cause in str(caught.value)


def test_a_lone_template_with_numbers_and_small_letters_needs_no_word_file(read):
    [entry] = read({"text": "2*3*4 = ?", "options": {"a": 24, "b": 9}, "exact": "a"}, words=None)
    question = ask(entry)

    assert (question.stem, question.options[question.key].text) == ("2*3*4 = ?", "24")


def test_files_named_in_another_script_do_not_share_ids(read):
    assert read(name="逻辑.json")[0].id != read(name="推理.json")[0].id
