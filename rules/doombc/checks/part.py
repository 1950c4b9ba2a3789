"""This module supplies tests, as the service asks for them."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import skill_tests
from rules.doombc.notation.powers import known_powers
from rules.parts import Checks, Uses


class DoomChecks(Checks[Sheet]):
    uses: Uses = {"test": ["other"], "power": ["other"]}
    skill_names = staticmethod(skill_tests.names)

    def power_names(self, sheet: Sheet) -> list[str]:
        return [power.name for power in known_powers(sheet)]
