"""Numbers and sums as a student reads and types them."""

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from tutor.base.messages import Messages
from tutor.course.lessons.sums import Value, Values, names_in, tree, value_of

UNKNOWN = "?"
_SIGNS: dict[type, tuple[str, int]] = {  # each with how tightly it binds
    ast.Add: ("+", 1),
    ast.Sub: ("−", 1),
    ast.Mult: ("×", 2),
    ast.Div: ("÷", 2),
}
_TYPED = re.compile(r"[-+]?(\d{1,9}(\.\d{1,9})?|\d{1,9}/0*[1-9]\d{0,8})", re.ASCII)


def typed_number(text: str, *, is_a_share: bool = False) -> Fraction | None:
    """With a comma or a point, or as a fraction. A unit is passed over, but 50% of a share is a half."""
    plain = re.sub(r"[\s%€]", "", text).replace(",", ".").replace("−", "-")
    return Fraction(plain) / (100 if is_a_share and "%" in text else 1) if _TYPED.fullmatch(plain) else None


@dataclass(frozen=True)
class Numerals:
    say: Messages
    values: Values
    fractions: bool = False  # 3/4, and not 0.75
    hidden: Collection[str] = ()  # the names of those still to be found

    def knowing(self, values: Values) -> "Numerals":
        return replace(self, values={**self.values, **values})

    def written(self, value: Value) -> str:
        if not isinstance(value, Fraction):
            return str(value)
        ends = 1000 % value.denominator == 0 and not self.fractions
        text = str(Decimal(value.numerator) / value.denominator if ends else value)
        return text.replace(".", self.say("lessons.decimal")).replace("-", "−")

    def filled(self, text: str) -> str:
        """Each sum in braces becomes its value."""

        def value(found: re.Match[str]) -> str:
            if names_in(found[1]).isdisjoint(self.hidden):
                return self.written(value_of(found[1], self.values))
            return UNKNOWN

        return re.sub(r"\{([^{}]+)\}", value, text)

    def working(self, expression: str) -> str:
        """ "80 − 20 = 60". Where there is no sum to show, the value alone."""
        node, result = tree(expression), self.written(value_of(expression, self.values))
        is_a_sum = all(
            isinstance(part, (ast.BinOp, ast.Name, ast.Constant, ast.Load, *_SIGNS))
            for part in ast.walk(node)
        )
        return f"{shown} = {result}" if is_a_sum and (shown := self._sum(node, 0)) != result else result

    def _sum(self, node: ast.expr, around: int) -> str:
        if not isinstance(node, ast.BinOp):
            return self.written(value_of(ast.unparse(node), self.values))
        if self.fractions and isinstance(node.op, ast.Div):
            return f"{self._sum(node.left, 3)}/{self._sum(node.right, 3)}"
        sign, binds = _SIGNS[type(node.op)]
        text = f"{self._sum(node.left, binds)} {sign} {self._sum(node.right, binds + 1)}"
        return f"({text})" if binds < around else text
