"""The method for an ordering puzzle: a line-up built clue by clue, or whole orders crossed out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.logic.asp.programs import Ask
from tutor.model.brevity import fitting_solution
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Option
from tutor.questions.puzzles.ordering.arguments import (
    MOST_CASES,
    MOST_IN_A_STRIDE,
    MOST_ON_THE_WAY,
    Argument,
    as_first_drawn,
    steps_to,
    supposed_alone,
    trail,
    turned_rule,
)
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.explaining import Explainer
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.falling import fall_of
from tutor.questions.puzzles.ordering.reasons import Reasons
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.telling import (
    cited,
    described,
    drawing,
    left_by,
    newly_placed,
    placed,
    since,
    turned,
)
from tutor.questions.source import Redraw
from tutor.wording.text import capitalised


def solution_for(
    scene: Scene,
    board: Board,
    ask: Ask,
    options: Sequence[Fact],
    explainer: Explainer,
    explained: Sequence[Option],
) -> tuple[Stage, ...]:
    spec = scene.say.spec
    key, letter = options[spec.key_at], spec.letters[spec.key_at]
    if key.kind == "order":
        return tuple(_crossing_out(scene, board, options))
    say = scene.say.knowing(letter=letter, reading=scene.reading)
    if ask in ("follows", "impossible") and (short := explainer.short_cut(key, letter)):
        return Stage(short.advice), short.stage
    if ask == "follows" and (by_rule := turned_rule(board, key)):
        given, rule = by_rule
        picture = next((drawing(scene, step, ()) for step in trail(board, [given])), None)
        return (
            Stage(say("directly", number=rule + 1, clause=scene.clause(board.clues[rule]))),
            Stage(say.sentence(cited(scene, board.clues, [given])), picture),
            Stage(f"{turned(scene, board.clues, rule)} {say('solution.cannot_be_false')}"),
        )
    if ask in ("possible", "not-follows"):
        everything = range(len(board.clues))
        supposed: Fact | None = key if ask == "possible" else key.denial
        steps, opening = (
            trail(board, everything, supposed),
            say(f"solution.seek.{ask}", opposite=scene.denied(key)),
        )
        if len(steps) < 2:  # the supposition narrows nothing down
            steps, opening = trail(board, everything), ""
        steps = [one for one in steps if len(one.clues) < len(everything)]
        while steps[1:] and _adds_nothing(scene, *steps[-2:]):  # such clues are only checked, at the end
            steps.pop()
        taken = [0, *(len(one.clues) for one in steps)]
        if any(after - before > MOST_IN_A_STRIDE for before, after in pairwise(taken)):
            raise Redraw  # the example could only be produced, and not found
        order = as_first_drawn(scene.space, steps, explainer.witness(key))
        rest = [at for at in everything if not steps or at not in steps[-1].clues]
        is_full = (
            bool(steps)
            and not steps[-1].together
            and len(steps[-1].people) >= scene.space.size - (not steps[-1].relative)
        )
        completed = say.citing(
            "solution.choose" if is_full else "solution.complete", rest, case=scene.written(order)
        )
        clause = scene.clause(key) if ask == "possible" else scene.denied(key)
        found = f"{completed} {say(f'solution.found.{ask}', clause=clause)}"
        closing = Stage(found, scene.picture([order], key.who), scene.described(order))
    else:
        argument, opening, supposed = explainer.argument(key, is_key=True), "", None
        ending = Reasons(scene, board).closing(argument, key, letter)
        if argument.broken is not None:
            supposed, opening = key, say("suppose_true")
            ending += f" {say('solution.cannot_be_true')}"
        steps = [one for one in steps_to(board, argument, supposed, MOST_ON_THE_WAY) if _is_light(scene, one)]
        marked = key if argument.broken is None else board.clues[argument.broken]
        closing = Stage(ending, drawing(scene, steps[-1], marked.who))
    if supposed and opening:
        steps = [*supposed_alone(board, supposed, steps), *steps]
    sides = say("solution.sides") if any(one.kind == "left" for one in (*board.clues, key)) else ""
    start, assumed = (
        f"{opening} {say('solution.start')} {sides}".strip(),
        [supposed] if supposed and opening else [],
    )
    starts = [[Stage(f"{say('solution.in_turn')} {start}" if opening else start)]]
    if opening and ask != "impossible":
        then = Stage(f"{say('solution.next_try')} {start}")
        starts = [[tried, then] for tried in _failed_attempts(scene, board, options, explained)]
    ways = [
        *((first, MOST_ON_THE_WAY, quoting) for quoting in (True, False) for first in starts),
        *((starts[-1], most, False) for most in range(MOST_CASES, -1, -1)),
    ]
    return fitting_solution(
        [*first, *_stages(scene, board, steps, most, assumed, key.who, quoting), closing]
        for first, most, quoting in ways
    )


def _is_light(scene: Scene, step: Argument) -> bool:
    """A third case is worth writing only while most places are empty."""
    return len(step.cases) <= MOST_CASES or bool(step.together) or scene.space.size - len(step.people) > 2


def _failed_attempts(
    scene: Scene, board: Board, facts: Sequence[Fact], options: Sequence[Option]
) -> Iterator[Stage]:
    """The wrong option that falls most quickly, so that the key does not come from nowhere. In full first."""
    say, wrong = scene.say, (at for at, one in enumerate(options) if not one.correct)
    at = min(wrong, key=lambda at: (len(board.core(facts[at])), len(options[at].feedback.reason)))
    opening = f"{say('solution.each_option')} {say('solution.first_try', letter=say.spec.letters[at])}"
    feedback = options[at].feedback
    [shown] = (block for block in feedback.blocks if isinstance(block, Pictures))
    yield Stage(f"{opening} {feedback.reason}", shown.pictures[0])
    why = "forced_why" if board.fits("follows", facts[at]) else "refuted_why"
    yield Stage(f"{opening} {say.citing(why, board.core(facts[at]))}")


def _stages(
    scene: Scene,
    board: Board,
    steps: Sequence[Argument],
    most_spelt_out: int,
    supposed: Sequence[Fact],
    asked: Sequence[int],
    quoting: bool,
) -> Iterator[Stage]:
    earlier: tuple[int, ...] = ()
    told: Argument | None = None
    for before, step in zip([None, *steps], steps, strict=False):
        if before and _adds_nothing(scene, before, step) and step is not steps[-1]:
            continue  # its clue is told with the next
        added = sorted(set(step.clues) - set(earlier))
        spelt_out = len(step.cases) <= most_spelt_out or bool(step.together and most_spelt_out)
        left = left_by(scene, step, spelt_out=spelt_out, reading=False)
        name = "solution.add" if earlier else "solution.first" if added else "solution.supposed"
        leans = name == "solution.first" and bool(supposed) and not before  # on what no step has drawn
        name += "_supposing" * leans
        known = board.space.meeting([*supposed, *(board.clues[at] for at in step.clues)])
        rules = [(at, board.clues[at]) for at in added if board.clues[at].kind == "if"]
        denials = [
            turned(scene, board.clues, at)
            if not known & board.space.where(rule.parts[1])
            else _self_defeating(scene, board, at, step.clues)
            for at, rule in rules
        ]
        denials = list(filter(None, denials))
        text = scene.say.citing(name, added, left=left) if added else scene.say(name, left=left)
        news = [one for one in newly_placed(scene, step, before, asked) if one not in supposed]
        if news and added and not leans:
            text = scene.say.citing("solution.placed", added, placed=placed(scene, step, news))
        settled = _in_both_cases(scene, before, step) if denials and len(added) == 1 and not news else []
        if denials and len(added) == 1:  # the clue has just been used
            found = placed(scene, step, news) if news else ""
            text = scene.say("solution.hence_placed" if news else "solution.hence", placed=found, left=left)
            if settled:
                text = f"{scene.say('solution.hence_placed', placed=placed(scene, step, settled))} {text}"
        if quoting and added and not (rules or leans):
            text = capitalised(since(scene, board.clues, added, step, news, left))
        if told and most_spelt_out >= MOST_CASES and (fall := fall_of(scene, board, told, step)):
            say, found = scene.say.knowing(number=fall.clue + 1), placed(scene, step, news) if news else ""
            clue = say.sentence(cited(scene, board.clues, added)) if quoting else say("solution.take")
            hence = say("solution.hence_placed" if news else "solution.from_other", placed=found, left=left)
            text = f"{clue} {fall.told}. {hence}"
        tight = [board.clues[at] for at in added if board.clues[at].kind == "just_before"]
        if quoting and before and tight and step.relative and not (step.together or tight[0].negated):
            pair = scene.say.listed([scene.names[who] for who in tight[0].who])
            text = f"{text} {scene.say('solution.nobody_between', names=pair)}"
        unnamed = set(range(scene.space.size)) - set(step.people)
        is_newly_left = len(unnamed) == 1 and not (before and len(before.people) == len(step.people))
        if is_newly_left and spelt_out and not (news or settled or step.relative or scene.frame == "scale"):
            text = f"{text} {scene.say('solution.last_one', name=scene.names[unnamed.pop()])}"
        yield Stage(
            " ".join([*denials, text] if len(added) == 1 else [text, *denials]),
            drawing(scene, step, board.clues[added[-1]].who if added else ()),
            "" if spelt_out else " ".join(described(scene, step)),
        )
        earlier, told = step.clues, step


def _in_both_cases(scene: Scene, before: Argument | None, step: Argument) -> list[Fact]:
    """The places that a step settles, though it leaves more than one case."""
    if not before or before.relative or step.relative or scene.space.ring or scene.frame == "scale":
        return []
    return [
        Fact("at", (who,), at)
        for at, who in enumerate(step.cases[0])
        if who is not None
        and all(case[at] == who for case in step.cases)
        and any(case[at] != who for case in before.cases)
    ]


def _adds_nothing(scene: Scene, before: Argument, step: Argument) -> bool:
    """As they are written, where the one person left over has the last place already."""
    return set(map(scene.written, before.cases)) == set(map(scene.written, step.cases))


def _self_defeating(scene: Scene, board: Board, rule: int, clues: Sequence[int]) -> str:
    """Where another clue keeps a rule's "if" and "then" from holding together."""
    where, (condition, consequence) = board.space.where, board.clues[rule].parts
    for at in clues:
        if (
            (cases := where(board.clues[at]) & where(condition))
            and at != rule
            and not cases & where(consequence)
        ):
            return scene.say(
                "solution.self_defeating",
                rule=rule + 1,
                number=at + 1,
                condition=scene.clause(condition),
                consequence=scene.clause(consequence),
                so=scene.denied(condition),
            )
    return ""


def _crossing_out(scene: Scene, board: Board, options: Sequence[Fact]) -> Iterator[Stage]:
    say, space, spec = scene.say, board.space, scene.say.spec
    left = dict(zip(spec.letters, options, strict=True))
    yield Stage(say("solution.cross_out"))
    for at in sorted(range(len(board.clues)), key=lambda at: space.where(board.clues[at]).bit_count()):
        clue = board.clues[at]
        if out := [letter for letter, order in left.items() if not space.where(clue) & space.where(order)]:
            picture = scene.picture([left.pop(letter).who for letter in out], clue.who)
            text = say(
                "solution.out",
                count=len(out),
                letters=say.listed(out),
                number=at + 1,
                clause=scene.clause(clue),
            )
            yield Stage(text, picture)
    ((letter, order),) = left.items()
    yield Stage(say("solution.remains", letter=letter), scene.picture([order.who], ()))
