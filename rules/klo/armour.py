"""A character wears one armour and any pieces that stack. This module says what they stop, and wears them out."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules.dice import Expression, parse, roll
from rules.errors import Refusal
from rules.gear import spare
from rules.klo import steps
from rules.klo.notation import Armour, WoundLine, stored_armour
from rules.klo.sheet import Sheet
from rules.own_names import OFF
from rules.sheet import Gear
from rules.work import Work

NO_ARMOUR = -10


class Protection(NamedTuple):
    """This is what one wound meets."""

    klo: int = 0
    general: int | None = None
    """It is None without an armour, whatever is worn beside."""
    beside: int = 0
    modifier: int = 0
    type: str = ""
    """Of the wound's types, this one counts."""

    @property
    def points(self) -> int:
        return (NO_ARMOUR if self.general is None else self.general) + self.beside + self.modifier


def stacks(gear: Gear) -> bool:
    return stored_armour(gear.line).stacks


def require_wearable(pieces: Iterable[Gear]) -> None:
    if (count := sum(not stacks(gear) for gear in pieces)) > 1:
        raise Refusal("klo-armours-several", count=count)


def make_way(work: Work[Sheet]) -> None:
    """Of the armours that do not stack, the last is worn. The others are taken off and kept."""
    armours = [gear for gear in work.sheet.armour if not stacks(gear)]
    for gear in armours[:-1]:
        work.change(armour=spare.without(work.sheet.armour, gear))
        if gear != armours[-1]:
            spare.keep(work, gear)


def wear_of(house: Mapping[str, str]) -> Expression | None:
    return None if house.get("wear", OFF) == OFF else parse(house["wear"])


def worn(sheet: Sheet, house: Mapping[str, str]) -> list[Armour]:
    """Return the pieces that count. WYT 0 means something only at a table that wears armour out."""
    pieces = [stored_armour(gear.line) for gear in sheet.armour]
    return [piece for piece in pieces if piece.durability != 0] if wear_of(house) else pieces


def initiative(sheet: Sheet, house: Mapping[str, str]) -> int:
    return sum(piece.initiative for piece in worn(sheet, house))


def protection(sheet: Sheet, line: WoundLine, house: Mapping[str, str]) -> Protection:
    if line.ignores_armour:
        return Protection(general=0)
    pieces = worn(sheet, house)

    def against(kind: str) -> int:
        return sum(piece.against(kind) for piece in pieces)

    weakest = min(line.types, key=against, default="")
    return Protection(
        klo=sum(piece.klo for piece in pieces),
        general=next((piece.general for piece in pieces if not piece.stacks), None),
        beside=sum(piece.general for piece in pieces if piece.stacks),
        modifier=against(weakest),
        type=weakest,
    )


def lasts(sheet: Sheet, line: WoundLine, house: Mapping[str, str]) -> int:
    """Return how much wear from such wounds it takes until no piece has any WYT left to lose."""
    if line.ignores_armour or wear_of(house) is None:
        return 0
    return max((piece.durability or 0 for piece in worn(sheet, house)), default=0)


def worn_down(sheet: Sheet, lost: int) -> Sheet:
    def after(gear: Gear) -> Gear:
        piece = stored_armour(gear.line)
        if not (piece.durability and lost):
            return gear
        return replace(gear, line=str(replace(piece, durability=max(0, piece.durability - lost))))

    return replace(sheet, armour=tuple(map(after, sheet.armour)))


def wear_out(work: Work[Sheet], line: WoundLine) -> None:
    """Roll the table's wear once for a hit, and take it from every piece that has a WYT."""
    before = work.sheet
    wear = wear_of(work.scene.house)
    if wear is None or not lasts(before, line, work.scene.house):
        return
    work.sheet = worn_down(before, max(0, roll(wear, work.dice, "wear").total))
    for old, new in zip(before.armour, work.sheet.armour, strict=True):
        if old != new:
            had, has = (stored_armour(gear.line).durability or 0 for gear in (old, new))
            work.note(steps.ArmourWorn(new, had, has))
