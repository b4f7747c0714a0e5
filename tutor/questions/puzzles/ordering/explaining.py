"""The feedback on each option of an ordering puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.logic.asp.programs import Ask
from tutor.model.brevity import fitting_reason, is_a_reason
from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.model.feedback import Check, Checks, Feedback, Pictures
from tutor.model.question import Option
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.puzzles.ordering.arguments import Argument, argument_for, is_quickly_refuted, lined_up
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.ends import End, end_that_settles
from tutor.questions.puzzles.ordering.facts import Fact, Pattern
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.slips import Slips
from tutor.questions.puzzles.ordering.telling import MOST_SPELT_OUT, described, drawing, left_by
from tutor.questions.source import Redraw


class Explainer:
    """With `one_answer` the options exclude each other, so any valid arrangement would show the key."""

    def __init__(self, scene: Scene, board: Board, ask: Ask, facts: Sequence[Fact], one_answer: bool) -> None:
        self._scene, self._board, self._ask, self._facts = scene, board, ask, facts
        self._say, self._shared, self._one_answer = scene.say, scene.say.spec.say, one_answer
        self._slips = Slips(board, ask)

    def option(self, at: int, text: str, is_key: bool) -> Option:
        fact, letter, why = self._facts[at], self._say.spec.letters[at], ""
        if fact.kind == "order":
            feedback = self._tried(fact, letter)
        elif is_key == (self._ask in ("follows", "impossible")) or self._one_answer or self._is_plain(fact):
            feedback, why = self._proved(fact, letter, is_key)
        else:
            feedback = self._shown(fact, letter)
        if is_key:
            return right_option(self._say, text, feedback)
        if self._ask in ("not-follows", "impossible"):
            headline = self._shared("feedback.not_the_one", headline=feedback.headline)
            feedback = replace(feedback, headline=headline)
        slip = self._slips.behind(fact)
        mistake, clue = (slip.name, slip.clue) if slip else (None, 0)
        return wrong_option(self._say, at, text, feedback, mistake, why=why, clue=clue)

    def _is_plain(self, fact: Fact) -> bool:
        """A clue or two settle it, which says more than any one case."""
        board = self._board
        return 0 < len(board.core(fact)) <= 2 and is_quickly_refuted(board, fact)

    def by_an_end(self, end: End, fact: Fact, letter: str) -> tuple[str, Lineups | RoundTables, str]:
        """The reason, its picture, and that in words."""
        scene, true = self._scene, self._board.fits("follows", fact)
        name = "forced_so" if true else "refuted_so"
        found = self._say("end.left", name=scene.names[end.fact.who[0]])
        hence = self._say(
            name, count=1, clause=scene.clause(fact) if true else scene.denied(fact), letter=letter
        )
        case = tuple(end.fact.who[0] if at == end.fact.number else None for at in range(scene.space.size))
        return (
            f"{end.told(scene)}: {found} {hence}",
            scene.picture([case], end.fact.who),
            scene.described(case),
        )

    def witness(self, fact: Fact) -> Pattern:
        """An arrangement that meets the clues, and rules out as few of the other options as it can."""
        space, true = self._board.space, self._wants_it_true
        orders = space.listed(self._board.cases & space.where(fact if true else fact.denial))
        return min(orders, key=lambda order: sum(self._holds(other, order) == true for other in self._facts))

    @property
    def _wants_it_true(self) -> bool:
        return self._ask in ("possible", "impossible")

    def _shown(self, fact: Fact, letter: str) -> Feedback:
        scene, true, order = self._scene, self._wants_it_true, self.witness(fact)
        name, clause = ("example", scene.clause(fact)) if true else ("counterexample", scene.denied(fact))
        say = self._say.knowing(
            letter=letter, clause=clause, case=scene.written(order), reading=scene.reading
        )
        checks = (*self._marked_clues(order), self._check(letter, fact, true, ("true", "false"), True))
        return Feedback.of(
            say(name),
            Pictures((scene.picture([order], fact.who),), (scene.described(order),)),
            reason=f"{say('allowed')} {say(f'{name}_so')}",
            details=[Checks(self._shared("feedback.in_this_case"), checks)],
        )

    def _tried(self, fact: Fact, letter: str) -> Feedback:
        """A whole order, held against each clue."""
        scene, say, clues = self._scene, self._say, self._board.clues
        broken = [at for at, clue in enumerate(clues) if not self._holds(clue, fact.who)]
        headline, reason = say("order_fits", letter=letter), say("order_fits_so")
        if broken:
            headline = say.citing("order_breaks", broken, letter=letter)
            reason = say("order_breaks_so", number=broken[0] + 1, clause=scene.clause(clues[broken[0]]))
        return Feedback.of(
            headline,
            Pictures(
                (scene.picture([fact.who], clues[broken[0]].who if broken else ()),),
                (scene.described(fact.who),),
            ),
            reason=reason,
            details=[Checks(self._shared("feedback.in_this_case"), self._marked_clues(fact.who))],
        )

    def argument(self, fact: Fact, *, discreet: bool = False) -> Argument:
        board, core = self._board, self._board.core(fact)
        chained = None if discreet else lined_up([board.clues[at] for at in core], core)
        chained = chained if chained and chained.together == "lines" else None
        if argument := chained or argument_for(board, fact, discreet=discreet):
            return argument
        raise Redraw

    def _proved(self, fact: Fact, letter: str, is_key: bool) -> tuple[Feedback, str]:
        """With a reason that needs no picture, for the third hint."""
        board, scene, say = self._board, self._scene, self._say
        core, true = board.core(fact), board.fits("follows", fact)
        discreet = not is_key and (self._one_answer or len(core) == len(board.clues))
        argument, name = self.argument(fact, discreet=discreet), "forced" if true else "refuted"
        broken = None if argument.broken is None else board.clues[argument.broken]
        used = sorted({*argument.clues, *([] if argument.broken is None else [argument.broken])})
        cited = (
            self._check(str(at + 1), board.clues[at], None if at != argument.broken else False) for at in used
        )
        asked = self._check(letter, fact, None if broken else true, ("true", "false"), broken is None)
        feedback = Feedback.of(
            say(name, letter=letter),
            Pictures((drawing(scene, argument, (broken or fact).who),), described(scene, argument)),
            reason=fitting_reason(self._reasons(argument, fact, letter, true)),
            details=[Checks(say("clues_that_matter", count=len(used)), (*cited, asked))],
        )
        if not (discreet and self._one_answer) and (end := end_that_settles(board, fact)):
            reason, picture, words = self.by_an_end(end, fact, letter)
            if is_a_reason(reason):
                cited = (self._check(str(at + 1), board.clues[at], None) for at in core)
                checks = (*cited, self._check(letter, fact, true, ("true", "false"), True))
                details = [Checks(say("clues_that_matter", count=len(core)), checks)]
                feedback = Feedback.of(
                    feedback.headline, Pictures((picture,), (words,)), reason=reason, details=details
                )
        return feedback, say.citing(f"{name}_why", core)

    def _reasons(self, argument: Argument, fact: Fact, letter: str, true: bool) -> Iterator[str]:
        scene, say, clues = self._scene, self._say, self._board.clues
        closing = self.closing(argument, fact, letter)
        if argument.broken is None and (argument.together or len(argument.clues) == 1):
            said = [say("cited", clause=scene.clause(clues[at]), number=at + 1) for at in argument.clues]
            yield f"{say.sentence(say.listed(said))} {closing}"
        supposed = "" if argument.broken is None else say(f"if_{'false' if true else 'true'}", letter=letter)
        if argument.broken is not None and not argument.clues:
            clause = scene.clause(clues[argument.broken])
            yield say("if_alone", supposed=supposed, number=argument.broken + 1, clause=clause)
        for spelt_out in (len(argument.cases) <= MOST_SPELT_OUT, False):
            left = left_by(scene, argument, spelt_out=spelt_out)
            name = "leave" if not supposed else "would_leave" if argument.clues else "would_be"
            yield f"{say.citing(name, argument.clues, left=left, supposed=supposed)} {closing}"

    def closing(self, argument: Argument, fact: Fact, letter: str) -> str:
        """What the argument's cases show."""
        scene, true = self._scene, self._board.fits("follows", fact)
        count = 1 if argument.together else len(argument.cases)
        if argument.broken is not None:
            clause = scene.clause(self._board.clues[argument.broken])
            return self._say("clash", count=count, number=argument.broken + 1, clause=clause)
        if count > 1 and not true and not fact.negated:
            return self._say("in_none", clause=scene.clause(fact), letter=letter)
        clause = scene.clause(fact) if true else scene.denied(fact)
        return self._say("forced_so" if true else "refuted_so", count=count, clause=clause, letter=letter)

    def _holds(self, fact: Fact, order: Pattern) -> bool:
        return bool(self._board.space.where(fact) & self._board.space.matching(order))

    def _marked_clues(self, order: Pattern) -> tuple[Check, ...]:
        clues = enumerate(self._board.clues, 1)
        return tuple(self._check(str(number), clue, self._holds(clue, order)) for number, clue in clues)

    def _check(
        self,
        label: str,
        fact: Fact,
        holds: bool | None,
        verdicts: tuple[str, str] = ("met", "broken"),
        focus: bool = False,
    ) -> Check:
        return Check(
            label,
            self._scene.sentence(fact),
            holds,
            "" if holds is None else self._say(f"verdict.{verdicts[not holds]}"),
            focus=focus or holds is False,
            who=tuple(self._scene.names[who] for who in fact.who),
        )
