import re

from tests.blocks import blocks_of, case_of
from tests.questions.sample import questions, six_hundred
from tutor.model.picture import SetDiagram
from tutor.model.question import LETTERS
from tutor.model.selection import Presentation


def feedback_on(template, formula, lang="en"):
    """For the first option whose formula matches."""
    for question in questions(lang, template=template, count=12, seed=1):
        for option in question.options:
            if re.fullmatch(formula, option.formula or str(option.value)):
                return option.feedback
    raise AssertionError(f"{template} never offers {formula}")


def test_a_wrong_option_gets_a_picture_or_the_premises_and_never_the_key():
    for question in six_hundred():
        key = question.options[question.key]
        for option in (option for option in question.options if not option.correct):
            feedback = option.feedback
            case = case_of(feedback)
            assert bool(case.pictures) == bool(case.description) == bool(feedback.scenario)
            if option.formula != "none" and question.ask != "how-many":
                parts = blocks_of(feedback)
                assert parts.pictures or parts.derivation or len(parts.checks) > 1
            assert not re.search(rf"\bla {LETTERS[question.key]}\b", feedback.text) or question.countables
            assert "Esatto" not in feedback.text
            assert LETTERS[question.key] not in [check.label for check in blocks_of(feedback).checks]
            assert question.ask == "how-many" or key.text not in [
                check.text for check in blocks_of(feedback).checks
            ]


def test_every_form_of_picture_is_used():
    used = {
        p.kind for question in six_hundred() for o in question.options for p in blocks_of(o.feedback).pictures
    }
    assert used == {"speakers", "facts", "sets", "table", "graph", "chain", "arrows", "lineups"}


def test_everyone_in_a_diagram_stands_in_a_zone_that_is_drawn():
    pictures = [
        p for question in six_hundred() for o in question.options for p in blocks_of(o.feedback).pictures
    ]
    for diagram in (picture for picture in pictures if isinstance(picture, SetDiagram)):
        assert {zone for _, zone in diagram.members} <= set(diagram.zones)


def test_an_undistributed_middle_is_drawn_with_the_overlap_that_is_empty_here():
    feedback = feedback_on("street-market", r"∃x \(Florist\(x\) ∧ Van\(x\)\)")
    [diagram] = blocks_of(feedback).pictures
    assert diagram.sets == ("florists", "arrive at dawn", "drive a van")
    assert set(diagram.zones) == {(), (1,), (2,), (0, 1), (1, 2), (0, 1, 2)}
    assert sorted((zone, who.invented) for who, zone in diagram.members) == [
        ((), False),
        ((0, 1), True),
        ((1, 2), True),
    ]
    assert [check.holds for check in blocks_of(feedback).checks] == [True, True, True, False]
    assert (
        blocks_of(feedback)
        .checks[-1]
        .note.endswith("is a florist but does not drive a van; nobody else is a florist.")
    )


def test_none_as_the_negation_of_all_is_shown_a_case_where_both_are_false():
    feedback = feedback_on("travel-advert", r"∀x \(Client\(x\) → ¬Satisfied\(x\)\)", "it")
    assert "sono false entrambe" in blocks_of(feedback).conclusion
    assert [check.holds for check in blocks_of(feedback).checks] == [False, False]
    assert len(feedback.scenario.things) == 2


def test_where_the_only_scenario_is_the_solution_the_premises_are_cited_instead():
    feedback = feedback_on("broken-vase", r"Truthful\(\w+\)")
    assert not feedback.scenario
    assert "contradicts the premises" in feedback.headline


def test_only_the_premises_that_matter_are_cited():
    feedback = feedback_on("photo-contest", r"∀x \(¬Card\(x\) → ¬Exhibits\(x\)\)")
    assert [line.label for line in blocks_of(feedback).derivation.lines if line.rule == "premise"] == ["2"]


def test_a_liars_words_are_false_on_the_card_while_the_premise_holds():
    feedback = feedback_on("mutual-accusation", r"Truthful\(\w+\)")
    [cards] = blocks_of(feedback).pictures
    assert sorted((speaker.nature, speaker.verdict) for speaker in cards.speakers) == [
        ("liar", "false"),
        ("truth-teller", "true"),
    ]
    assert [check.verdict for check in blocks_of(feedback).checks] == ["holds", "holds", "false"]


def test_a_ranking_is_drawn_as_one_line_through_everyone():
    graphs = [
        p
        for q in questions(template="sports-day", count=3, seed=1)
        for o in q.options
        for p in case_of(o.feedback).pictures
    ]
    assert graphs
    for graph in graphs:
        starts, ends = zip(*graph.edges, strict=True)
        assert starts[1:] == ends[:-1]
        assert sorted([*starts, ends[-1]]) == [0, 1, 2, 3]


def test_a_note_names_the_one_person_who_makes_the_exception():
    feedback = feedback_on("secret-gifts", r"∀x ∀y \(y ≠ x → \w+\(x, y\)\)")
    assert re.fullmatch(
        r"Here \w+ does not give a present to [A-Z]\w+\.", blocks_of(feedback).checks[-1].note
    )


def test_this_statement_comes_straight_after_the_statement():
    sample = [
        *six_hundred(),
        *questions(topic="negation", count=60, seed=1, presentation=Presentation(plain=True)),
    ]
    alone = [
        q for q in sample if re.search("questa (affermazione|frase)", q.stem) and q.statement and q.passages
    ]
    assert any(len(question.passages) > 1 for question in alone)
    assert all(question.passages[-1].shown[-1].rstrip(".").endswith("»") for question in alone)
