"""This is the query behind `/crit show`."""

from msgspec import Struct

from bot.service import parts
from bot.service.access import About, Access, about
from rules.orders import BodyPart, DamageType, RowRuling


class RowView(Struct, frozen=True):
    about: About
    row: RowRuling
    """This is the table's version of the row, which is bare if it has none."""
    personal: list[tuple[str, RowRuling]]
    private: bool


def critical_row(access: Access, damage_type: DamageType, part: BodyPart, level: int) -> RowView:
    criticals = parts.required(access.rules, access.rules.criticals, "/crit")
    bare = RowRuling(damage_type, part, level)
    row = next((ruling for ruling in access.table.settings.rulings if ruling.row == bare.row), bare)
    personal = [
        (character, ruling)
        for character in access.table.everyone()
        for ruling in criticals.row_rulings(character.sheet)
        if ruling.row == bare.row and (access.is_gm or character.visibility == "open")
    ]
    private = any(character.visibility != "open" for character, _ in personal)
    return RowView(about(access), row, [(character.name, ruling) for character, ruling in personal], private)
