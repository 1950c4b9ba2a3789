"""A table, or some of its sheets, as JSON. docs/files.md describes the fields."""

from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct, json, to_builtins

from bot.service.model import Character
from bot.service.queries import About, about
from bot.service.seat import Seat
from rules import limits
from rules.formats import FORMATS
from rules.ruleset import RuleSet

FORMAT = 1
SHOWN_OUTSIDE = ("rules", "dead", "effects")
"""Fields of every sheet that a file holds beside the name, and so not under `sheet`."""


class Export(Struct, frozen=True):
    about: About
    extension: str
    data: bytes
    characters: int
    unreadable: list[str]


def sheet_record(rules: RuleSet[Any], character: Character) -> dict[str, Any]:
    sheet = character.sheet
    left_out = (*SHOWN_OUTSIDE, *FORMATS[rules.key].public_fields)
    return {
        "name": character.name,
        "dead": sheet.dead,
        **rules.summary(sheet),
        "effects": to_builtins(sheet.effects),
        "sheet": {name: value for name, value in to_builtins(sheet).items() if name not in left_out},
        "npc": character.npc,
        "visibility": character.visibility,
        "react": character.react,
        # As text, because JavaScript's tools round a number of this size.
        "owner": str(character.owner) if character.owner else None,
    }


def packed(document: dict[str, Any]) -> tuple[str, bytes]:
    """The most readable form that is small enough to be imported again, and its extension."""
    compact = json.encode(document)
    if len(compact) <= limits.IMPORT_BYTES:
        indented = json.format(compact) + b"\n"
        return "json", indented if len(indented) <= limits.IMPORT_BYTES else compact
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        files.writestr("woundkeeper.json", compact)
    return "zip", archive.getvalue()


def table_export(seat: Seat) -> Export:
    seat.require_gm()
    table, settings = seat.table, seat.table.settings
    everyone = table.everyone()
    unreadable = [row for row in table.names() if not table.find(row.id)]
    document = {
        "format": FORMAT,
        "rules": settings.rules,
        "language": settings.language,
        "house": settings.house,
        "rulings": settings.rulings,
        "fight": table.fight,
        "characters": [
            sheet_record(seat.rules, each) | {"id": each.id, "group": each.group, "waiting": each.waiting}
            for each in everyone
        ],
    }
    if unreadable:
        document["unreadable"] = [
            {"id": row.id, "name": row.name, "stored": table.records.character(table.id, row.id)} for row in unreadable
        ]
    return Export(about(seat), *packed(document), len(everyone), [row.name for row in unreadable])
