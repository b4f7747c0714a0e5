"""The feedback on each option of an ordering puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.logic.asp.programs import Ask
from tutor.model.feedback import Check, Checks, Conclusion, Feedback, Pictures, Remark, Stage, Stages
from tutor.model.question import Option
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.puzzles.ordering.arguments import Argument, argument_for, build_up
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, Pattern
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.slips import Slips
from tutor.questions.source import Redraw


class Explainer:
    """With `one_answer` the options exclude each other, so any valid arrangement would show the key."""

    def __init__(self, scene: Scene, board: Board, ask: Ask, facts: Sequence[Fact], one_answer: bool) -> None:
        self._scene, self._board, self._ask, self._facts = scene, board, ask, facts
        self._say, self._shared, self._one_answer = scene.say, scene.say.spec.say, one_answer
        self._slips = Slips(board, ask, one_answer=one_answer)

    def option(self, at: int, text: str, is_key: bool) -> Option:
        fact, letter = self._facts[at], self._say.spec.letters[at]
        if fact.kind == "order":
            feedback, why = self._tried(fact, letter)
        elif is_key == (self._ask in ("follows", "impossible")) or self._one_answer:
            feedback, why = self._proved(fact, letter, is_key)
        else:
            feedback, why = self._shown(fact, letter, self._ask in ("possible", "impossible"))
        if is_key:
            return right_option(self._say, text, feedback)
        if self._ask in ("not-follows", "impossible"):
            headline = self._shared("feedback.not_the_one", headline=feedback.headline)
            feedback = replace(feedback, headline=headline)
        slip = self._slips.behind(fact)
        mistake, clue = (slip.name, slip.clue) if slip else (None, 0)
        return wrong_option(self._say, at, text, feedback, mistake, why=why, clue=clue)

    def _shown(self, fact: Fact, letter: str, true: bool) -> tuple[Feedback, str]:
        """An arrangement that meets the clues, and rules out as few of the other options as it can."""
        board, space, say = self._board, self._board.space, self._say

        def also_settled(order: Pattern) -> int:
            return sum(self._holds(other, order) == true for other in self._facts)

        order = min(space.listed(board.cases & space.where(fact if true else fact.denial)), key=also_settled)
        name, words = "example" if true else "counterexample", self._scene.described(order)
        always = "" if board.is_open(fact) else "_always"
        feedback = Feedback.of(
            say(name, letter=letter),
            Pictures((self._scene.picture([order], fact.who),), (words,)),
            Checks(
                self._shared("feedback.in_this_case"),
                (*self._marked_clues(order), self._check(letter, fact, true, ("true", "false"), True)),
            ),
            Conclusion(say(f"{name}_so{always}", letter=letter)),
        )
        return feedback, say(f"{name}_why", case=words)

    def _tried(self, fact: Fact, letter: str) -> tuple[Feedback, str]:
        """A whole order, held against each clue."""
        say, clues = self._say, self._board.clues
        broken = [at for at, clue in enumerate(clues) if not self._holds(clue, fact.who)]
        feedback = Feedback.of(
            say.citing("order_breaks", broken, letter=letter) if broken else say("order_fits", letter=letter),
            Pictures(
                (self._scene.picture([fact.who], clues[broken[0]].who if broken else ()),),
                (self._scene.described(fact.who),),
            ),
            Checks(self._shared("feedback.in_this_case"), self._marked_clues(fact.who)),
            Conclusion(say("order_breaks_so" if broken else "order_fits_so")),
        )
        return feedback, say.citing("refuted_why", broken) if broken else ""

    def _proved(self, fact: Fact, letter: str, is_key: bool) -> tuple[Feedback, str]:
        board, scene, say = self._board, self._scene, self._say
        core, true = board.core(fact), board.fits("follows", fact)
        discreet = not is_key and (self._one_answer or len(core) == len(board.clues))
        argument = argument_for(board, fact, discreet=discreet)
        if argument is None:
            raise Redraw
        name = "forced" if true else "refuted"
        broken = None if argument.broken is None else board.clues[argument.broken]
        cited = (
            self._check(str(at + 1), board.clues[at], None if at != argument.broken else False) for at in core
        )
        verdict = true if broken is None else None
        feedback = Feedback.of(
            say(name, letter=letter),
            Remark(self._opening(argument, letter, true)),
            Pictures(
                (scene.picture(argument.cases, (broken or fact).who, relative=argument.relative),),
                tuple(scene.described(case, relative=argument.relative) for case in argument.cases),
            ),
            Checks(
                say("clues_that_matter", count=len(core)),
                (*cited, self._check(letter, fact, verdict, ("true", "false"), broken is None)),
            ),
            Stages(tuple(self._stages(argument, fact.denial if true else fact))),
            Conclusion(self._closing(argument, broken or fact, letter, name)),
        )
        return feedback, say.citing(f"{name}_why", core)

    def _ways(self, argument: Argument) -> str:
        say, scene = self._say, self._scene
        return say(
            "ways.relative" if argument.relative else "ways.table" if scene.space.ring else "ways.placed",
            count=len(argument.cases),
            number=say.spec.grammar.number(len(argument.cases)),
            names=say.listed([scene.names[who] for who in sorted(argument.people)]),
        )

    def _opening(self, argument: Argument, letter: str, true: bool) -> str:
        say, ways = self._say, self._ways(argument)
        if argument.broken is None:
            return say.citing("by_clues", argument.clues, ways=ways)
        suppose = say("suppose_false" if true else "suppose_true", letter=letter)
        if argument.clues:
            return f"{suppose} {say.citing('with_clues', argument.clues, ways=ways)}"
        return f"{suppose} {say('then', ways=ways)}" if len(argument.cases) > 1 else suppose

    def _stages(self, argument: Argument, opposite: Fact) -> Iterator[Stage]:
        """How the cases are found, a clue at a time."""
        scene, say = self._scene, self._say
        earlier: tuple[int, ...] = ()
        for step in build_up(self._board, argument, opposite):
            added = sorted(set(step.clues) - set(earlier))
            name = "stage.add" if earlier else "stage.start" if argument.broken is None else "stage.suppose"
            yield Stage(
                say.citing(name, added, ways=self._ways(step)),
                scene.picture(step.cases, self._board.clues[added[-1]].who),
                " ".join(map(scene.described, step.cases)),
            )
            earlier = step.clues

    def _closing(self, argument: Argument, decided: Fact, letter: str, name: str) -> str:
        where = self._say("in_each", count=len(argument.cases))
        if not set(decided.who) <= set(argument.people):
            where = self._say("wherever_others", where=where)
        if argument.broken is None:
            return self._say(f"{name}_so", where=where, letter=letter)
        return self._say(f"{name}_by_clash", where=where, letter=letter, number=argument.broken + 1)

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
