"""A character's cover is one effect. Its level is the AP, and its scope has the material and the bare places.

Raising a shield and escaping surprise are here too, as they are in `cover.toml`.
"""

from msgspec.structs import replace

from rules.doombc.character.sheet import LOCATIONS, Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Blow
from rules.doombc.cover import shields
from rules.doombc.cover.materials import MATERIALS, Material
from rules.doombc.cover.steps import CoverWorn, ShieldBlinds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import TraitActs
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.errors import Refusal
from rules.work import Work

COVER = "cover"
STATED = "stated"
"""This is in the scope if the bare places were stated, so that shooting does not change them."""
SCOPES = frozenset({STATED, *MATERIALS, *LOCATIONS})
_UNKNOWN = Material(0, "")
_BARED_BY_A_SHOT = ("head", "right_arm", "left_arm")


def held(sheet: Sheet) -> Effect | None:
    return next(reversed(sheet.under.having(COVER)), None)


def is_cover(effect: Effect) -> bool:
    return effect.key == COVER


def is_hunkered(sheet: Sheet) -> bool:
    return sheet.has("hunkered")


def reads(sheet: Sheet) -> list[str]:
    """Return the effects that give this sheet its cover, for the odds."""
    return [effect.key for effect in sheet.under.having(COVER)]


def material_of(cover: Effect) -> Material:
    return next((MATERIALS[word] for word in cover.scope if word in MATERIALS), _UNKNOWN)


def bare_places(cover: Effect) -> tuple[str, ...]:
    return tuple(word for word in cover.scope if word in LOCATIONS)


def met_by(blow: Blow) -> Effect | None:
    return held(blow.sheet) if blow.strike.meets_cover else None


def points_before(blow: Blow) -> tuple[int, bool]:
    """Return the AP of the cover that stands before this hit's location, and whether it is transparent."""
    cover = met_by(blow)
    if cover is None:
        return blow.strike.cover, blow.strike.clear_cover
    hunkered = is_hunkered(blow.sheet) and blow.sheet.trait("hunker_down")
    if blow.location in bare_places(cover) and not hunkered:
        return 0, False
    return cover.level, material_of(cover).clear


def take(work: Work[Sheet], points: int, material: str = "", exposed: tuple[str, ...] | None = None) -> None:
    """Put the character behind this cover, in place of any other."""
    scope = [material] if material else []
    if exposed is not None:
        scope += [STATED, *exposed]
    EFFECTS.impose(work, Effect(kind=COVER, level=points, scope=tuple(scope)))


def leave(work: Work[Sheet]) -> None:
    EFFECTS.end(work, is_cover)


def _bare(work: Work[Sheet], places: tuple[str, ...]) -> None:
    """Make these the bare places, unless the character has stated them."""
    cover = held(work.sheet)
    if cover and STATED not in cover.scope:
        material = (word for word in cover.scope if word in MATERIALS)
        work.swap(cover, replace(cover, scope=(*material, *places)))


def wear(work: Work[Sheet]) -> None:
    """Take 1 AP off the cover, which a hit has pierced."""
    cover = held(work.sheet)
    if cover is None:
        return
    work.note(CoverWorn(cover.level - 1))
    if cover.level > 1:
        work.swap(cover, replace(cover, level=cover.level - 1))
    else:
        leave(work)


@EFFECTS.consequence("replace_cover")
def _replace_cover(run: Run[Sheet], each: Consequence, path: str) -> None:
    """A character is behind one cover at a time."""
    if run.effect is None or not run.effect.level:
        raise Refusal("cover-needs-points")
    kept = (effect for effect in run.work.sheet.effects if effect.key != COVER or effect == run.effect)
    run.work.change(effects=tuple(kept))


@EFFECTS.consequence("lean_out")
def _lean_out(run: Run[Sheet], each: Consequence, path: str) -> None:
    if not run.work.sheet.horde:  # every hit on a horde counts as one on the torso
        _bare(run.work, _BARED_BY_A_SHOT)


@EFFECTS.consequence("duck_back")
def _duck_back(run: Run[Sheet], each: Consequence, path: str) -> None:
    _bare(run.work, ())


@EFFECTS.consequence("raise_shield")
def _raise_shield(run: Run[Sheet], each: Consequence, path: str) -> None:
    if shields.blinds(run.work.sheet):
        run.work.note(ShieldBlinds())


@EFFECTS.consequence("escape_surprise")
def _escape_surprise(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    if not work.sheet.flag("escapes_surprise"):
        return
    work.note(TraitActs("rapid_reaction"))
    if d100.roll_test(work, "A", 0, draw=path, about=("surprised",)).passed:
        EFFECTS.end(work, lambda effect: effect == run.effect)
