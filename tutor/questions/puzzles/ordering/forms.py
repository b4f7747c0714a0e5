"""The forms of ordering puzzle."""

from collections.abc import Sequence
from functools import partial

from tutor.logic.asp.programs import Ask
from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.register import varied
from tutor.questions.puzzles.clue_prose import Asking
from tutor.questions.puzzles.ordering.arguments import is_easily_followed, is_quickly_refuted
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.drawing import Shape, draw_clues, draw_statements, facts_of, pruned
from tutor.questions.puzzles.ordering.explaining import Explainer
from tutor.questions.puzzles.ordering.facts import Cases, Fact, Kind, people_in
from tutor.questions.puzzles.ordering.hints import hints_for
from tutor.questions.puzzles.ordering.program import program_for
from tutor.questions.puzzles.ordering.scene import Frame, Scene
from tutor.questions.puzzles.ordering.solving import solution_for
from tutor.questions.source import QuestionSpec, Redraw


def _said(*kinds: Kind) -> tuple[Shape, ...]:
    return tuple((kind, False) for kind in kinds)


def _denied(*kinds: Kind) -> tuple[Shape, ...]:
    return tuple((kind, True) for kind in kinds)


# What the clues may say at level 1, and what the higher levels add. A repeated shape is drawn more often.
_SHAPES: dict[Frame, tuple[tuple[Shape, ...], tuple[Shape, ...]]] = {
    "scale": (_said("before"), _said("before", "before", "before") + _denied("at")),
    "sequence": (
        _said("before", "before", "before", "just_before", "at"),
        _said("gap") + _denied("at", "end"),
    ),
    "row": (
        _said("next", "next", "end", "at", "before", "just_before"),
        _said("gap", "flanked") + _denied("next", "next", "end"),
    ),
    "week": (
        _said("before", "just_before", "just_before", "at"),
        _said("next", "gap") + _denied("at", "next"),
    ),
    "table": (
        _said("left", "next", "opposite"),
        _said("left", "flanked") + _denied("next", "next", "opposite"),
    ),
}
_OFFERED: dict[Frame, tuple[Shape, ...]] = {
    "scale": _said("before", "at") + _denied("at"),
    "sequence": _said("before", "just_before", "at") + _denied("at"),
    "row": _said("before", "next", "end", "at") + _denied("next"),
    "week": _said("before", "next", "at") + _denied("at"),
    "table": _said("left", "next", "opposite") + _denied("next"),
}
_ASKS: dict[int, tuple[Ask, ...]] = {
    1: ("follows", "follows", "impossible"),
    2: ("follows", "follows", "impossible", "possible"),
    3: ("follows", "follows", "impossible", "possible", "not-follows"),
}
_MOST_ARRANGEMENTS = {1: 4, 2: 8, 3: 12}
_DEPTH = {1: 2, 2: 2, 3: 3}  # the least clues that a certain key rests on
_SHARE_WITH_ONE_ANSWER = 0.25
_TRIES = 8  # clues are cheap to draw, and most fail only for want of a fair option


def _shapes(scene: Scene) -> tuple[Shape, ...]:
    easy, harder = _SHAPES[scene.frame]
    return easy + harder if scene.say.spec.level > 1 else easy


def _hidden(scene: Scene) -> Cases:
    return 1 << scene.say.spec.rng.randrange(len(scene.space.orders))


def _partial_information(scene: Scene, shapes: Sequence[Shape], most: int) -> Board:
    """Few arrangements are left, but more than one."""
    level = scene.say.spec.level
    for _ in range(_TRIES):
        board = draw_clues(scene, shapes, _hidden(scene), lambda one: one.count <= most)
        named = len(people_in(board.clues)) >= scene.space.size - 1
        if board.count > 1 and named and max(2, level) <= len(board.clues) <= level + 2:
            return board
    raise Redraw


def statements(frame: Frame, spec: QuestionSpec) -> Puzzle:
    level = spec.level
    if frame != "table" and (frame != "scale" or level > 1) and spec.rng.random() < _SHARE_WITH_ONE_ANSWER:
        return one_answer(frame, spec)
    scene, ask = Scene(spec, frame, level + 3), spec.rng.choice(_ASKS[level])
    most = _MOST_ARRANGEMENTS[level] // (2 if frame == "table" else 1)
    board = _partial_information(scene, _shapes(scene), most)
    offered = [shape for shape in _OFFERED[frame] if level > 1 or not shape[1]]
    options = draw_statements(scene, board, ask, offered, _DEPTH[level], lambda _: True)
    return _puzzle(scene, board, ask, options, *_as_statements(scene, ask, options))


def _as_statements(scene: Scene, ask: Ask, options: Sequence[Fact]) -> tuple[str, list[str]]:
    asking = Asking.drawn(scene.say.spec)
    return asking.for_statements(ask), [asking.statement(scene.clause(option)) for option in options]


def supposition(spec: QuestionSpec) -> Puzzle:
    """Rules with "if", and a last piece of news without which the key would not be certain."""
    rng, level = spec.rng, spec.level
    frames: tuple[Frame, ...] = ("sequence", "row", "week")
    scene = Scene(spec, rng.choice(frames), level + 2)
    space, hidden = scene.space, _hidden(scene)
    rule = draw_clues(scene, _said("if"), hidden, lambda _: True).clues[0]
    for _ in range(_TRIES):
        others = draw_clues(scene, _shapes(scene), hidden, lambda one: len(one.clues) >= level - 1).clues
        rules = Board(space, tuple(rng.sample([rule, *others], len(others) + 1)))
        news = [fact for fact in facts_of(scene, ("at", False)) if rules.is_open(fact)]
        for supposed in rng.sample(news, len(news)):
            board = Board(space, (*rules.clues, supposed))
            tight = all(board.replacing(at).cases != board.cases for at in range(len(board.clues)))
            if tight and 1 < board.count <= _MOST_ARRANGEMENTS[level - 1]:
                needs = partial(_needs, board, (rules.clues.index(rule), len(rules.clues)))
                try:
                    options = draw_statements(scene, board, "follows", _OFFERED[scene.frame], level, needs)
                except Redraw:  # most news leaves no fair options
                    continue
                stem, texts = _as_statements(scene, "follows", options)
                return _puzzle(scene, board, "follows", options, stem, texts, supposed=True)
    raise Redraw


def _needs(board: Board, clues: Sequence[int], key: Fact) -> bool:
    return not any(board.replacing(at).fits("follows", key) for at in clues)


def whole_order(spec: QuestionSpec) -> Puzzle:
    """Each wrong order breaks one clue, and a different one while there are any."""
    rng = spec.rng
    frames: tuple[Frame, ...] = ("scale", "sequence", "row", "week")
    scene = Scene(spec, rng.choice(frames), spec.level + 3)
    space, board = scene.space, _partial_information(scene, _shapes(scene), 4)
    near = [list(space.listed(board.replacing(at).cases ^ board.cases)) for at in range(len(board.clues))]
    ranked = [(rank, order) for its in near for rank, order in enumerate(rng.sample(its, len(its)))]
    rng.shuffle(ranked)
    orders = [order for _, order in sorted(ranked, key=lambda one: one[0])][: len(spec.letters) - 1]
    if len(orders) < len(spec.letters) - 1:
        raise Redraw
    rng.shuffle(orders)
    orders.insert(spec.key_at, rng.choice(list(space.listed(board.cases))))
    say, facts = scene.say.knowing(direction=scene.direction), [Fact("order", order) for order in orders]
    stem = varied(say, "stem.order")
    return _puzzle(scene, board, "possible", facts, stem, [scene.sentence(one) for one in facts])


def one_answer(frame: Frame, spec: QuestionSpec) -> Puzzle:
    """Who has a given place, or which place someone has. The clues may leave the rest open."""
    rng, level, key_at = spec.rng, spec.level, spec.key_at
    scene = Scene(spec, frame, 6 if level == 3 else 5)
    space, size, count = scene.space, scene.space.size, len(spec.letters)
    offered = sorted(rng.sample(range(size), count))
    fixed, asks_who = rng.randrange(size), rng.random() < 0.5
    if frame == "scale":  # where only the ends have a name
        fixed, asks_who = rng.choice((0, size - 1)), True
    options = [Fact("at", (one,), fixed) if asks_who else Fact("at", (fixed,), one) for one in offered]
    key = options[key_at]

    def settled(board: Board) -> bool:
        return board.fits("follows", key)

    for _ in range(_TRIES):
        hidden = space.matching(rng.choice(list(space.listed(space.where(key)))))
        board = pruned(draw_clues(scene, _shapes(scene), hidden, settled), settled)
        is_fair = level + 1 <= len(board.clues) <= level + 2 and is_easily_followed(board, key)
        if is_fair and all(is_quickly_refuted(board, one) for one in options if one != key):
            asking = Asking.drawn(spec)
            stem = scene.asked(asking, "who" if asks_who else "when", key)
            texts = [_short_answer(scene, asking, one, asks_who) for one in options]
            return _puzzle(scene, board, "follows", options, stem, texts, has_one_answer=True)
    raise Redraw


def _short_answer(scene: Scene, asking: Asking, option: Fact, asks_who: bool) -> str:
    if asks_who:
        return scene.names[option.who[0]]
    is_bare = scene.frame == "week" and not asking.completes
    return asking.answer(scene.place(option.number) if is_bare else scene.place_of(option))


def _with_news(scene: Scene, clues: Sequence[Fact]) -> tuple[Passage, ...]:
    """The last clue comes apart from the others."""
    story, lead, label = scene.story(clues[:-1]), scene.say("suppose_too"), str(len(clues))
    line, piece = Line(label, scene.sentence(clues[-1])), Line(label, f"{scene.clause(clues[-1])}.")
    return story, Passage(f"{lead}:", (line,), prose=(Line("", lead), piece) if story.prose else ())


def _puzzle(
    scene: Scene,
    board: Board,
    ask: Ask,
    options: Sequence[Fact],
    stem: str,
    texts: Sequence[str],
    *,
    has_one_answer: bool = False,
    supposed: bool = False,
) -> Puzzle:
    program = program_for(board, options, scene.ids)
    key = solved_key(scene.say.spec, program, ask)
    explainer = Explainer(scene, board, ask, options, has_one_answer)
    explained = tuple(explainer.option(at, text, at == key) for at, text in enumerate(texts))
    return Puzzle(
        identity=repr((scene.frame, scene.space.size, ask, sorted(map(repr, board.clues)), options[key])),
        ask=ask,
        passages=_with_news(scene, board.clues) if supposed else (scene.story(board.clues),),
        stem=stem,
        options=explained,
        hints=hints_for(scene, board, options, options[key]),
        steps=max(len(board.core(option)) for option in options),
        solution=solution_for(scene, board, ask, options, explainer, explained),
        asp=program,
    )
