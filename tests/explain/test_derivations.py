"""The proofs and tables of cases that students are shown."""

import re
from statistics import mean, median

import pytest

from tests.blocks import blocks_of
from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.logic.formula import Not, constants
from tutor.logic.parser import parse
from tutor.questions.topics import FORMULA_TOPICS


def derivations(sample):
    return [
        (q, blocks_of(o.feedback).derivation)
        for q in sample
        for o in q.options
        if blocks_of(o.feedback).derivation
    ]


def test_every_key_has_a_proof_a_table_or_a_scenario():
    for question in six_hundred():
        key = question.options[question.key]
        rests_on_scenarios = question.ask in ("not-follows", "possible") or (key.formula or "").startswith(
            "◇"
        )
        own = [] if key.formula == "none" else [key.feedback]  # which the feedback on the others shows
        certain = [
            one.feedback
            for one, formula in zip(question.countables, question.statements, strict=False)
            if one.counted != question.counts_the_rest and not formula.startswith("◇")
        ]
        for feedback in certain if question.statements else own:
            assert (
                blocks_of(feedback).derivation
                or blocks_of(feedback).cases
                or (rests_on_scenarios and feedback.scenario)
            ), key


def test_in_a_dual_question_every_wrong_option_is_proved():
    duals = [q for q in six_hundred() if q.ask == "not-follows"]
    for option in (o for q in duals for o in q.options if not o.correct and o.formula[0] not in "◇n"):
        assert blocks_of(option.feedback).derivation or blocks_of(option.feedback).cases


def test_proofs_of_keys_are_short():
    keys = (blocks_of(question.options[question.key].feedback).derivation for question in six_hundred())
    assert median(derivation.steps for derivation in keys if derivation) <= 6


def test_each_step_names_the_earlier_lines_that_it_uses():
    for _, derivation in derivations(six_hundred()):
        labels = [line.label for line in derivation.lines]
        assert len(set(labels)) == len(labels)
        for at, line in enumerate(derivation.lines):
            assert all(used < at for used in line.uses)
            assert all(re.search(rf"\b{labels[used]}\b", line.reason) for used in line.uses)


def test_shortening_a_proof_leaves_no_gap():
    """A step about named people, outside any supposition, follows from the lines that it lights up."""
    judged = 0
    for question, derivation in derivations(six_hundred()[:250]):
        named = set(constants(*map(parse, question.premises)))
        for line in derivation.lines:
            used = [derivation.lines[at] for at in line.uses]
            if used and not any(one.depth for one in (line, *used)):
                *given, reached = (parse(one.symbols) for one in (*used, line))
                if named.issuperset(constants(*given, reached)):
                    judged += 1
                    assert not satisfiable(*given, Not(reached)), derivation.text
    assert judged > 250


def test_an_option_that_one_step_refutes_is_not_supposed_first():
    [question] = questions("en", template="boat-permit", count=1, seed=1)
    [refuted] = [
        option.feedback
        for option in question.options
        if blocks_of(option.feedback).derivation and not option.correct
    ]
    assert [line.rule for line in blocks_of(refuted).derivation.lines] == [
        "premise",
        "premise",
        "modus-tollens",
    ]


def test_a_mutual_relation_is_not_turned_round_in_a_step_of_its_own():
    [question] = questions(template="conference-chats", count=1, seed=1)
    assert blocks_of(question.options[question.key].feedback).derivation.steps == 1


def test_truth_tellers_get_a_table_in_which_the_key_holds_in_every_case_left():
    [question] = questions("en", template="fork-in-the-road", count=1, seed=1)
    table = blocks_of(question.options[question.key].feedback).cases
    assert [row.possible for row in table.rows].count(True) == 1
    assert all("Ruled out" in row.outcome for row in table.rows if not row.possible)


@pytest.mark.parametrize("topic", FORMULA_TOPICS)
def test_higher_levels_take_more_steps(topic):
    """A story's level is its author's word."""
    drawn = [q for q in six_hundred() if q.template == f"family-{topic}" and q.steps]
    means = [mean(q.steps for q in drawn if q.level == level) for level in (1, 2, 3)]
    assert means[0] < means[1] < means[2]


def test_a_proof_quotes_an_authors_own_sentence_where_the_grammar_has_none():
    sample = questions("it", template="chain-of-calls", count=2, seed=1)
    lines = [line.text for _, derivation in derivations(sample) for line in derivation.lines]
    assert any("«Almeno un proprietario telefona a qualcuno" in line for line in lines)
    assert not any("Sono vere tutte queste frasi" in line and "ipotesi" in line for line in lines)


def test_no_proof_turns_a_mutual_relation_round_to_reach_what_it_had():
    chats = questions("en", template="conference-chats", count=12, seed=1)
    found = [
        d for _, d in derivations(chats) if "at least one delegate who chats with every" in d.lines[-1].text
    ]
    assert found and {derivation.steps for derivation in found} == {1}
    for question in (q for q in six_hundred() if q.ask == "negation" and "reciproca" in q.text):
        derivation = blocks_of(question.options[question.key].feedback).derivation
        assert derivation is None or len(derivation.lines) <= 4


def test_a_comparison_is_refuted_without_comparing_someone_with_themselves():
    lines = [line for _, derivation in derivations(six_hundred()) for line in derivation.lines]
    assert any(line.text.endswith("allora non vale l’inverso.") for line in lines)
    assert not [line.text for line in lines if re.search(r"\b(\w+) non è più \w+ di \1\b", line.text)]


@pytest.mark.parametrize(
    ("lang", "template", "symbols"),
    [
        ("it", "harbour-signals", "BandieraGiallaIssata → ¬MoloAperto"),
        ("en", "harbour-signals", "YellowFlagRaised → ¬PierOpen"),
        ("it", "street-market", "∀x (Fioraio(x) → ArrivaAllAlba(x))"),
    ],
)
def test_symbols_are_named_in_the_words_of_the_question(lang, template, symbols):
    proofs = derivations(questions(lang, template=template, count=4, seed=1))
    assert symbols in {line.symbols for _, proof in proofs for line in proof.lines}
