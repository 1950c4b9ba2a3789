"""Soak and breach are worked out here for one hit on one location."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import Armour, DamageLine
from rules.doombc.character.sheet import BODY_PART, Sheet
from rules.doombc.contexts import Blow
from rules.doombc.cover import shields
from rules.doombc.damage.steps import Soaked
from rules.doombc.effects.cover import points_before
from rules.doombc.feature import Number
from rules.doombc.notation import read_armour, read_damage
from rules.figures import Figure, total

_PLAIN_HIT = "1 I"
_JOINT_DIVISOR = 3
_BREACH_TIMES = 2
_CRUSHING_BREACH_TIMES = 3


class Protection(Struct, frozen=True):
    soak: Soaked
    breach_above: int | None
    """Damage over this breaches the armour. It is None if nothing can."""
    wears_above: int | None = None
    """Damage over this pierces the cover that the target is in. It is None if the hit does not meet that."""

    def wears_cover(self, damage: int) -> bool:
        return self.wears_above is not None and damage > self.wears_above


def pieces_on(sheet: Sheet, location: str) -> list[Armour]:
    if location == "head" and sheet.under.has("bares_head"):
        return []
    pieces = [piece for gear in sheet.armour if (piece := read_armour(gear.line)).at(location)]
    if sheet.effects and (points := total(sheet.under.figures("AP", (location,)))) > 0:
        pieces.append(read_armour(f"{points} stacks"))
    return pieces


def _corrosion(sheet: Sheet, location: str) -> int:
    return total(sheet.under.figures("corrosion", (location,))) if sheet.effects else 0


def _listed(pieces: list[Armour], location: str) -> int:
    """Return the AP of the best piece and of those that stack on it."""
    stacked = sum(piece.at(location) for piece in pieces if piece.flag("stacks"))
    return stacked + max((piece.at(location) for piece in pieces if not piece.flag("stacks")), default=0)


def _natural(sheet: Sheet, location: str) -> int:
    """Return the natural armour, which corrosion reaches once it is through what is worn."""
    natural = hooks.SHEET["natural_armour"].total(sheet)
    if not natural:
        return 0
    through = _corrosion(sheet, location) - _listed(pieces_on(sheet, location), location)
    return max(0, natural - max(0, through))


def worn_points(sheet: Sheet, location: str) -> int:
    return max(0, _listed(pieces_on(sheet, location), location) - _corrosion(sheet, location))


def armour_points(sheet: Sheet, location: str) -> int:
    """Return the AP as the sheet shows it, before any damage type is considered."""
    return worn_points(sheet, location) + _natural(sheet, location)


def toughness(sheet: Sheet, location: str) -> int:
    """Return the T.b that soaks a plain hit on a location."""
    blow = Blow(sheet, read_damage(_PLAIN_HIT), Strike(line=_PLAIN_HIT), location)
    return hooks.BLOW["toughness"].total(blow, sheet.bonus("T"))


def bypasses(line: DamageLine, strike: Strike) -> bool:
    """Tell whether daemonic traits fail against this hit."""
    if strike.bypass or line.flag("bypasses_daemons"):
        return True
    return bool(line.flag("bypasses_with_a_psyker")) and not strike.no_psyker


def facts(blow: Blow) -> tuple[str, ...]:
    """Return what is true of a hit on a location, for the selectors of effects and features."""
    return blow.location, BODY_PART[blow.location], blow.line.type, blow.line.subtype, blow.strike.source


def _changed(hook: Number[Blow], blow: Blow, value: int, of: str, changes: list[Figure]) -> int:
    """Return a figure as the features leave it, and note each one that changes it."""
    for figure in hook.figures(blow, value, of):
        value += figure.value
        changes.append(replace(figure, value=value))
    return value


def _piece_points(blow: Blow, piece: Armour, points: int) -> tuple[int, list[Figure]]:
    changes: list[Figure] = []
    if points > 0:
        points = _changed(hooks.BLOW["piece"], blow._replace(piece=piece), points, "AP", changes)
    if points > 0 and (extra := sum(piece.against.get(kind, 0) for kind in {blow.line.type, blow.line.full_type})):
        points = max(0, points + extra)
        changes.append(Figure("against_type", points))
    return max(0, points), changes


def _best_piece(blow: Blow, pieces: list[Armour], corrosion: int, changes: list[Figure]) -> tuple[int, Armour | None]:
    rated = [(*_piece_points(blow, piece, piece.at(blow.location) - corrosion), piece) for piece in pieces]
    if not rated:
        return 0, None
    points, working, best = max(rated, key=lambda each: (each[0], not each[2].flag("matches_primitive")))
    cancelled = [figure for value, figures, _ in rated if not value for figure in figures]
    changes += dict.fromkeys([*cancelled, *working])
    return points, best if points else None


def _worn(blow: Blow, changes: list[Figure]) -> tuple[int, Armour | None]:
    """Return the AP that is worn against this hit, and the piece that counts."""
    location = blow.location
    if blow.strike.weak_spot == "eye":
        changes.append(Figure("eye", 0))
        return 0, None
    pieces = pieces_on(blow.sheet, location)
    corrosion = _corrosion(blow.sheet, location)
    layers = [piece for piece in pieces if piece.flag("stacks")]
    pieces = [piece for piece in pieces if piece not in layers]
    points, best = _best_piece(blow, pieces, corrosion, changes)
    corrosion -= _listed(pieces, location) if layers else 0
    for layer in layers:
        more, _ = _piece_points(blow, layer, layer.at(location) - max(0, corrosion))
        corrosion -= layer.at(location)
        if more:
            points += more
            best = best or layer
            changes.append(Figure(layer.flag("stacks"), points, "AP"))
    return points, best


def _armour(blow: Blow, changes: list[Figure]) -> int:
    points, piece = _worn(blow, changes)
    blow = blow._replace(piece=piece)
    location = blow.location

    def becomes(reason: str, value: int) -> int:
        if value != points:
            changes.append(Figure(reason, value))
        return value

    if not blow.line.flag("skips_natural_armour"):
        points = becomes("natural", points + _natural(blow.sheet, location))
    if blow.line.subtype == "Cr" and location == "head":
        points = becomes("crushing_head", points - points // 2)
    if blow.strike.weak_spot == "joint" and not blow.piece_flag("jointless"):
        points = becomes("joint", points // _JOINT_DIVISOR)
    return _with_shields(blow, points, changes)


def _with_shields(blow: Blow, points: int, changes: list[Figure]) -> int:
    """Add hand shields to the armour. The rules on armour treat a shield as they treat armour of its own kind."""
    hook = hooks.BLOW["armour"]
    met = list(shields.met_by(blow))
    plain = sum(more for more, primitive in met if not primitive)
    apart = sum(more for more, primitive in met if primitive)
    if plain and blow.piece_flag("matches_primitive"):
        apart += hook.total(blow._replace(piece=None), plain)
    elif plain:
        points += plain
        changes.append(Figure("hand_shield", points))
    points = _changed(hook, blow, points, "AP", changes)
    if apart:
        if changes and changes[-1].reason == "hand_shield":  # Two shields are named together.
            changes.pop()
        changes.append(Figure("hand_shield", points + apart))
    return points + apart


def _cover(blow: Blow, changes: list[Figure]) -> int | None:
    """Return the AP that cover counts for, or None if there is none in the hit's way."""
    points, clear = points_before(blow)
    if not points:
        return None
    if clear and blow.line.subtype == "Ls":
        changes.append(Figure("clear_cover", 0))
        return None
    noted: list[Figure] = []
    points = max(0, _changed(hooks.BLOW["cover"], blow, points, "cover", noted))
    changes += (replace(each, value=max(0, each.value)) for each in noted)
    return None if blow.line.flag("flows_round") else points


def _pen(blow: Blow, changes: list[Figure]) -> int:
    pen = blow.line.pen
    for bonus in blow.strike.bonuses:
        if bonus.of == "Pen":
            pen = max(0, pen + bonus.value)
            changes.append(replace(bonus, value=pen))
    pen = _changed(hooks.BLOW["pen"], blow, pen, "Pen", changes)
    if pen and blow.strike.pen_factor > 1:
        pen *= blow.strike.pen_factor
        changes.append(Figure("pen_doubled", pen))
    return pen


def _breach_above(line: DamageLine, armour: int, cover: int, pen: int, pen_first: bool) -> int:
    times = _CRUSHING_BREACH_TIMES if line.subtype == "Cr" else _BREACH_TIMES
    if pen_first:
        return times * max(0, armour - max(0, pen - cover)) + max(0, cover - pen)
    return max(0, times * armour + cover - pen)


def protection(sheet: Sheet, line: DamageLine, strike: Strike, location: str, pen_first: bool) -> Protection:
    blow = Blow(sheet, line, strike, location)
    by_will = line.flag("soaked_by_will")
    if line.flag("skips_soak"):
        return Protection(Soaked(0, "unsoakable"), None if by_will else 0)
    if by_will:
        by_talents = tuple(hooks.BLOW["soak_by_will"].figures(blow))
        will = sheet.bonus("W")
        return Protection(Soaked(will + total(by_talents), "warp_weapon", bonus=will, besides=by_talents), None)
    changes: list[Figure] = []
    armoured = not line.flag("skips_armour")
    armour = 0
    cover = 0
    pen = 0
    wears_above = None
    if armoured:
        armour = _armour(blow, changes)
        in_the_way = _cover(blow, changes)
        cover = in_the_way or 0
        both = _changed(hooks.BLOW["armour_and_cover"], blow, armour + cover, "AP", changes)
        armour = min(armour, both)
        cover = both - armour
        pen = _pen(blow, changes)
        if in_the_way is not None and strike.meets_cover:
            wears_above = max(0, cover - pen)
    bonus = _changed(hooks.BLOW["toughness"], blow, sheet.bonus("T"), "T.b", changes)
    besides = [*hooks.BLOW["soak"].figures(blow), *sheet.given("soak", *facts(blow))]
    soak = max(0, max(0, armour + cover - pen) + bonus + total(besides))
    way: Literal["usual", "ignores_armour"] = "usual" if armoured else "ignores_armour"
    return Protection(
        Soaked(soak, way, armour, cover, pen, bonus, tuple(changes), tuple(besides)),
        _breach_above(line, armour, cover, pen, pen_first),
        wears_above,
    )
