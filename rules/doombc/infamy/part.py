"""This module supplies infamy, as the service asks for it."""

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.infamy import pool as infamy_pool
from rules.doombc.infamy import rescues
from rules.doombc.infamy import uses as infamy_uses
from rules.parts import Infamy, Uses


class DoomInfamy(Infamy[Sheet]):
    uses: Uses = {"infamy spend": ["character"], "infamy set": [], "infamy refresh": []}
    with_pool = staticmethod(infamy_pool.with_infamy_pool)
    set_points = staticmethod(infamy_pool.set_points)
    spend_point = staticmethod(infamy_uses.spend)
    rescue = staticmethod(rescues.attempt)
    rescues = staticmethod(rescues.available)

    def without_pool(self, sheet: Sheet) -> Sheet:
        return replace(sheet, infamy=None)
