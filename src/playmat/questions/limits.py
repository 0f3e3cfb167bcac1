"""How much a file of questions may hold."""

from playmat.core.editions.loading import MAX_JSON_BYTES

MB = 2**20

MAX_CELL = 300
MAX_FILE_BYTES = 20 * MB
MAX_UNPACKED_BYTES = 64 * MB
# What is left of an edition beside the largest board and a name.
MAX_QUESTIONS_BYTES = MAX_JSON_BYTES - 20 * 1024
MAX_NAME = 60

# Rows with anything in them. Some hold only a title, a note or a running number.
MAX_ROWS = 5000
# Cells of a text file, or tags and attributes of a workbook, whether empty or not.
MAX_CELLS = 1_000_000
# A sheet with more columns of choices than this can't be played anyway.
MAX_COLUMNS = 32
# A text's kind and separator are told from so many characters at its start.
SAMPLE = 64 * 1024
