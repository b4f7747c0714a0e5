"""A chain of words that deny: "ha smentito di aver smesso di ostacolare la revoca del divieto"."""

from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_SETTINGS = ("lake", "square", "school", "beach", "park", "museum")
# Each word, and whether it denies.
_REPORTS = {"denied": True, "refuted": True, "excluded": True, "confirmed": False, "admitted": False}
_SILENCES = ("not_excluded", "not_denied")
_SPANS = {"stopped": True, "gave_up": True, "goes_on": False}
_STANCES = {"obstruct": True, "fight": True, "support": False}
_CAMPAIGNS = {"against": True, "for": False}
_ACTS = {"repeal": True, "withdrawal": True, "keeping": False}
_NORMS = {"ban": True, "permission": False}
_LAYERS = {1: (_STANCES, _NORMS), 2: (_STANCES, _ACTS, _NORMS), 3: (_STANCES, _CAMPAIGNS, _ACTS, _NORMS)}


def denials(spec: QuestionSpec) -> Puzzle:
    rng, settled = spec.rng, spec.key_at < len(spec.letters) - 1
    setting, span = rng.choice(_SETTINGS), rng.choice(list(_SPANS))
    report = rng.choice(list(_REPORTS) if settled else _SILENCES)
    chain = [(word := rng.choice(list(layer)), layer[word]) for layer in _LAYERS[spec.level]]
    denying = [word for word, denies in chain if denies]
    if len(denying) < min(spec.level, 2):
        raise Redraw
    stopped, banned = _SPANS[span] != _REPORTS.get(report, False), len(denying) % 2 == 1
    words = Words(spec, "rules", ("denials",))
    words = words.knowing(who=words(f"{setting}.who"), deed=words(f"{setting}.deed"))
    *outer_links, (norm, flipped) = chain
    under_an_act = _ACTS in _LAYERS[spec.level]
    phrase, bare = (
        words(f"{norm}.{one}") for one in (("of", "bare_of") if under_an_act else ("phrase", "bare"))
    )
    steps, rows = [], []
    for word, denies in reversed(outer_links):
        phrase, bare = (words(f"{word}.phrase", inner=one) for one in (phrase, bare))
        flipped = flipped != denies
        meaning = "banned" if flipped else "allowed"
        words = words.knowing(meaning=words(meaning), goal=words(f"{norm}.{meaning}"), bare=bare)
        kind = "stance" if word in _STANCES else "act" if word in _ACTS else "campaign"
        steps.append(words(f"step.{kind}", bare=capitalised(bare) if word in _STANCES else bare))
        rows.append((capitalised(bare), [words("outcome")]))
    words = words.knowing(
        report=words(f"{report}.phrase", inner=words(f"{span}.phrase")),
        opening=words(f"{report}.phrase", inner=words(f"{span}.short")),
        phrase=phrase,
        state=words("has_stopped" if stopped else "continues"),
    )
    quoted = [words("quoted", word=words(f"{word}.word")) for word in denying]
    words = words.knowing(denying=words.listed(quoted))
    inner, outer = words(f"aim.{len(denying)}") if denying[1:] else steps[-1], words("outer")
    shown, start = in_groups(words, rows), words("start", norm=words(f"{norm}.of"))

    def answer(reading: tuple[bool, ...]) -> Answer:
        state, aim = "has_stopped" if reading[0] else "continues", "banned" if reading[1] else "allowed"
        goal = words(f"{norm}.{aim}")  # what is in force already is kept, not sought
        text = words("option", state=words(state), goal=goal)
        if not settled:
            return Answer(
                text, words("silent", certain=words(f"certain.{state}")), slip="possible-as-certain"
            )
        if reading[1] != banned:
            reason = words("wrong_aim", count=len(denying), goal=goal)
            return Answer(text, reason, slip="negation-lost")
        if reading[0] != stopped:
            return Answer(text, words("wrong_state", chosen=words(state)))
        return Answer(text, f"{outer} {inner}", shown)

    readings = rng.sample(list(product((False, True), repeat=2)), 4)
    if settled:
        readings.remove((stopped, banned))
        readings.insert(spec.key_at, (stopped, banned))
    both = [
        (words("case", number=number), [words("option", state=words(state))])
        for number, state in enumerate(("has_stopped", "continues"), 1)
    ]
    why = (words("determined"), None) if settled else (words("two_cases"), in_groups(words, both))
    last = Answer(words.shared("undetermined"), *why)
    task = Task(
        facts=(setting, report, span, chain),
        story=words.story(words(f"{setting}.story"), words("sentence")),
        stem=words("stem"),
        hints=(words("look"), start),
        method=[start, *steps, outer] if settled else [last.reason],
    )
    return in_order(words, task, [*map(answer, readings[: len(spec.letters) - 1]), last])
