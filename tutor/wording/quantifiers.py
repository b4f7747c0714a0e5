"""Chooses among the ways to say a quantified formula, keeping only those with one reading."""

from random import Random

from tutor.logic.formula import And, Exists, ForAll, Formula, Iff, Implies, all_of
from tutor.wording.cast import Cast
from tutor.wording.phrasing import RULE_STYLES, Phrasing
from tutor.wording.plan import (
    Among,
    Combined,
    Has,
    Plan,
    Property,
    Quantified,
    QuantifierStyle,
    Relates,
    Rule,
    combine,
    flip,
    is_noun,
    names_a_noun,
    parts_of,
    split_noun,
)
from tutor.wording.properties import property_of


def quantified_plan(formula: Formula, phrasing: Phrasing, cast: Cast, rng: Random) -> Plan | None:
    match formula:
        case ForAll(variable, Implies(left, right) | Iff(left, right) as body):
            subject, said = property_of(left, variable, cast), property_of(right, variable, cast)
            if subject is None or said is None:
                return None
            if isinstance(body, Iff):
                return _equivalence(subject, said, phrasing)
            choices = _phrased(subject, said, phrasing) or _plain(subject, said)
        case ForAll(variable, body):
            said = property_of(body, variable, cast)
            choices = _plain(None, said) if said else []
        case Exists():
            split = existential_parts(formula, cast)
            choices = [Quantified(style, *split) for style in _existential_styles(split[1])] if split else []
        case _:
            return None
    return rng.choice(choices) if choices else None


def existential_parts(formula: Exists, cast: Cast) -> tuple[Property | None, Property] | None:
    """The subject, a noun if there is one, and what is said of it."""
    parts = list(formula.body.parts) if isinstance(formula.body, And) else [formula.body]
    phrases = [property_of(part, formula.variable, cast) for part in parts]
    heads = [at for at, phrase in enumerate(phrases) if isinstance(phrase, Has) and not phrase.says_not]
    subject = None
    if heads and len(parts) > 1:
        head = next((at for at in heads if is_noun(phrases[at])), heads[0])
        subject = phrases[head]
        del parts[head]
    said = property_of(all_of(*parts), formula.variable, cast)
    return (subject, said) if said else None


def with_not(formula: Formula, cast: Cast, rng: Random) -> Plan | None:
    """The negation as "not all", "no" or "there is no", where one of them reads clearly."""
    if isinstance(formula, Exists) and (split := existential_parts(formula, cast)):
        subject, said = split
        if not _is_affirmative(said) and _mentions(said, "some"):
            return None  # in "non esiste … che non … alcun", the two "non" could be read as one
        simple = not isinstance(said, Combined) and not said.says_not
        return Quantified(rng.choice(("no", "none-exists")) if simple else "none-exists", subject, said)
    plan = quantified_plan(formula, "plain", cast, rng)
    if not isinstance(plan, Quantified) or plan.style not in ("all", "every", "who"):
        return None
    clear = _is_affirmative(plan.said) and not _has_alternatives(plan.said)
    return Quantified("not-all", plan.subject, plan.said) if clear else None


def _is_affirmative(said: Property) -> bool:
    return not any(part.says_not for part in parts_of(said))


def _has_alternatives(said: Property) -> bool:
    return isinstance(said, Combined) and said.connective != "and"


def _mentions(said: Property, quantity: str) -> bool:
    targets = (part.target for part in parts_of(said) if isinstance(part, Relates))
    return any(isinstance(target, Among) and target.quantity == quantity for target in targets)


def _has_a_range(said: Property) -> bool:
    return _mentions(said, "all") or _mentions(said, "some")


def _existential_styles(said: Property) -> tuple[QuantifierStyle, ...]:
    # "At least one coach admires all athletes" could be read with a different coach for each.
    return ("there-is",) if _has_a_range(said) else ("some", "some", "there-is")


def _plain(subject: Property | None, said: Property) -> list[Plan]:
    noun, _ = split_noun(subject)
    plain_subject = subject is None or noun or (isinstance(subject, Has) and not subject.says_not)
    choices: list[Plan] = []
    if subject is not None and noun is None:
        choices.append(Quantified("who", subject, said))
        if names_a_noun(said):  # "all cautious people are skiers" sounds forced
            return choices
    if plain_subject and not parts_of(said)[0].says_not:
        choices.append(Quantified("every", subject, said))
        # "All … or …" and "all … at least one …" could mean the same one for all.
        if _is_affirmative(said) and not _has_alternatives(said) and not _has_a_range(said):
            choices.append(Quantified("all", subject, said))
    elif plain_subject and not isinstance(said, Combined) and (subject is None or _is_affirmative(subject)):
        choices.append(Quantified("no", subject, flip(said)))
    if choices:
        return choices
    if subject is not None:
        return [Rule("if", subject, said)]
    if isinstance(said, Combined) and said.connective != "xor":
        flipped = tuple(flip(part) for part in said.parts)
        return [
            Quantified("none-exists", None, combine("or" if said.connective == "and" else "and", flipped))
        ]
    return []


def _phrased(subject: Property, said: Property, phrasing: Phrasing) -> list[Plan]:
    """The ways that suit the phrasing asked for; none if it would not read clearly."""
    simple = not isinstance(subject, Combined) and not isinstance(said, Combined)
    clear_subject = not isinstance(subject, Combined) and not subject.says_not
    match phrasing:
        case "if" | "whenever":
            return [Rule("if", subject, said)]
        case "only" if clear_subject:
            only: list[Plan] = [Quantified("only", subject, said)] if simple else []
            return (
                only
                if only and (is_noun(said) or is_noun(subject))
                else [*only, Rule("only-if", subject, said)]
            )
        case "unless" if simple and clear_subject and _is_affirmative(said):
            return [Rule("unless", subject, said)]
        case "no-exception" if clear_subject and isinstance(said, Has):
            return [Quantified("none-exists", subject, flip(said))]
        case "necessary" | "sufficient":
            goal = subject if phrasing == "necessary" else said
            styles = RULE_STYLES[phrasing] if simple else RULE_STYLES[phrasing][:2]
            return [] if isinstance(goal, Combined) else [Rule(style, subject, said) for style in styles]
    return []


def _equivalence(left: Property, right: Property, phrasing: Phrasing) -> Plan | None:
    if isinstance(left, Combined):
        return None
    if left.says_not:  # "does not … if and only if" has two readings
        if isinstance(right, Combined):
            return None
        left, right = flip(left), flip(right)
    formal = phrasing in ("necessary", "sufficient") and not isinstance(right, Combined)
    return Rule("iff-condition" if formal else "iff", left, right)
