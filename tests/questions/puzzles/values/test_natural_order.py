"""Things that everyone ranks by size keep that order in a story."""

import re

from tests.questions.puzzles.values.sample import FORMS, made_by


def found(form_id, pattern):
    (form,) = (one for one in FORMS if one.id == form_id)
    matches = (re.search(pattern, question.text, re.DOTALL) for question in made_by(form, "it"))
    return [tuple(map(int, match.groups())) for match in matches if match]


def test_mortar_has_most_sand_and_least_cement():
    doses = found("percentages-component", r"sabbia, calce e cemento\D+(\d+):(\d+):(\d+)")
    assert doses and all(sand > lime > cement for sand, lime, cement in doses)


def test_a_reduced_ticket_costs_less_than_a_full_one():
    lot = r"(\d+) euro per (\d+) {} e (\d+) {}"
    gaps = []
    for sign, names in ((1, ("interi", "ridotti")), (-1, ("ridotti", "interi"))):
        for cost, a, b, other_cost, c, d in found(
            "equations-purchases", r"\D+".join([lot.format(*names)] * 2)
        ):
            gaps.append(sign * (cost * (c + d) - other_cost * (a + b)) / (a * d - b * c))
    assert gaps and min(gaps) > 0
