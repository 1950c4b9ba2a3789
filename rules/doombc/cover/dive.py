"""A dive is a passed Dodge of a shot that moves the character, in place of cancelling hits."""

from msgspec.structs import replace

from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.cover.materials import MATERIALS
from rules.doombc.cover.steps import Dived
from rules.doombc.effects import cover
from rules.work import Work

WAYS = ("away", *MATERIALS)


def declared(strike: Strike, way: str) -> Strike:
    return replace(strike, dive=way)


def carry_out(work: Work[Sheet], strike: Strike) -> Strike:
    """Return what is left of the strike. Behind cover all of its hits land, and out of reach none does."""
    if strike.dive in MATERIALS:
        cover.take(work, MATERIALS[strike.dive].points, strike.dive)
        return strike if strike.cover_ruled else replace(strike, meets_cover=True, cover=0)
    work.note(Dived())
    cover.leave(work)
    return replace(strike, locations=())
