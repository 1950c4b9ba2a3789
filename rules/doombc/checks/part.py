"""Tests, as the service asks for them."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import skill_tests
from rules.parts import Checks


class DoomChecks(Checks[Sheet]):
    skill_names = staticmethod(skill_tests.names)
