"""How many unnamed things a search must allow before finding no scenario proves that there is none."""

from collections.abc import Sequence
from math import inf

from tutor.logic.normal_form import EQUALS, Junction, Node, Quantified

_TOO_MANY_PROPERTIES = 30


def enough_unnamed(sentences: Sequence[Node]) -> float:
    """If the sentences have a scenario, one has at most this many unnamed things. Infinite if unknown.

    Where no ∃ depends on a ∀, any scenario can be cut down to the constants and a witness for each ∃.
    """
    witnesses = sum([sentence.witnesses for sentence in sentences])
    return witnesses if witnesses < inf else _enough_of_each_kind(sentences)


def _enough_of_each_kind(sentences: Sequence[Node]) -> float:
    """Where no atom relates two variables, things with the same properties can only be counted.

    Counting takes equality, and reaches no further than quantifiers are nested.
    """
    properties: set[tuple[str, tuple[str | None, ...]]] = set()
    seen: set[Node] = set()
    pending = list(sentences)
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        if isinstance(node, Junction):
            pending.extend(node.parts)
        elif isinstance(node, Quantified):
            pending.append(node.body)
        elif node.free and node.predicate != EQUALS:
            if len(node.free) > 1:
                return inf
            properties.add((node.predicate, tuple(None if t in node.free else t for t in node.terms)))
    if len(properties) >= _TOO_MANY_PROPERTIES:
        return inf
    counts = any(sentence.equality for sentence in sentences)
    return (1 << len(properties)) * (max(sentence.depth for sentence in sentences) if counts else 1)
