"""How much a deck may hold. Each limit is checked before the work that it bounds."""

from app.engine.components.cards.card import MAX_TITLE

MEGABYTE = 1024 * 1024
PROPOSITIONS = 6

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_CARDS = 5_000
MAX_NAME = MAX_TITLE
MAX_ROW_CELLS = 200  # Filled cells in one row.
MAX_SHEETS = 50
MAX_CELLS = 500_000  # Empty cells before the last filled one count too.
MAX_PARTS = 2_000  # Files inside a workbook.
MAX_ELEMENTS = 1_000_000  # XML elements inside a workbook.
MAX_CHARACTERS = 10_000_000  # A workbook's text, once shared and repeated cells are written out.
