"""The names of the facts that hold assignments and tests. Each is followed by an id."""

ASSIGNMENT = "assignment/"
TEST, ERASED_TEST = "class-test/", "erased-test/"  # said of the class
SEAT, PAPER, OFFER = "test-seat/", "test-paper/", "test-offer/"  # said of each student
# With their keys. They go to a student only where an offer has corrections.
TEST_QUESTIONS = "test-questions/"


def kept_test(name: str) -> str | None:
    """The test that a fact of the class holds, or whose questions it does."""
    return name.partition("/")[2] if name.startswith((TEST, TEST_QUESTIONS)) else None
