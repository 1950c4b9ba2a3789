"""This module reads cells of figures as people fill them in: `45 (8)`, `45%`, `9 из 11` and `brak`."""

import re
from contextlib import suppress

from rules.doombc.character.sheet import CHARACTERISTICS, LOCATIONS, tens_of
from rules.doombc.notation import Stats, block_values, words
from rules.errors import Refusal
from rules.files.faults import located
from rules.files.importing import is_nothing, whole
from rules.orders import Characteristic
from rules.parsing.text import clean

_OUT_OF = re.compile(r"(?<=[0-9]) ?(?:out of|of|из|z|na|\\) ?(?=[0-9])", re.IGNORECASE)
_BRACKETS = r"\( ?(?P<beside>[x*х]? ?[0-9]{1,2}) ?\)"
_VALUE = r"(?P<value>[0-9]{1,3}) ?%?"
_WITH_BRACKETS = (re.compile(rf"{_VALUE} ?(?:{_BRACKETS})?"), re.compile(rf"{_BRACKETS} ?{_VALUE}"))
_CURRENT_AND_MAXIMUM = ("wounds", "max_wounds", "magnitude")
_NOTHING_IS_UNSAID = (*CHARACTERISTICS, *_CURRENT_AND_MAXIMUM, "current_wounds", "field", "stats")
_NOTHING_IS_ZERO = ("AP", "PR", "ablative", "arms", "legs", *LOCATIONS)


def _is_zero(cell: str) -> bool:
    with suppress(Refusal):
        return whole(cell) == 0
    return False


def make_plain(cells: dict[str, str]) -> dict[Characteristic, str]:
    """Rewrites the cells in plain figures, and returns what stood in brackets beside the characteristics."""
    for key, cell in list(cells.items()):
        if key in words.RATED_TRAITS.keys and (is_nothing(cell) or _is_zero(cell)):
            del cells[key]  # in a stat line, `Nimble 0` has the usual rating
        elif is_nothing(cell) and key in _NOTHING_IS_UNSAID:
            del cells[key]
        elif is_nothing(cell) and (key in _NOTHING_IS_ZERO or key.startswith("unnatural")):
            cells[key] = "0"
        elif key == "size" and (named := words.SIZES.get(cell)):
            cells[key] = str(words.SIZES.keys.index(named) - words.SIZES.keys.index("average"))
        elif key in _CURRENT_AND_MAXIMUM:
            cells[key] = _OUT_OF.sub("/", clean(cell))
    beside: dict[Characteristic, str] = {}
    for name in filter(cells.__contains__, CHARACTERISTICS):
        for found in filter(None, [pattern.fullmatch(clean(cells[name])) for pattern in _WITH_BRACKETS]):
            cells[name] = found["value"]
            if found["beside"]:
                beside[name] = found["beside"].replace(" ", "")
    return beside


def read_beside(stats: Stats, name: Characteristic, beside: str) -> None:
    """Once the traits are known, reads `8` as the whole bonus, and `x2` as a multiple of it."""
    figure = int(beside.lstrip("x*х"))
    tens = tens_of(stats.values[name])
    bonus = figure if beside.isdecimal() else tens * figure
    stats.settle_multiples(stats.values)
    with located(column=name):
        if not block_values.read_bonus_beside(stats, name, bonus):
            raise Refusal("file-bonus", value=f"{stats.values[name]} ({beside})", bonus=tens)
