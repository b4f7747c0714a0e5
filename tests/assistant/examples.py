"""Small questions, and what a scripted model says about them."""

from tutor.assistant.memory import Meaning, Memory, Statement

CATS = Memory(
    "en", (Statement("All cats purr."), Statement("Tom is a cat.")), Statement("Tom purrs, as one expects.")
)
FAITHFUL = {"1": "forall x (Cat(x) -> Purrs(x))", "2": "Cat(tom)", "conclusion": "Purrs(tom)"}
CONVERSE = FAITHFUL | {"1": "forall x (Purrs(x) -> Cat(x))"}
WORDS = {"Cat(x)": "x is a cat", "Purrs(x)": "x purrs"}


def memory_of(*premises, conclusion=None, options=(), words=None, lang="en", **fields):
    return Memory(
        lang,
        tuple(Statement(formula=formula) for formula in premises),
        Statement(formula=conclusion) if conclusion else None,
        tuple(Statement(formula=formula) for formula in options),
        predicates=tuple(Meaning(*entry) for entry in (words or {}).items()),
        **fields,
    )


def opinions(*answers):
    return [{"reasoning": f"I think {answer}.", "answer": answer} for answer in answers]


def translation(formulas, tests=(), words=WORDS):
    predicates = [{"symbol": symbol, "words": said} for symbol, said in words.items()]
    return {"predicates": predicates, "objects": [], "formulas": formulas, "tests": list(tests)}


def mends(changes):
    listed = [{"sentence": label, "formula": formula} for label, formula in changes.items()]
    return {"reason": "I misread it.", "action": "mend", "changes": listed}


def assumes(*formulas, words="Everyone knows it."):
    return {"action": "assume", "rules": [{"words": words, "formula": formula} for formula in formulas]}


CONCEDES = {"reason": "The solver is right.", "action": "concede"}


def by_stage(opinion, translated, rejoinder=CONCEDES):
    """A step that suits any number of questions."""
    steps = {"opinion": opinion, "translation": translated, "rejoinder": rejoinder}
    return lambda body: steps[body["response_format"]["json_schema"]["name"]]
