"""All that is ever sent to a model. The instructions are in English, whatever the question's language."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from tutor.assistant.critic import Finding
from tutor.assistant.memory import CONCLUSION, Meaning, Memory, Statement, Trial
from tutor.assistant.replies import Action, answers_to
from tutor.assistant.solver import NO_OPTION, Evidence, Solver
from tutor.base.messages import Messages
from tutor.llm.chat import Turn
from tutor.logic.printer import show
from tutor.logic.scenario import holds

_ENGLISH = Messages("en")
_MOST_FINDINGS, _MOST_LINES = 8, 60

_ANSWERING = """\
You solve logic questions. Take the premises as true. What they do not settle is unknown.
Reply with one JSON object: {"reasoning": "brief steps", "answer": "..."}."""

_TRANSLATING = """\
You translate the sentences of a logic question into first-order formulas, for a solver.
Notation: not, and, or, xor, ->, <->, forall x (...), exists x (...), x = y, x != y, and atoms such as \
Cat(tom), Knows(x, y), Rains.
There are no functions, quotation marks or spaces in names. Bind every variable: a sentence about anyone or \
anything starts with forall. Use one predicate for one idea, always with the same number of arguments, and \
deny it with not. Translate what each sentence says, and add nothing.
Reply with one JSON object: "predicates" and "objects", each with its words; "formulas", one for each \
sentence; and "tests". A test checks the formula of one sentence: together with the "given" facts alone, it \
should make the "claim" true, false or uncertain."""

_OPTIONS_NOTE = """\
Write "none" for an option such as "none of the others". Start with "possibly " the formula of an option \
that only says what might be."""

_REJOINING = """\
Reply with one JSON object: {"reason", "action", "changes": [{"sentence", "formula"}], \
"rules": [{"words", "formula"}], "predicates", "tests"}. Leave empty the lists that you do not need.
The action is:"""
_ACTIONS: dict[Action, str] = {
    "mend": """\
"mend" if a formula or a test is wrong: translate the sentence afresh in "changes", or put new "tests" in \
place of the old""",
    "assume": """\
"assume" if a rule of common sense goes without saying: put it in "rules". It must be general, and must not \
restate what is asked""",
    "concede": '"concede" if the formulas are faithful, so that your own answer was wrong',
}

_QUESTIONS = {
    "follows": "Which option follows for certain?",
    "not-follows": "Which option does NOT follow for certain?",
    "possible": "Which option can be true?",
    "impossible": "Which option is certainly false?",
    "negation": "Which option is the negation of the sentence labelled conclusion?",
    "equivalent": "Which option is equivalent to the sentence labelled conclusion?",
    "missing-premise": "Which option, added to the premises, makes the conclusion follow?",
}
_ON_CONCLUSION = "Is the conclusion certainly true, certainly false, or uncertain?"

# A small model copies the forms that it is shown, so each sentence shows another.
_EXAMPLE = Memory(
    "en",
    (
        Statement("All pilots are calm.", "forall x (Pilot(x) -> Calm(x))"),
        Statement("Some pilot knows Ugo Neri.", "exists x (Pilot(x) and Knows(x, ugo_neri))"),
        Statement("If it snows, the airport shuts.", "Snows -> AirportShuts"),
        Statement("Only pilots know the captain.", "forall x (Knows(x, captain) -> Pilot(x))"),
        Statement(
            "No brave pilot knows the captain.", "forall x (Brave(x) and Pilot(x) -> not Knows(x, captain))"
        ),
        Statement(
            "If someone knows a pilot then they are brave.",
            "forall x (forall y (Knows(x, y) and Pilot(y) -> Brave(x)))",
        ),
        Statement(
            "A pilot is either calm or brave, not both.", "forall x (Pilot(x) -> (Calm(x) xor Brave(x)))"
        ),
        Statement("Ugo Neri is brave and is not calm.", "Brave(ugo_neri) and not Calm(ugo_neri)"),
    ),
    Statement("The captain does not know Ugo Neri.", "not Knows(captain, ugo_neri)"),
    predicates=(
        Meaning("Calm(x)", "x is calm"),
        Meaning("Brave(x)", "x is brave"),
        Meaning("Pilot(x)", "x is a pilot"),
        Meaning("Knows(x, y)", "x knows y"),
        Meaning("AirportShuts", "the airport shuts"),
        Meaning("Snows", "it snows"),
    ),
    objects=(Meaning("ugo_neri", "Ugo Neri"), Meaning("captain", "the captain")),
    trials=(Trial("4", ("Knows(ugo_neri, captain)",), "Pilot(ugo_neri)", "true"),),
)


def for_an_opinion(memory: Memory) -> tuple[Turn, ...]:
    lines = [
        *_sentences(memory),
        _QUESTIONS[memory.ask] if memory.options else _ON_CONCLUSION,
        f"Reason in {_language_of(memory)}. The answer is one of: {', '.join(answers_to(memory))}.",
    ]
    return Turn("system", _ANSWERING), Turn("user", "\n".join(lines))


def for_a_translation(memory: Memory, complaint: str = "") -> tuple[Turn, ...]:
    unread_example = Memory("en", _EXAMPLE.premises, _EXAMPLE.conclusion).read_as(
        dict.fromkeys(_EXAMPLE.statements, "")
    )
    request = _to_translate(memory)
    return (
        Turn("system", _TRANSLATING),
        Turn("user", _to_translate(unread_example)),
        Turn("assistant", _as_translation(_EXAMPLE, _EXAMPLE.statements)),
        Turn("user", f"{request}\nYour last reply could not be used: {complaint}" if complaint else request),
    )


def for_a_rejoinder(
    asked: Memory, now: Memory, challenge: Iterable[str], actions: Sequence[Action]
) -> tuple[Turn, ...]:
    """Only the present state is sent, so that a long argument does not outgrow a small model's context."""
    assumed = [f"Already assumed: {one.formula}" for one in now.premises if one.assumed]
    lines = [*assumed, *challenge, _REJOINING, ";\n".join(_ACTIONS[one] for one in actions) + "."]
    return (
        *for_a_translation(asked),
        Turn("assistant", _as_translation(now, asked.unread)),
        Turn("user", "\n".join(lines)),
    )


def faults_found(findings: Sequence[Finding], memory: Memory) -> list[str]:
    """With the sentences themselves, or a small model mends the wrong one, or from memory."""
    told = findings[:_MOST_FINDINGS]
    labels = dict.fromkeys(label for one in told for label in one.labels)
    return [
        "The critic found faults:",
        *(f"- {one.text(_ENGLISH)}" for one in told),
        *(f"Sentence {label} reads: {text}" for label in labels if (text := memory.statements[label].text)),
    ]


def disagreement(solver: Solver, own_answer: str) -> list[str]:
    """The counterexample or the proof that stands against the model's answer."""
    answer = solver.decision.answer
    if solver.options:
        found = [
            solver.on_option(label) for label in (own_answer, *answer.split("+")[:1]) if label != NO_OPTION
        ]
    elif answer == "uncertain":
        found = [solver.on_conclusion(true=own_answer != "true")]
    else:
        found = [solver.on_conclusion(true=answer != "true")]
    opening = f"By yourself you answered: {own_answer}. From your formulas the solver gets: {answer}."
    return [opening, *(line for evidence in found if evidence for line in _told(evidence, solver))]


def _told(evidence: Evidence, solver: Solver) -> Iterator[str]:
    if scenario := evidence.scenario:
        facts = ", ".join(sorted(map(show, scenario.facts))[:_MOST_LINES]) or "nothing"
        marks = (
            f"{label} is {str(holds(solver.formulas[label], scenario)).lower()}" for label in evidence.about
        )
        yield f"Counterexample. The things: {', '.join(scenario.things)}. All that is true of them: {facts}."
        yield f"There every premise holds, and {' and '.join(marks)}."
    elif not evidence.is_a_case:
        yield f"Proof about {evidence.about[-1]}, from sentences [{', '.join(evidence.needed)}]:"
        for number, step in enumerate((evidence.proof or ())[:_MOST_LINES], 1):
            cited = "".join(f" ({at + 1})" for at in step.cites)
            line = show(step.formula) if step.formula else "contradiction"
            yield f"({number}) {line} by {step.rule}{cited}"


def _sentences(memory: Memory) -> Iterator[str]:
    for label, statement in memory.statements.items():
        if memory.stem and label == next(iter(memory.labelled_options), CONCLUSION):
            yield f"The question reads: {memory.stem}"
        if not statement.name:  # the stem and the name say it all
            yield f"{label}: {statement.text or statement.formula}"


def _to_translate(memory: Memory) -> str:
    lines = list(_sentences(memory))
    given = {label: one for label, one in memory.statements.items() if one.formula and not one.name}
    if read := [f"{label}: {one.formula}" for label, one in given.items()]:
        lines += ["These are already translated:", *read]
    if meanings := [f"{one.symbol}: {one.words}" for one in (*memory.predicates, *memory.objects)]:
        lines += ["Use these symbols where they fit:", *meanings]
    if any(not option.formula for option in memory.options):
        lines.append(_OPTIONS_NOTE)
    lines.append(f"Translate: {', '.join(memory.unread)}. Write the words in {_language_of(memory)}.")
    return "\n".join(lines)


def _as_translation(memory: Memory, labels: Iterable[str]) -> str:
    tests = [
        {"sentence": one.label, "given": one.given, "claim": one.claim, "expected": one.expected}
        for one in memory.trials
    ]
    translation = {
        "predicates": [asdict(meaning) for meaning in memory.predicates],
        "objects": [asdict(meaning) for meaning in memory.objects],
        "formulas": {label: memory.statements[label].formula for label in labels},
        "tests": tests,
    }
    return json.dumps(translation, ensure_ascii=False)


def _language_of(memory: Memory) -> str:
    return Messages(memory.lang)("assistant.language_in_english")
