"""The query behind `/crit show`."""

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.options import require_use
from rules.orders import BodyPart, DamageType, RowRuling


class RowView(Struct, frozen=True):
    about: About
    row: RowRuling
    """The table's version, which is bare if it has none."""
    personal: list[tuple[str, RowRuling]]
    private: bool


def critical_row(access: Access, damage_type: DamageType, part: BodyPart, level: int) -> RowView:
    require_use(access.rules, "crit show")
    bare = RowRuling(damage_type, part, level)
    row = next((ruling for ruling in access.table.settings.rulings if ruling.row == bare.row), bare)
    personal = [
        (character, ruling)
        for character in access.table.everyone()
        for ruling in access.rules.row_rulings(character.sheet)
        if ruling.row == bare.row and (access.is_gm or character.visibility == "open")
    ]
    private = any(character.visibility != "open" for character, _ in personal)
    return RowView(about(access), row, [(character.name, ruling) for character, ruling in personal], private)
