"""Small changes to a sound JSON document, which reach further into a reader than random bytes do."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

# TUTOR_FUZZ=20000 tries that many fresh cases of each kind, in place of a few fixed ones.
_CASES = int(os.environ.get("TUTOR_FUZZ", 0))
fuzzing = settings(
    max_examples=_CASES or 25,
    derandomize=not _CASES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

_PIECES = (
    "P Q R(x) A(a) R(x,y) x y a ( ) , ¬ ∧ ∨ ⊕ → ↔ ⟷ ∀x ∃y = ≠ != "
    "not and -> <-> forall exists ◇ possibly ⊥ . ' é 1 none"
)
formula_texts = st.lists(st.sampled_from(_PIECES.split()) | st.text(max_size=2), max_size=14).map(" ".join)
_AWKWARD = [
    *(None, True, 0, -1, 1, 2, 3, 5, 2**63, 1.5, [], {}, [[]], [None], ""),
    *(" ", "{", "{0}", "{x}", "*x*", "\0", "\ud800", "<b>", "x" * 300, "0001-01-01T00:00:00+14:00"),
]


def _places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


@st.composite
def mutated(draw, document):
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        if not (places := list(_places(document))):
            break
        somewhere = st.integers(0, len(places) - 1).map(places.__getitem__)
        (node, key), (other, its_key) = draw(somewhere), draw(somewhere)
        old, change = node[key], draw(st.sampled_from(["drop", "awkward", "borrow", "sibling", "edit"]))
        if change == "drop":
            del node[key]
        elif change == "borrow":
            node[key] = copy.deepcopy(other[its_key])
        elif change == "sibling":
            alike = [holder[name] for holder, name in places if type(holder[name]) is type(old)]
            node[key] = copy.deepcopy(draw(st.sampled_from(alike)))
        elif change == "edit" and isinstance(old, str):
            at = draw(st.integers(0, len(old)))
            node[key] = (
                old[:at] + draw(st.sampled_from(["", *_PIECES.split()])) + old[at + draw(st.integers(0, 3)) :]
            )
        else:
            node[key] = copy.deepcopy(draw(st.sampled_from(_AWKWARD)))
    return document
