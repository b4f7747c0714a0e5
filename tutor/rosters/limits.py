"""Room for a whole school, yet little enough that a wrong file is refused at once."""

MAX_BYTES = 5 * 2**20
MAX_UNPACKED_BYTES = 30 * 2**20
MAX_ROWS = 20_000
MAX_COLUMNS = 256
MAX_SHEETS = 200
MAX_CELLS = 2_000_000  # in all the sheets, counting the empty ones above and to the left of the last value
MAX_WORKBOOK_MEMORY = 600 * 2**20
MAX_WORKBOOK_SECONDS = 90
MAX_HEADERS = 2000  # in one table, which repeats its own on every page
MAX_NESTING = 256  # of a page's tags
MAX_CELL_LENGTH = 200  # longer than any name or heading; the rest of a cell is not looked at
MAX_CLASS_LENGTH = 80
