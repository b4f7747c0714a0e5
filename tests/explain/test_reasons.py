"""What a reason claims, judged by Z3."""

import re

import pytest

from benchmarks.questions import of_the_formula_topics
from tests.blocks import blocks_of
from tests.depth import THOROUGH
from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.explain.exercise_json import exercise_from_json
from tutor.explain.methods.arguing import SOMEONE, Arguer
from tutor.explain.misreadings import as_rule
from tutor.logic.formula import And, Atom, Exists, Not, all_of, constants, rename
from tutor.logic.idioms import affirmed, conjuncts, peel
from tutor.model.selection import Selection

COUNT = 600 if THOROUGH else 180


def told():
    """Each sentence that is judged against the premises, with its reason."""
    for question in six_hundred()[:COUNT]:
        exercise = exercise_from_json(question.exercise)
        feedbacks = [one.feedback for one in question.countables or question.options]
        if not exercise.statement and question.ask != "which":
            yield from (
                (exercise, claim, one.reason) for claim, one in zip(exercise.claims, feedbacks, strict=False)
            )


def test_the_verdict_that_a_reason_ends_in_is_the_solvers():
    verdicts = {
        r"certamente vera": lambda true, false: not false,
        r"certamente falsa|è impossibile\.": lambda true, false: not true,
        r"non è certa|la \w+ è falsa": lambda true, false: false,
        r"può accadere|come dice la|la [A-Z]+ è vera": lambda true, false: true,
    }
    judged = dict.fromkeys(verdicts, 0)
    for exercise, claim, reason in told():
        can = [satisfiable(*exercise.given, one) for one in (claim.formula, Not(claim.formula))]
        for words, holds in verdicts.items():
            if re.search(words, reason):
                judged[words] += 1
                assert holds(*can), reason
    assert min(judged.values()) > 20


def is_a_fact(formula):
    return all(isinstance(peel(part)[1], Atom) for part in conjuncts(formula))


def test_the_sentences_that_a_reason_cites_are_enough():
    checked = 0
    for exercise, claim, reason in told():
        if verdict := re.search("certamente (vera|falsa)", reason):
            cited = re.findall(r"\d", reason)
            if cited and not any(one.speech for one in exercise.premises):
                # A plain fact may be stated without its number.
                facts = [one.formula for one in exercise.premises if is_a_fact(one.formula)]
                used = [*facts, *(one.formula for one in exercise.premises if one.label in cited)]
                against = Not(claim.formula) if verdict[1] == "vera" else claim.formula
                assert not satisfiable(*used, *exercise.laws, against), reason
                checked += 1
    assert checked > 100


def test_two_people_are_said_never_to_be_compared_only_if_either_order_is_possible():
    unlinked = [(exercise, claim) for exercise, claim, reason in told() if "non confronta mai" in reason]
    assert unlinked
    for exercise, claim in unlinked:
        assert all(satisfiable(*exercise.given, one) for one in (claim.formula, Not(claim.formula)))


def can_be(*formulas):
    """The nameless person may be anyone, the named too."""
    whole = all_of(*formulas)
    return satisfiable(
        Exists("who", rename(whole, {SOMEONE: "who"})) if SOMEONE in constants(whole) else whole
    )


def assert_each_follows(steps, known):
    for at, step in enumerate(steps):
        if step.kind == "tried":
            assert_each_follows(step.inner, [*known, Not(step.found)])
        else:
            cited = [one.source.formula for one in step.given]
            failing = [Not(step.found)] if step.found else []
            assert not can_be(*known, *cited, *failing), step
            assert not (
                step.is_aside
                and can_be(*[one for one in known if one is not steps[at - 1].found], *cited, *failing)
            )
            assert not any(can_be(*known, step.found, Not(one)) for one in step.also)
        known = [*known, step.found]


def test_each_step_follows_from_the_sentence_that_it_cites(monkeypatch):
    made = []

    def noting(method):
        def noted(self, *arguments):
            made.append((self._exercise, argument := method(self, *arguments)))
            return argument

        return noted

    monkeypatch.setattr(Arguer, "prove", noting(Arguer.prove))
    monkeypatch.setattr(Arguer, "exploring", noting(Arguer.exploring))
    list(of_the_formula_topics(Selection(count=COUNT, seed=11), "en"))

    arguments = [(exercise, argument) for exercise, argument in made if argument]
    assert {step.kind for _, one in arguments for step in one.steps} >= {
        "forward",
        "turned",
        "trusted",
        "either",
    }
    for exercise, argument in arguments:
        assert_each_follows(argument.steps, [*exercise.laws, *filter(None, [argument.start])])


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("street-market", "Il testo non dice che"),
        ("street-market", "ma non si sa se costui"),
        ("audition-panel", "non convince tutti gli esaminatori"),
    ],
)
def test_the_decisive_thing_comes_first_and_no_rule_is_named(template, words):
    sample = questions(template=template, seed=1, count=4)
    assert any(words in option.feedback.reason for question in sample for option in question.options)
    for question in sample:
        said = [question.solution_text, *(option.feedback.text for option in question.options)]
        assert not re.search("Modus|Sillogismo", " ".join(said))


def test_an_arrow_starts_only_from_what_its_step_rests_on():
    sample = questions(template="control-room", seed=1, count=12)
    drawn = {
        sentence
        for question in sample
        for one in question.countables
        for sentence in blocks_of(one.feedback).description
    }
    assert "Il nastro si muove → la valvola è aperta." in drawn
    assert not any("→ il motore è acceso → la valvola" in sentence for sentence in drawn)


def every_reason():
    for question in six_hundred()[:COUNT]:
        yield from (one.feedback.reason for one in (*question.options, *question.countables))


def test_a_rule_used_backwards_is_excused_and_never_just_called_turned():
    reasons = list(every_reason())
    assert sum("altrimenti si violerebbe" in one for one in reasons) > 20
    assert not [one for one in reasons if "girata" in one]


def test_an_argument_by_contradiction_says_what_it_supposes():
    clashes = [one for one in every_reason() if re.search(r"Ma (la frase \d dice|questo va contro)", one)]
    of_rules = [one for one in clashes if not re.search("sincer|bugiard", one)]
    assert of_rules and all(re.search("Supponi|supponi", one) for one in of_rules)


def test_an_arrow_is_written_only_for_a_sentence_that_the_argument_then_cites():
    written = 0
    for question in six_hundred()[:COUNT]:
        before, following, after = question.solution_text.partition("Segui le frecce.")
        for label in re.findall(r"Frase (\w): [^.]*→", before) if following else ():
            assert re.search(rf"frase {label}\b", after), question.solution_text
            written += 1
        assert not ("Riscrivi" in before and "controlla se le frasi lo permettono" in before)
    assert written > 30


@pytest.mark.parametrize("template", ["broken-vase", "two-neighbours"])
def test_a_count_of_the_truthful_is_said_where_it_decides(template):
    for question in questions(template=template, seed=1, count=8):
        reason = question.options[question.key].feedback.text
        assert re.search(r"un solo sincero \(frase|sincer[oa] \(frase \d\), ", reason), reason


def test_an_option_that_merely_denies_the_impossible_one_is_not_proved():
    for question in six_hundred():
        if question.ask == "impossible" and question.exercise:
            exercise = exercise_from_json(question.exercise)
            for claim, option in zip(exercise.claims, question.options, strict=False):
                if "certamente vera" in option.feedback.reason and question.key < len(exercise.claims):
                    assert satisfiable(*exercise.laws, claim.formula, exercise.claims[question.key].formula)


def test_a_case_about_two_groups_leaves_neither_empty():
    """In one that did, the same person could be admired by every coach and by none."""
    checked = 0
    for question in questions(template="family-relations", level=2, seed=1, count=40):
        groups = [name for name in question.premises if re.fullmatch(r"∀x \(\w+\(x\) → ¬\w+\(x\)\)", name)]
        for option in question.options if groups and question.options[-1].correct else ():
            if scenario := option.feedback.scenario:
                for name in re.findall(r"(\w+)\(x\)", groups[-1]):
                    assert any(fact.startswith(f"{name}(") for fact in scenario.facts), option.feedback.reason
                checked += 1
    assert checked > 3


def test_an_equivalent_rule_is_explained_by_what_its_words_mean():
    for question in questions(template="backstage-sign", seed=1, count=8):
        reason = question.options[question.key].feedback.reason
        assert "non può mancare" in reason and "vuol dire «Se" in reason, reason


def test_a_negation_quotes_nobody_only_where_the_word_is_on_show():
    for question in six_hundred():
        if question.ask == "negation" and "«nessuno»" in question.options[question.key].feedback.reason:
            assert re.search("nessun|non esist", question.text, re.IGNORECASE), question.text


def test_a_denial_that_is_not_counted_is_said_to_be_absorbed():
    for question in questions(template="press-denial", seed=1, count=6):
        assert ("non esista" in question.text) == ("vuol dire «tutti»" in question.solution_text)


def test_speakers_who_settle_themselves_start_chains_of_their_own():
    keys = [one.options[one.key].feedback for one in questions(template="counting-liars", seed=1, count=30)]
    owning = r"Se (\w+) dicesse il vero, sarebbe tra i bugiardi"
    told = [(one, name) for one in keys for name in re.findall(owning, one.text)]
    assert told
    for feedback, name in told:
        assert f"→ {name} è bugiard" not in feedback.text and re.search(f"{name} è bugiard. →", feedback.text)


def test_a_negation_does_not_turn_an_or_that_is_nowhere_on_show():
    for question in (one for one in six_hundred() if one.ask == "negation"):
        said = question.options[question.key].feedback.text
        assert "- «oppure» diventa" not in said or " oppure " in question.text, question.text


def test_a_single_denial_is_not_told_with_two_sentences_of_one_name():
    for question in six_hundred():
        reason = question.options[question.key].feedback.reason
        assert "La frase nega «" not in reason
        assert not re.search(r"falsa la frase («.*?»).*vuol dire \1", reason)


def test_the_one_who_is_given_a_name_is_nobody_from_a_case():
    texts = [one.solution_text for one in questions(template="family-relations", level=2, seed=1, count=40)]
    assert {name for text in texts for name in re.findall(r"[Cc]hiamalo (\w+)", text)} == {"Tizio"}


def test_an_option_that_a_sentence_denies_is_met_with_that_sentence():
    reasons = [
        one.feedback.reason
        for question in questions(template="family-relations", seed=2, count=60)
        for one in question.options
    ]
    assert any(re.match(r"La frase \d dice che .* dice l’opposto", one) for one in reasons)


def test_an_option_is_called_the_opposite_only_if_it_fails_wherever_it_applies():
    opposed = [(exercise, claim) for exercise, claim, reason in told() if "dice l’opposto" in reason]
    assert len(opposed) > 2
    for exercise, claim in opposed:
        if rule := as_rule(said := affirmed(claim.formula)):
            applies = Exists(said.variable, rule.condition) if said is not rule else rule.condition
            assert not satisfiable(*exercise.given, applies, said), claim.text


def test_a_wrong_count_is_met_with_one_statement_worked_through():
    counts = [one for one in six_hundred() if one.ask == "how-many" and one.options[0].value is not None]
    assert counts
    for question in counts:
        reasons = {one.label: one.feedback.reason for one in question.countables}
        for feedback in (one.feedback for one in question.options if not one.correct):
            assert feedback.reason == reasons[feedback.headline.split()[-1]]


def test_a_case_is_introduced_by_the_sentence_that_leaves_room_for_it():
    sample = questions(template="control-room", seed=1, count=12)
    assert any(
        "condizioni valgono tutte insieme" in one.feedback.reason
        for question in sample
        for one in question.countables
    )


def test_the_note_on_some_goes_only_with_the_mistake_that_it_answers():
    noted = [one for q in six_hundred() for one in q.options if "e forse tutti" in one.feedback.text]
    assert noted
    assert {one.mistake for one in noted if one.formula and one.mistake} == {"some-implies-others"}


def test_a_named_person_is_never_given_the_other_role_of_a_relation():
    """Nobody writes to themselves, which once let "not every apprentice writes to Nicola" pass."""
    restated, direct = 0, 0
    for question in questions(topic="relations", seed=344, count=45):
        exercise = exercise_from_json(question.exercise)
        key = exercise.claims[question.key] if question.key < len(exercise.claims) else None
        match key and not exercise.statement and affirmed(key.formula):
            case Exists(_, And((_, Exists(other, And((kind, _)))))) if names := constants(*exercise.given):
                is_the_other = any(
                    not satisfiable(*exercise.given, Not(rename(kind, {other: name}))) for name in names
                )
                said = f"{question.options[question.key].feedback.reason} {question.solution_text}"
                assert is_the_other or "In altre parole" not in said, said
                restated += "In altre parole" in said
                direct += not is_the_other
    assert restated and direct


def test_a_wrong_option_under_denials_is_told_to_count_them_and_not_which_they_are():
    reasons = [
        option.feedback.reason
        for question in questions(topic="negation", seed=345, count=40)
        if exercise_from_json(question.exercise).piled_up
        for at, option in enumerate(question.options)
        if at != question.key
    ]
    advice = "due negazioni di seguito si annullano"
    assert sum(advice in one for one in reasons) > 10
    assert [one for one in reasons if re.search("annull|Qui la .*«", one.replace(advice, ""))] == []


def test_no_mistake_in_negating_dictates_the_swap_that_gives_the_key():
    sample = questions(topic="negation", seed=345, count=40)
    mistakes = {option.feedback.mistake for question in sample for option in question.options}
    assert any("alternative" in one or "insieme" in one for one in mistakes)
    assert [one for one in mistakes if "«e» con «oppure»" in one] == []


def test_a_case_about_links_tells_the_links_and_not_two_people_side_by_side():
    reasons = [
        option.feedback.reason
        for question in questions(topic="relations", seed=352, count=40)
        for option in question.options
        if "permette questo caso" in option.feedback.reason
    ]
    assert len(reasons) > 10
    assert [one for one in reasons if re.search(r"caso: \w+ è un.*, mentre", one)] == []


def test_an_or_that_denies_the_key_is_refuted_by_half():
    halved = [
        (question, option.feedback.reason)
        for question in questions(topic="necessary-sufficient", level=3, seed=345, count=25)
        for option in question.options
        if "Anche l’altra parte è falsa" in option.feedback.reason
    ]
    assert halved
    for question, reason in halved:
        exercise = exercise_from_json(question.exercise)
        claim = next(one for one in exercise.claims if f"parte della {one.label}:" in reason)
        assert not satisfiable(*exercise.given, claim.formula)
        assert question.options[question.key].text.split(" e ")[0] not in reason


def test_a_chain_that_works_one_way_only_is_named_by_its_ends():
    reasons = [reason for _, _, reason in told() if "ma non viceversa" in reason and "portano" in reason]
    assert reasons
    assert [one for one in reasons if not re.search("portano da «.+» a «.+»", one)] == []
