"""How each rule set's sheets go into files and come out of them."""

from typing import Protocol

from rules.doombc import files as doombc
from rules.klo import files as klo


class Format(Protocol):
    public_fields: tuple[str, ...]
    """Fields of the sheet that `RuleSet.summary` gives in full."""


FORMATS: dict[str, Format] = {"doombc": doombc, "klo": klo}
