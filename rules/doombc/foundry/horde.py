"""A Foundry horde is read as one of its members, and has one figure for all its soak."""

from msgspec.structs import replace

from rules.bonuses import Bonus
from rules.doombc.character import editing
from rules.doombc.character.sheet import Horde, Sheet
from rules.doombc.character.spelling import STAT_LINE_ARMOUR
from rules.doombc.damage import soak
from rules.doombc.foundry.schema import Part
from rules.doombc.hordes import magnitude as hordes_magnitude
from rules.doombc.notation import Stats, lists
from rules.files.importing import FileNote, Json, converted, within
from rules.sheet import Gear
from rules.work import Work

_OWN_SOAK = "absorption"


class Magnitude(Part, frozen=True):
    start: int
    value: int | None = None


class HordeSystem(Part, frozen=True):
    magnitude: Magnitude
    psych_damage: int = 0
    absorption: int = 0
    size_mod: int = 0
    immune_fear: bool = False
    traits: str = ""


def read(document: Json) -> HordeSystem:
    system = converted(document.get("system"), HordeSystem, "system")
    within("system.magnitude.start", system.magnitude.start, 1)
    within("system.magnitude.value", system.magnitude.value, 0, system.magnitude.start)
    within("system.psychDamage", system.psych_damage, 0)
    within("system.absorption", system.absorption, 0)
    return system


def as_member(document: Json, system: HordeSystem) -> Json:
    return document | {"system": document["system"] | {"wounds": {"max": 1}, "size": system.size_mod}}


def _match_soak(work: Work[Sheet], absorption: int) -> None:
    """Whatever T.b and natural armour leave of it is worn."""
    work.change(armour=())
    points = absorption - work.sheet.bonus("T") - soak.armour_points(work.sheet, "torso")
    if points > 0:
        work.change(armour=(Gear("/".join([str(points)] * 4), STAT_LINE_ARMOUR),))
    elif points < 0:
        editing.edit(work, Stats(other_traits=[_OWN_SOAK], gives={_OWN_SOAK: (Bonus("soak", points),)}), whole=False)
    work.note(FileNote("horde-soak", (str(absorption),)))


def muster(work: Work[Sheet], system: HordeSystem) -> None:
    stats = Stats(lenient=True)
    start = system.magnitude.start
    current = system.magnitude.value
    unread = lists.read_list(system.traits, stats, "traits")
    stats.traits |= {"fearless": 1} if system.immune_fear else {}
    editing.edit(work, Stats(traits=stats.traits, unnatural=stats.unnatural, other_traits=stats.other_traits), False)
    work.steps += [FileNote("left-out", (unread,))] if unread else []
    _match_soak(work, system.absorption)
    current = start if current is None else current
    shaken = Horde(min(system.psych_damage, start - current))
    work.sheet = replace(hordes_magnitude.formed(work.sheet, start), wounds=current, horde=shaken, dead=not current)
