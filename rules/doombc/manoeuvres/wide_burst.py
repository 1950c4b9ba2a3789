"""A wide burst scores fewer hits, and is harder to dodge."""

from msgspec.structs import replace

from rules.doombc.attack.manoeuvre import Manoeuvre, declare
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.errors import Refusal
from rules.figures import Figure

_RATE_LOST = 2
_TO_DODGE = Figure("wide_burst", -20, "dodge")


def _fault(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    if weapon.power or max(weapon.semi, weapon.full) <= _RATE_LOST:
        return Refusal("wide-burst-rate", least=_RATE_LOST + 1)
    return None


def _widened(weapon: Weapon) -> Weapon:
    """A rate that is too low for it falls to 0, and so that mode is gone."""
    return replace(weapon, semi=max(0, weapon.semi - _RATE_LOST), full=max(0, weapon.full - _RATE_LOST))


declare(
    Manoeuvre(key="wide_burst", fault=_fault, modes=("semi", "full"), weapon=_widened, figures=lambda _: (_TO_DODGE,))
)
