"""Checks a template's `exact` against its program."""

from tutor.base.errors import FaultyInput
from tutor.logic.asp.guard import counterexamples
from tutor.questions.fixed.entry import FEWEST_OPTIONS, Findings, FixedEntry, Scenario
from tutor.questions.fixed.placeholders import by_list, filled

MOST_CARDS = 16


def program_of(entry: FixedEntry) -> str:
    """In the program a placeholder is a constant, with or without its asterisks."""
    constants = {name: name for names in by_list(entry.texts, entry.words).values() for name in names}
    return filled(entry.asp or "", constants)


def findings_on(entry: FixedEntry) -> Findings:
    letters = sorted(entry.options)
    models = counterexamples(program_of(entry), [letter.lower() for letter in letters])
    failing = [letter for letter in letters if letter.lower() in models]
    following = [letter for letter in letters if letter not in failing]
    dual = entry.dual
    if dual is None:  # with two options either would pass, as the key of one kind of question or the other
        dual = len(failing) == 1 and len(letters) > FEWEST_OPTIONS
    keys, kind = (failing, "dual") if dual else (following, "plain")
    if keys != [entry.exact]:
        fault = "none" if not keys else "other" if len(keys) == 1 else "several"
        raise FaultyInput(f"fixed.key.{kind}.{fault}", exact=entry.exact, found=", ".join(keys))
    scenarios = {
        name.upper(): Scenario(atoms=model[:MOST_CARDS], partial=len(model) > MOST_CARDS)
        for name, model in models.items()
    }
    return Findings(dual=dual, counterexamples=scenarios)
