"""Soak and breach, for one hit on one location."""

from msgspec import Struct

from rules.doombc.gear import Armour, DamageLine
from rules.doombc.notation import read_armour
from rules.doombc.sheet import Sheet
from rules.doombc.steps import Figure, Soaked
from rules.orders import Strike

_CANCELLED_BY = {"Cr": "soft", "El": "conductive"}
_PRIMITIVE_BONUS_CAP = 6
_LANCE_CAP = 20


class Protection(Struct, frozen=True):
    soak: Soaked
    breach_above: int | None
    """Damage over this breaches the armour. None if nothing can."""


def pieces_on(sheet: Sheet, location: str) -> list[Armour]:
    if location == "head" and sheet.has("lost_helmet"):
        return []
    return [piece for gear in sheet.armour if (piece := read_armour(gear.line)).at(location)]


def _corrosion(sheet: Sheet, location: str) -> int:
    return sum(effect.level for effect in sheet.of_kind("corroded") if effect.part == location)


def _natural(sheet: Sheet, location: str, pieces: list[Armour]) -> int:
    """Corrosion reaches natural armour once it is through what is worn."""
    natural = sheet.trait("natural_armour") + sheet.trait("machine")
    if not natural:
        return 0
    through = _corrosion(sheet, location) - max((piece.at(location) for piece in pieces), default=0)
    return max(0, natural - max(0, through))


def worn_points(sheet: Sheet, location: str) -> int:
    best = max((piece.at(location) for piece in pieces_on(sheet, location)), default=0)
    return max(0, best - _corrosion(sheet, location))


def armour_points(sheet: Sheet, location: str) -> int:
    """AP as the sheet shows it, before any damage type is considered."""
    return worn_points(sheet, location) + _natural(sheet, location, pieces_on(sheet, location))


def _piece_points(piece: Armour, points: int, line: DamageLine) -> tuple[int, list[Figure]]:
    changes: list[Figure] = []
    if points <= 0:
        return 0, changes
    if (tag := _CANCELLED_BY.get(line.subtype)) in piece.tags:
        return 0, [Figure(str(tag), 0)]
    if line.subtype == "Fr" and "flak" in piece.tags and not line.has("direct"):
        points *= 2
        changes.append(Figure("flak", points))
    if extra := sum(piece.against.get(kind, 0) for kind in {line.type, line.full_type}):
        points = max(0, points + extra)
        changes.append(Figure("against_type", points))
    return points, changes


def _armour(sheet: Sheet, line: DamageLine, location: str, weak_spot: str | None, changes: list[Figure]) -> int:
    pieces, corrosion = pieces_on(sheet, location), _corrosion(sheet, location)
    natural = _natural(sheet, location, pieces)
    points, tags = 0, dict[str, str]()
    if weak_spot == "eye":
        changes.append(Figure("eye", 0))
    elif pieces:
        rated = [(*_piece_points(piece, piece.at(location) - corrosion, line), piece) for piece in pieces]
        points, working, best = max(rated, key=lambda each: (each[0], "primitive" not in each[2].tags))
        tags = best.tags if points else {}
        cancelled = [figure for value, figures, _ in rated if not value for figure in figures]
        changes += dict.fromkeys([*cancelled, *working])

    def becomes(reason: str, value: int) -> int:
        if value != points:
            changes.append(Figure(reason, value))
        return value

    points = becomes("natural", points + natural)
    if line.subtype == "Cr" and location == "head":
        points = becomes("crushing_head", points - points // 2)
    if weak_spot == "joint" and "soft" not in tags:
        points = becomes("joint", points // 3)
    if line.has("primitive") and "primitive" not in tags:
        points = becomes("primitive", points + min(points, _PRIMITIVE_BONUS_CAP))
    if line.has("lance"):
        points = becomes("lance", min(points, _LANCE_CAP))
    return points


def _cover(line: DamageLine, strike: Strike, changes: list[Figure]) -> int:
    if not strike.cover:
        return 0
    if line.has("spray"):
        changes.append(Figure("spray", 0))
    elif line.subtype == "Ls" and strike.clear_cover:
        changes.append(Figure("clear_cover", 0))
    elif line.has("blast"):
        changes.append(Figure("blast", strike.cover * (4 if line.subtype == "Fr" else 3 if line.type == "X" else 2)))
    else:
        return strike.cover
    return changes[-1].value


def _toughness(sheet: Sheet, line: DamageLine, changes: list[Figure]) -> int:
    bonus = sheet.bonus("T")
    if felled := min(line.rating("felling"), sheet.unnatural.get("T", 0)):
        bonus -= felled
        changes.append(Figure("felling", bonus))
    if line.bypasses_daemons and sheet.trait("daemonic"):
        bonus -= sheet.trait("daemonic")
        changes.append(Figure("bypass", bonus))
    return bonus


def protection(sheet: Sheet, line: DamageLine, strike: Strike, location: str, pen_first: bool) -> Protection:
    if line.has("unsoakable"):
        return Protection(Soaked(0, "unsoakable"), None if line.has("warp_weapon") else 0)
    if line.has("warp_weapon"):
        return Protection(Soaked(sheet.bonus("W"), "warp_weapon", bonus=sheet.bonus("W")), None)
    changes: list[Figure] = []
    if line.has("ignores_armour"):
        bonus = _toughness(sheet, line, changes)
        return Protection(Soaked(bonus, "ignores_armour", bonus=bonus, changes=tuple(changes)), 0)
    armour = _armour(sheet, line, location, strike.weak_spot, changes)
    cover = _cover(line, strike, changes)
    pen = line.pen * strike.pen_factor
    if pen != line.pen:
        changes.append(Figure("pen_doubled", pen))
    bonus = _toughness(sheet, line, changes)
    times = 3 if line.subtype == "Cr" else 2
    if pen_first:
        threshold = times * max(0, armour - max(0, pen - cover)) + max(0, cover - pen)
    else:
        threshold = max(0, times * armour + cover - pen)
    soak = Soaked(max(0, armour + cover - pen) + bonus, "usual", armour, cover, pen, bonus, tuple(changes))
    return Protection(soak, threshold)
