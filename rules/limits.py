"""These are the product's limits. Everything below them works and displays."""

from rules.errors import Refusal, Term

CHARACTERS = 200
TARGETS = 50
NAME = 60
GEAR = 50
EFFECTS = 100
OWN_EFFECTS = 200
"""A table's library may hold so many."""
EFFECT_CHAIN = 5
"""Own effects that lead on, one to the next."""
EFFECT_CONSEQUENCES = 50
"""At most this many consequences can follow from one own effect, through all those that it leads to."""
PERIODS_A_DAY = 1_440
"""An own effect may act by the clock this many times in one day, which is once a minute."""
NUMBER = 9_999
RESULT = 1_000_000
LINE = 500
SPELT_OUT = 3 * LINE
"""Room for a typed line in standard spelling, where `d%` has become `1d100`."""
BLOCK = 4_000
NESTING = 20
DICE = 100
SIDES = 1_000
HITS = 500
DRAWS = 10_000
"""Dice in one command."""
REST_DAYS = 2_500
"""Summed over the hurt who rest, each of whom may roll every day."""
REST_EVENTS = 7_000
"""Effects may act or end this many times in one rest, summed over all who rest."""
EFFECTS_AN_EVENT = 8
"""On a sheet with more effects than this, an event counts for more in proportion."""
REST_ENDINGS = 500
"""This many effects may run out in one rest, summed over all who rest. At each, the whole sheet is gone through."""
UNDO_BYTES = 4 * 1024 * 1024
"""Of the later entries, as stored, that are undone together with one."""
IMPORT_BYTES = 2 * 1024 * 1024
UNPACKED_BYTES = 20 * 1024 * 1024
LIBRARY = 3_000
LIBRARY_BYTES = 12 * 1024 * 1024
"""Of its entries as they are stored, so that a table's export can always be unpacked."""
LIBRARY_FILE_BYTES = 8 * 1024 * 1024
LIBRARY_UNPACKED_BYTES = 40 * 1024 * 1024


def at_most(what: str, amount: float, limit: int) -> None:
    if amount > limit:
        raise Refusal("limit", what=Term("limit", what), limit=limit)


def retypable(line: str) -> str:
    """A line that a sheet keeps, and gives out in forms and files, must fit the limit on the way back in."""
    if len(line) > LINE:
        raise Refusal("line-grows", length=len(line), limit=LINE)
    return line


def number(digits: str) -> int:
    """Read a typed whole number, which may carry a sign and spaces."""
    value = int(digits.replace(" ", ""))
    at_most("number", abs(value), NUMBER)
    return value
