"""Room for years of questions, yet little enough that a wrong file is refused at once."""

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 30 * 2**20
MAX_LINES = 50_000  # or rows, or paragraphs
MAX_LINE_LENGTH = 20_000  # of a line of lettered text
MAX_COLUMNS = 100
MAX_PICTURES = 200
