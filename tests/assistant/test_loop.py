"""The whole argument, against a scripted server on loopback."""

import io
from dataclasses import replace

import pytest

from benchmarks import kinship
from tests.assistant.examples import CATS, CONCEDES, CONVERSE, FAITHFUL, assumes, mends, opinions, translation
from tests.llm.server import HANGS, ScriptedServer, cut_off, refuses, status
from tutor.assistant import prompts
from tutor.assistant.critic import criticise
from tutor.assistant.loop import Bounds, consult
from tutor.assistant.memory import Memory, Statement
from tutor.assistant.question_file import entries_in
from tutor.base.messages import LANGUAGES, Messages
from tutor.llm.client import ChatClient
from tutor.llm.endpoint import checked_endpoint
from tutor.llm.failures import ModelFailure

SURE = opinions("true", "true")
FAMILY = Memory(
    "en",
    (Statement("Ada is Bea's mother."), Statement("Bea is Cleo's mother.")),
    Statement("Ada is Cleo's grandmother."),
)
MOTHERS = {"1": "Mother(ada, bea)", "2": "Mother(bea, cleo)", "conclusion": "Grandmother(ada, cleo)"}
KINSHIP = "∀x ∀y ∀z (Mother(x, y) ∧ Mother(y, z) → Grandmother(x, z))"


def argue(question, *steps, seconds=30, **bounds):
    """The result, and the last message of each request."""
    with ScriptedServer(*steps) as server:
        client = ChatClient(checked_endpoint(server.url, "m"), seconds)
        result = consult(question, client, Bounds(samples=2, **bounds))
    assert all(event.text(Messages(lang)) for event in result.story for lang in LANGUAGES)
    return result, [request.body["messages"][-1]["content"] for request in server.requests]


def test_agreement_ends_after_one_round():
    result, asked = argue(CATS, *SURE, translation(FAITHFUL))

    assert (result.checked, result.one_shot, result.rounds, result.controversial) == (
        "true",
        "true",
        1,
        False,
    )
    assert len(asked) == 3
    assert [one.formula for one in result.memory.statements.values()] == list(FAITHFUL.values())


def test_differing_answers_mark_a_question_as_controversial():
    result, _ = argue(CATS, *opinions("true", "false"), translation(FAITHFUL))
    assert (result.controversial, result.own.answer) == (True, "true")


def test_the_critics_findings_go_back_to_the_model():
    broken = FAITHFUL | {"1": "forall x (Cat(x) -> Purrs(x)"}
    result, asked = argue(CATS, *SURE, translation(broken), mends({"1": FAITHFUL["1"]}))

    assert "[1] The formula cannot be read (column 29" in asked[-1]
    assert (result.one_shot, result.checked, result.rounds) == (None, "true", 2)


def test_a_counterexample_makes_the_model_mend_its_formula():
    result, asked = argue(CATS, *SURE, translation(CONVERSE), mends({"1": FAITHFUL["1"]}))

    assert "All that is true of them: Cat(tom)" in asked[-1] or "Cat(p1), Cat(tom)" in asked[-1]
    assert "conclusion is false" in asked[-1]
    assert (result.one_shot, result.checked) == ("uncertain", "true")


def test_a_proof_makes_the_model_concede():
    result, asked = argue(CATS, *opinions("false", "false"), translation(FAITHFUL), CONCEDES)

    assert "Purrs(tom) by modus-ponens" in asked[-1]
    assert (result.answer, result.own.answer, result.story[-1].key) == (
        "true",
        "false",
        "assistant.story.conceded",
    )


def test_a_common_sense_rule_is_added_as_an_assumption():
    result, _ = argue(FAMILY, *SURE, translation(MOTHERS), assumes(KINSHIP))

    assert (result.one_shot, result.checked) == ("uncertain", "true")
    assert result.memory.premises[-1] == Statement("Everyone knows it.", KINSHIP, assumed=True)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (["Grandmother(ada, cleo)"], "restates"),
        (["∀x ∀y Grandmother(x, y)"], "restates"),
        (["Obvious", "Obvious → ∀x ∀y Grandmother(x, y)"], "restates"),
        (["Mother(ada, bea) → Grandmother(ada, cleo)"], "not a general rule"),
        (["∀x ∀y ¬Mother(x, y)"], "contradicts"),
        (["∃x ∃y Mother(x, y)"], "already follows"),
        (["Mother(x, y) → Grandmother(x, y)"], "not bound"),
        (["grandmother(X, Z) :- mother(X, Y)."], "column"),
    ],
)
def test_an_unfair_rule_is_refused_and_the_model_is_told_why(rules, reason):
    result, asked = argue(FAMILY, *SURE, translation(MOTHERS), assumes(*rules))

    assert reason in asked[-1]
    assert rules[-1] not in [premise.formula for premise in result.memory.premises]
    assert (result.checked, result.answer) == (None, "true")


def test_a_rule_is_not_blamed_for_another_sentences_fault():
    _, asked = argue(FAMILY, *SURE, translation(MOTHERS | {"2": "("}), assumes(KINSHIP))
    assert "have to be mended first" in asked[-1]


def test_a_model_cannot_win_by_copying_the_conclusion_into_a_premise():
    result, _ = argue(CATS, *SURE, translation(CONVERSE), mends({"2": "Purrs(tom)"}))
    assert (result.checked, result.memory.premises[1].formula) == ("uncertain", "Cat(tom)")


@pytest.mark.parametrize(
    ("mend", "reason"),
    [("Cat(tom) -> Purrs(tom)", "It names tom"), ("Cat(tom)", "two different sentences")],
)
def test_a_rule_is_not_mended_into_a_fact(mend, reason):
    result, asked = argue(
        CATS, *SURE, translation(FAITHFUL | {"1": "Cat(x) -> Purrs(x)"}), mends({"1": mend})
    )
    assert reason in asked[-1] and result.checked is None


def test_only_the_sentence_at_fault_is_quoted_and_may_be_mended():
    broken = translation(FAITHFUL | {"2": "Cat(tom"})
    result, asked = argue(CATS, *SURE, broken, mends({"1": CONVERSE["1"], "2": "Cat(tom)"}))

    assert "Sentence 2 reads: Tom is a cat." in asked[-1] and '"assume"' not in asked[-1]
    assert (result.checked, result.memory.premises[0].formula) == ("true", FAITHFUL["1"])


def test_the_example_that_a_model_is_shown_passes_the_critic():
    assert criticise(prompts._EXAMPLE) == []


def test_a_mend_that_breaks_things_leaves_the_last_sound_translation():
    result, _ = argue(CATS, *SURE, translation(CONVERSE), mends({"2": "Cat("}))
    assert (result.checked, result.memory.premises[1].formula, result.findings) == (
        "uncertain",
        "Cat(tom)",
        (),
    )


def test_the_argument_ends_when_nothing_changes_or_at_the_bound():
    broken = translation(FAITHFUL | {"2": "("})
    idle, _ = argue(CATS, *SURE, broken, mends({}), rounds=9)
    restless, _ = argue(CATS, *SURE, broken, *(mends({"2": "(" * n}) for n in range(2, 9)), rounds=3)

    assert (idle.rounds, restless.rounds) == (2, 3)
    assert (restless.checked, restless.answer, restless.findings[0].kind) == (None, "true", "syntax")


@pytest.mark.parametrize(
    ("step", "key"),
    [
        (refuses(), "llm.refused"),
        (cut_off('{"predicates": ['), "llm.cut_off"),
        ("Sure! Here are the formulas.", "llm.not_json"),
        ({"formulas": ["A"]}, "assistant.wrong_shape"),
        (status(429, retry_after="0"), "llm.rate_limited"),
        (HANGS, "llm.timed_out"),
    ],
)
def test_a_failure_gives_the_unchecked_answer_or_else_its_message(step, key):
    seconds = 1.5 if step is HANGS else 30
    result, _ = argue(CATS, *SURE, step, seconds=seconds)
    assert (result.checked, result.answer, result.failure.key) == (None, "true", key)

    with pytest.raises(ModelFailure) as failure:
        argue(CATS, step, seconds=seconds / 5)
    assert failure.value.key == key


def test_prose_answers_count_and_an_unusable_translation_is_asked_for_again():
    result, asked = argue(
        CATS, "Cats purr. The answer is **True**.", "Hmm.", "No JSON.", translation(FAITHFUL)
    )

    assert "could not be used" in asked[-1]
    assert ([one.answer for one in result.opinions], result.checked, result.rounds) == (["true"], "true", 2)


def test_options_are_decided_and_the_models_choice_is_refuted():
    texts = ("Tom barks.", "Tom purrs.", "None of these.")
    question = replace(CATS, conclusion=None, options=tuple(map(Statement, texts)))
    formulas = FAITHFUL | {"A": "Barks(tom)", "B": "Purrs(tom)", "C": "none"}
    result, asked = argue(question, *opinions("A", "A"), translation(formulas), CONCEDES)

    assert result.checked == "B"
    assert "and A is false" in asked[-1] and "Proof about B" in asked[-1]


def test_the_students_own_formulas_are_kept():
    question = CATS.read_as({"1": CONVERSE["1"]})
    result, asked = argue(question, *SURE, translation(FAITHFUL), mends({"1": FAITHFUL["1"]}))

    assert "Translate: 2, conclusion." in asked[2]
    assert (result.checked, result.memory.premises[0].formula) == ("uncertain", CONVERSE["1"])


def test_generated_kinship_stories_are_solved_with_kinship_rules():
    """The scripted model reads each sentence by its frame, and knows how relations compose."""
    kinship.write(table := io.StringIO(), count=8, steps=2, seed=5)
    kinds = {"parent": ("Father", "Mother"), "child": ("Son", "Daughter"), "sibling": ("Brother", "Sister")}
    composed = {
        ("parent", "parent"): ("Grandfather", "Grandmother"),
        ("parent", "sibling"): ("Uncle", "Aunt"),
        ("parent", "child"): kinds["sibling"],
        ("child", "child"): ("Grandson", "Granddaughter"),
        ("child", "sibling"): kinds["child"],
        ("child", "parent"): ("Husband", "Wife"),
        ("sibling", "child"): ("Nephew", "Niece"),
        ("sibling", "parent"): kinds["parent"],
        ("sibling", "sibling"): kinds["sibling"],
    }
    kind_of = {word: kind for kind, words in kinds.items() for word in words}

    def read(sentence):
        words = [word.strip(".,") for word in sentence.split()]
        what = next(word.title() for word in words if word.title() in kind_of)
        who, of = (words[0], words[-1]) if words[1] == "is" else (words[-1], words[0])
        return what, f"{what}({who.lower()}, {of.lower()})"

    for entry in entries_in(table.getvalue(), "en"):
        (first, one), (second, other) = (read(premise.text) for premise in entry.question.premises)
        what = composed[kind_of[first], kind_of[second]][kinds[kind_of[second]].index(second)]
        rule = f"∀x ∀y ∀z ({first}(y, x) ∧ {second}(z, y) ∧ x ≠ z → {what}(z, x))"
        steps = (*opinions(what.lower(), what.lower()), translation({"1": one, "2": other}), assumes(rule))
        result, _ = argue(entry.question, *steps)

        assert (result.one_shot, result.checked) == ("none", entry.expected)


@pytest.mark.parametrize(("reply", "checked"), [(mends({}), None), (CONCEDES, "none")])
def test_that_no_option_fits_counts_as_checked_only_if_the_model_concedes(reply, checked):
    question = replace(CATS, conclusion=None, options=(Statement("Tom purrs."), Statement("Tom is no cat.")))
    formulas = CONVERSE | {"A": "Purrs(tom)", "B": "not Cat(tom)"}
    result, _ = argue(question, *opinions("A", "A"), translation(formulas), reply)

    assert (result.checked, result.answer) == (checked, checked or "A")
