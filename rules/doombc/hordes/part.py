"""This module supplies hordes, as the service asks for them."""

from rules.doombc.attack import strikes
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.hordes import magnitude
from rules.parts import Hordes, Uses


class DoomHordes(Hordes[Sheet]):
    uses: Uses = {"spawn": ["magnitude"]}
    as_horde = staticmethod(magnitude.formed)
    check_aim = staticmethod(magnitude.check_aim)
    attack = staticmethod(strikes.attack_as_horde)
    has_fled = staticmethod(magnitude.broken)

    def is_horde(self, sheet: Sheet) -> bool:
        return sheet.horde is not None

    def takes_effect(self, kind: str) -> bool:
        return "for_hordes" in DECLARED.by_kind[kind].tags
