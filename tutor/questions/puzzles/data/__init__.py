"""Tables and charts. The picture is in the question, with all that it holds in words."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.data.changes import changes
from tutor.questions.puzzles.data.means import means
from tutor.questions.puzzles.data.reading import reading
from tutor.questions.puzzles.data.shares import shares
from tutor.questions.puzzles.data.statements import statements

FAMILY = PuzzleFamily(
    Form("data", "reading", reading),
    Form("data", "changes", changes),
    Form("data", "shares", shares),
    Form("data", "means", means),
    Form("data", "statements", statements),
)
