"""A weapon or a piece of armour is a row of a spreadsheet here, or a name with only some of its figures."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress

from rules import limits
from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.gear import english
from rules.doombc.files.columns import PLACES, column, points_by_place
from rules.doombc.notation import read_weapon, words
from rules.doombc.notation.gear_figures import LONGEST_REACH, Figures
from rules.doombc.notation.gun_names import GUN_CLASSES, classed
from rules.errors import Refusal
from rules.files.faults import located
from rules.files.importing import Json, headers, whole
from rules.gear.notation import Completed, GearNotation
from rules.parsing.text import clean
from rules.sheet import Gear, GearKind
from rules.steps import Step

_WORDS = headers("rules.doombc.files", "gear_columns.toml")
notation: GearNotation = Figures()


def require_wearable(pieces: Sequence[Gear]) -> None:
    limits.at_most("armour", len(pieces), limits.GEAR)


def gear_column(header: str) -> str | None:
    key = column(header)
    return _WORDS["columns"].get(header) or (key if key in ("AP", *PLACES) else None)


def gear_kind(keys: Container[str | None]) -> GearKind | None:
    if "damage" in keys:
        return "weapon"
    return "armour" if any(key in keys for key in ("AP", *PLACES)) else None


def _figure(cells: dict[str, str], key: str) -> str:
    """Return a number in any of a spreadsheet's spellings, or else the text as it stands."""
    with suppress(Refusal):
        return str(whole(cells.get(key, "")))
    return clean(cells.get(key, ""))


def _number_after(word: str, cells: dict[str, str], key: str) -> str:
    with located(column=key):
        return f"{word} {whole(cells[key])}" if key in cells else ""


def _reach_named(cell: str) -> str | None:
    """A class may have its range after it, as `Thrown (SBx3m)` has."""
    return words.REACH.get(re.split("[(/,]", cell)[0])


def _melee_type(cells: dict[str, str]) -> str:
    """The book's tables have it under Type, and others under Class."""
    named = (words.MELEE_TYPES.get(cells.get(key, "")) for key in ("melee_type", "class", "type"))
    found = next(filter(None, named), "")
    if cells.get("melee_type", "").strip("-–— ") and not words.MELEE_TYPES.get(cells["melee_type"]):
        with located(column="melee_type"):
            raise Refusal("file-choice", value=cells["melee_type"], values=list(words.MELEE_TYPES.keys))
    return found.replace("_", " ")


def _reach(cells: dict[str, str]) -> Completed:
    """Return what stands before the dice."""
    named = [word for key in ("class", "type", "range") if (word := _reach_named(cells.get(key, "")))]
    metres = _figure(cells, "range")
    rate = "" if re.fullmatch("[-/ ]*", clean(cells.get("rate", ""))) else clean(cells["rate"])
    if named:
        grenade = named[0] == "thrown" and re.search("blast|взрыв|wybuch", cells.get("qualities", ""), re.IGNORECASE)
        return Completed("grenade" if grenade else named[0])
    if _melee_type(cells) and not rate:
        return Completed("melee")
    shoots = any(words.CLASSES.get(cells.get(key, "")) for key in ("class", "type"))
    if not (rate or shoots) and (not metres or (metres.isdecimal() and int(metres) <= LONGEST_REACH)):
        return Completed("melee", melee_assumed=True)
    if not metres or not (rate or re.match("[Ss]", metres)):
        raise Refusal("weapon-reach-missing")
    with located(column="range"):
        if not re.fullmatch(r"[0-9]+(?: ?[mм]\.?)?|[Ss] ?\.? ?[Bb] ?[*xх] ?[0-9]+(?: ?[mм])?", metres):
            raise Refusal("file-number", value=metres)
    with located(column="rate"):
        if rate and not re.fullmatch(r"(?:[^\W\d]|[1-])(?: ?/ ?(?:[0-9]+|-)){2}", rate):
            raise Refusal("file-rate", value=rate)
    return Completed(f"{metres} {rate}")


def _weapon_line(cells: dict[str, str]) -> Completed:
    if "damage" not in cells:
        raise Refusal("file-no-figures")
    with suppress(Refusal):
        if cells.keys().isdisjoint(_WORDS["columns"].keys[1:-1]):  # the one cell has it all
            return Completed(str(read_weapon(cells["damage"])[1]))
    reach = _reach(cells)
    damage = _figure(cells, "damage")
    kind = cells.get("type", "")
    is_damage_type = any(each.get(kind.partition("(")[0]) for each in (words.TYPES, words.SUBTYPES))
    with located(column="type"):
        has_own_type = re.search(r"[0-9] ?[^\W\ddkкд]", damage)
        if kind and not (
            is_damage_type
            or has_own_type
            or _reach_named(kind)
            or words.CLASSES.get(kind)
            or words.MELEE_TYPES.get(kind)
        ):
            raise Refusal("file-choice", value=kind, values=list(words.TYPES.keys))
    parts = [damage, kind if is_damage_type else "", _number_after("Pen", cells, "pen"), cells.get("qualities", "")]
    parts += [_melee_type(cells), _number_after("Bl", cells, "balance")] if reach.line == "melee" else []
    weapon = read_weapon(f"{reach.line} {', '.join(filter(None, parts))}")[1]
    if reach.melee_assumed and weapon.damage.covers_area:
        raise Refusal("weapon-reach-missing")
    gun_class = GUN_CLASSES.get(cells.get("class", "")) or GUN_CLASSES.get(kind) or ""
    return reach._replace(line=str(classed(weapon, cells.get("name", ""), gun_class)))


def _armour_line(cells: dict[str, str]) -> Completed:
    if "AP" in cells:
        points = f"{_figure(cells, 'AP')} {cells.get('covers', '')}"
        if not cells.keys().isdisjoint(PLACES):
            raise Refusal("said-twice", word="AP")
    elif cells.keys().isdisjoint(PLACES):
        raise Refusal("file-no-figures")
    else:
        points = points_by_place(cells)
    parts = [points.strip(), cells.get("qualities", ""), _number_after("Max.A", cells, "max_agility")]
    return notation.completed("armour", cells.get("name", ""), ", ".join(filter(None, parts)), "")


def _grade(cells: dict[str, str]) -> str:
    """A row gives its craftsmanship in a column, or else after the name."""
    cell = clean(cells.get("craftsmanship", "")).strip("-")
    grade = notation.grade_named(cell) if cell else notation.without_grade(cells.get("name", ""))[1]
    if grade is None:
        with located(column="craftsmanship"):
            raise Refusal("file-choice", value=cell, values=[english(key) for key in GRADES])
    return grade


def gear_line(kind: GearKind, cells: dict[str, str]) -> Completed:
    done = _weapon_line(cells) if kind == "weapon" else _armour_line(cells)
    if grade := _grade(cells):
        done = done._replace(line=notation.graded(kind, done.line, grade))
    limits.retypable(done.line)
    return done


def row_figures(kind: GearKind, cells: dict[str, str]) -> str:
    if kind == "armour":
        points = f"{_figure(cells, 'AP')} {cells.get('covers', '')}" if "AP" in cells else points_by_place(cells)
        parts = [points, cells.get("qualities", ""), _number_after("Max.A", cells, "max_agility")]
    else:
        if melee_type := _melee_type(cells):
            cells = {
                key: cell
                for key, cell in cells.items()
                if key not in ("class", "type") or not words.MELEE_TYPES.get(cell)
            }
            cells |= {"class": "melee", "qualities": ", ".join(filter(None, [melee_type, cells.get("qualities")]))}
        metres = _figure(cells, "range")
        is_damage_type = not any(each.get(cells.get("type", "")) for each in (words.REACH, words.CLASSES))
        parts = [
            cells.get("class", ""),
            "" if is_damage_type else cells["type"],
            f"{metres}m" if metres.isdecimal() else metres,
            cells.get("rate", "").strip() if cells.get("rate", "").strip("-/ ") else "",
            f"{_figure(cells, 'damage')} {cells.get('type', '') if is_damage_type else ''}",
            _number_after("Pen", cells, "pen"),
            cells.get("qualities", ""),
            _number_after("Bl", cells, "balance"),
        ]
    parts.append(english(_grade(cells)))
    return "; ".join(filter(None, map(clean, parts)))


# `GearFormat` asks this module for these too.
def from_item(document: Json) -> tuple[GearKind, str, list[Step]]:
    from rules.doombc import foundry  # only a process that meets such a file loads its readers

    return foundry.from_item(document)


def is_poorer_copy(kind: GearKind, line: str, listed_line: str) -> bool:
    from rules.doombc import foundry

    return foundry.is_poorer_copy(kind, line, listed_line)
