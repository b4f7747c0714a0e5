"""How often the model alone, its first formalisation and the whole loop give the expected answer."""

from dataclasses import asdict, dataclass, field

from tutor.assistant.consultation import Consultation

METHODS = ("model_alone", "one_shot", "full_loop")


@dataclass
class Tally:
    """A question that ended in an error is wrong for every method."""

    questions: int = 0
    model_alone: int = 0
    one_shot: int = 0
    full_loop: int = 0
    checked: int = 0  # answers that are the solver's
    checked_right: int = 0

    def add(self, result: Consultation | None, expected: str) -> None:
        self.questions += 1
        if result is None:
            return
        own = result.own.answer if result.own else None
        self.model_alone += own == expected
        self.one_shot += (result.one_shot or own) == expected  # with the same fallback as the loop
        self.full_loop += result.answer == expected
        self.checked += result.checked is not None
        self.checked_right += result.checked == expected

    def percent(self, method: str) -> float | None:
        return round(100 * getattr(self, method) / self.questions, 1) if self.questions else None


@dataclass
class Scores:
    overall: Tally = field(default_factory=Tally)
    controversial: Tally = field(default_factory=Tally)

    def add(self, result: Consultation | None, expected: str) -> None:
        self.overall.add(result, expected)
        if result and result.controversial:
            self.controversial.add(result, expected)

    def as_json(self) -> dict[str, object]:
        return {
            name: {**asdict(tally), "accuracy": {method: tally.percent(method) for method in METHODS}}
            for name, tally in vars(self).items()
        }
