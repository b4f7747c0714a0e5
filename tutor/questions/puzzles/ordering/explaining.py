"""The feedback on each option of an ordering puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.logic.asp.programs import Ask
from tutor.model.brevity import fitting_reason, is_a_reason
from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage
from tutor.model.question import Option
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.puzzles.ordering.arguments import (
    Argument,
    argument_for,
    argument_for_key,
    is_quickly_refuted,
    steps_to,
)
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.ends import end_that_settles
from tutor.questions.puzzles.ordering.facts import Cases, Fact, Pattern
from tutor.questions.puzzles.ordering.flanks import flanks_that_settle
from tutor.questions.puzzles.ordering.reasons import Reasons, breach
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.slips import Slips
from tutor.questions.puzzles.ordering.telling import cited, described, drawing
from tutor.questions.source import Redraw


@dataclass(frozen=True)
class ShortCut:
    advice: str  # how one would find it
    stage: Stage


class Explainer:
    """With `one_answer` the options exclude each other, so any valid arrangement would show the key."""

    def __init__(self, scene: Scene, board: Board, ask: Ask, facts: Sequence[Fact], one_answer: bool) -> None:
        self._scene, self._board, self._ask, self._facts = scene, board, ask, facts
        self._say, self._shared, self._one_answer = scene.say, scene.say.spec.say, one_answer
        self._slips, self._reasons = Slips(board, ask), Reasons(scene, board)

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
        if not 0 < len(board.core(fact)) <= 2:
            return False
        return is_quickly_refuted(board, fact) or (
            len(board.clues) > 2 and bool(self._direct_and_discreet(fact))
        )

    def short_cut(self, fact: Fact, letter: str) -> ShortCut | None:
        """Where one idea does the work of a list of cases."""
        scene, board, say = self._scene, self._board, self._say
        true = board.fits("follows", fact)
        clause = scene.clause(fact) if true else scene.denied(fact)
        hence = say("forced_so" if true else "refuted_so", count=1, clause=clause, letter=letter)
        if end := end_that_settles(board, fact):
            found = say("end.left", name=scene.names[end.fact.who[0]])
            case = tuple(end.fact.who[0] if at == end.fact.number else None for at in range(scene.space.size))
            reason = f"{say.hence(end.told(scene), found)} {hence}"
            stage = Stage(reason, scene.picture([case], end.fact.who), scene.described(case))
            return ShortCut(say("solution.ends"), stage)
        if flanks := flanks_that_settle(scene, board, fact):
            order, example = self._least_telling(board.cases), say("picture.example")
            picture = scene.picture([order], flanks.who)
            stage = Stage(
                f"{flanks.told(scene, board)} {hence}",
                replace(picture, caption=f"{example} {picture.caption}"),
                f"{example} {scene.described(order)}",
            )
            return ShortCut(say("solution.flanks", name=scene.names[flanks.who[0]]), stage)
        return None

    def witness(self, fact: Fact) -> Pattern:
        """An arrangement that meets the clues, and shows the fact to be possible, or not certain."""
        shown = fact if self._wants_it_true else fact.denial
        return self._least_telling(self._board.cases & self._board.space.where(shown))

    def _least_telling(self, cases: Cases) -> Pattern:
        """The one that rules out as few of the options as it can."""
        true, orders = self._wants_it_true, self._board.space.listed(cases)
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
        if not broken:
            headline, reason = say("order_fits", letter=letter), say("order_fits_so", others=self._out())
        else:
            headline = say.citing("order_breaks", broken, letter=letter)
            reason = breach(scene, clues, broken[0], fact.who)
        return Feedback.of(
            headline,
            Pictures(
                (scene.picture([fact.who], clues[broken[0]].who if broken else ()),),
                (scene.described(fact.who),),
            ),
            reason=reason,
            details=[Checks(self._shared("feedback.in_this_case"), self._marked_clues(fact.who))],
        )

    def _out(self) -> str:
        """Which clue each wrong order breaks."""
        say, parts = self._say, []
        for number, clue in enumerate(self._board.clues, 1):
            offered = zip(say.spec.letters, self._facts, strict=True)
            if out := [letter for letter, order in offered if not self._holds(clue, order.who)]:
                parts.append(say("order_out", count=len(out), letters=say.listed(out), number=number))
        return say.in_turn(parts)

    def _direct_and_discreet(self, fact: Fact) -> Argument | None:
        """Against a wrong answer: what the clues give, so long as the right one is not to be seen in it."""
        space, key = self._board.space, self._facts[self._say.spec.key_at]
        argument = argument_for(self._board, fact, discreet=False)
        if argument is None or argument.broken is not None or argument.relative:
            return None
        shows_key = any(not space.matching(case) & space.where(key.denial) for case in argument.cases)
        return None if shows_key else argument

    def argument(self, fact: Fact, *, is_key: bool, discreet: bool = False) -> Argument:
        board = self._board
        argument = None if discreet else argument_for_key(board, fact)
        if not (is_key or (argument and argument.together)):
            argument = argument_for(board, fact, discreet=discreet)
        if argument is None:
            raise Redraw
        return argument

    def _taken(self, fact: Fact, letter: str) -> Feedback | None:
        """Where one step from a given place fills the place that is asked about, with someone else."""
        board, scene, say = self._board, self._scene, self._say
        key = self._facts[say.spec.key_at]
        core = sorted(board.core(key), key=lambda at: board.clues[at].kind != "at")
        given = board.clues[core[0]]
        is_one_step = len(core) == 2 and given.kind == "at" and not given.negated
        if not is_one_step or fact.who == key.who or len(board.core(fact)) < 2 or scene.frame == "scale":
            return None
        link = board.clues[core[1]]
        if link.kind == "if" or link.negated or set(link.who) != {*given.who, *key.who}:
            return None
        case = tuple(given.who[0] if at == given.number else None for at in range(scene.space.size))
        instead = replace(link, who=tuple(fact.who[0] if one in key.who else one for one in link.who))
        taken = say("taken_instead", letter=letter, instead=scene.clause(instead), number=core[1] + 1)
        checks = (
            *(self._check(str(at + 1), board.clues[at], None) for at in sorted(core)),
            self._check(letter, fact, False, ("true", "false")),
        )
        return Feedback.of(
            say("refuted", letter=letter),
            Pictures((scene.picture([case], given.who),), (scene.described(case),)),
            reason=f"{say.sentence(cited(scene, board.clues, core[:1]))} {taken}",
            details=[Checks(say("clues_that_matter", count=len(core)), checks)],
        )

    def _proved(self, fact: Fact, letter: str, is_key: bool) -> tuple[Feedback, str]:
        """With a reason that needs no picture, for the third hint."""
        board, scene, say = self._board, self._scene, self._say
        core, true = board.core(fact), board.fits("follows", fact)
        discreet = not is_key and (self._one_answer or len(core) == len(board.clues))
        if discreet and self._one_answer and (taken := self._taken(fact, letter)):
            return taken, say.citing("refuted_why", core)
        direct = self._direct_and_discreet(fact) if discreet and self._one_answer else None
        argument, name = (
            direct or self.argument(fact, is_key=is_key, discreet=discreet),
            "forced" if true else "refuted",
        )
        if board.space.ring and argument.broken is None:  # so that it is drawn as its reason writes it
            argument = steps_to(board, argument)[-1]
        broken = None if argument.broken is None else board.clues[argument.broken]
        used = sorted({*argument.clues, *([] if argument.broken is None else [argument.broken])})
        quoted = (
            self._check(str(at + 1), board.clues[at], None if at != argument.broken else False) for at in used
        )
        asked = self._check(letter, fact, None if broken else true, ("true", "false"), broken is None)
        picture, in_words = drawing(scene, argument, (broken or fact).who), described(scene, argument)
        if broken:
            supposing = say(f"picture.supposed_{'false' if true else 'true'}", letter=letter)
            picture = replace(picture, caption=f"{supposing} {picture.caption}")
            warning = say(f"in_words.supposed_{'false' if true else 'true'}", letter=letter)
            in_words = (warning, *in_words)
        feedback = Feedback.of(
            say(name, letter=letter),
            Pictures((picture,), in_words),
            reason=fitting_reason(self._reasons.wordings(argument, fact, letter), say.plain),
            details=[Checks(say("clues_that_matter", count=len(used)), (*quoted, asked))],
        )
        short = None if discreet and self._one_answer else self.short_cut(fact, letter)
        if short and short.stage.picture and is_a_reason(short.stage.text, say.plain):
            quoted = (self._check(str(at + 1), board.clues[at], None) for at in core)
            checks = (*quoted, self._check(letter, fact, true, ("true", "false"), True))
            feedback = Feedback.of(
                feedback.headline,
                Pictures((short.stage.picture,), (short.stage.description,)),
                reason=short.stage.text,
                details=[Checks(say("clues_that_matter", count=len(core)), checks)],
            )
        return feedback, say.citing(f"{name}_why", core)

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
