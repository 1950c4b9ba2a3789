"""A force field may stop a hit, and is down once it has overloaded."""

from rules.doombc.character.craftsmanship import graded_field
from rules.doombc.character.sheet import ForceField
from rules.doombc.contexts import Shielding
from rules.doombc.damage.steps import FieldRolled
from rules.doombc.hooks import SHEET
from rules.doombc.notation import read_armour
from rules.effects import Effect


def _working_fields(shielding: Shielding) -> list[ForceField]:
    """An own field with a barrier's figures is that barrier. Being down means another field, if the sheet has one."""
    sheet = shielding.work.sheet
    barrier = ForceField(SHEET["barrier"].total(sheet), 0)
    own = [sheet.field] if sheet.field and not (barrier.rating and sheet.field == barrier) else []
    pieces = (read_armour(gear.line) for gear in sheet.armour)
    others = [*own, *filter(None, (graded_field(piece.field, piece.tags) for piece in pieces if piece.field))]
    barriers = [barrier] if barrier.rating and not shielding.line.flag("ignores_barriers") else []
    if sheet.has("field_down"):
        return barriers if others else []
    return [*barriers, *others]


def stops_the_hit(shielding: Shielding, rating: str) -> bool:
    """Of the sheet's own fields and those that it wears, the strongest is rolled."""
    work = shielding.work
    fields = _working_fields(shielding)
    if not fields:
        return False
    field = max(fields, key=lambda each: each.rating)
    rolled = work.percentile("field", field.overload, field.rating)
    work.note(FieldRolled(rolled, field.rating, rolled <= field.rating))
    if rolled <= field.overload:
        work.gain(Effect(kind="field_down"))
    return rolled <= field.rating
