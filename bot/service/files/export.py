"""This module writes a table, or some of its sheets, as a file. docs/files.md describes the fields."""

from io import BytesIO
from typing import Any, Literal
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Raw, Struct, json, to_builtins

from bot.service.access import About, Access, about
from bot.service.files.columns import write_rows
from bot.service.files.past_losses import with_past_losses
from bot.service.model import Character
from rules import limits
from rules.files.formats import FORMATS
from rules.files.importing import Json
from rules.ruleset import RuleSet
from rules.time import turns
from rules.time.turns import Fight

FileFormat = Literal["csv", "json"]
FORMAT = 2
SHOWN_OUTSIDE = ("rules", "dead", "effects")
"""Fields of every sheet that a file holds beside the name, and so not under `sheet`."""


class Export(Struct, frozen=True):
    about: About
    extension: str
    data: bytes
    characters: int
    """This counts the characters, or the entries if a library is exported."""
    unreadable: list[str]


def sheet_record(rules: RuleSet[Any], character: Character) -> Json:
    sheet = character.sheet
    return {
        "name": character.name,
        "dead": sheet.dead,
        **rules.summary(sheet),
        "effects": to_builtins(sheet.effects),
        "sheet": {name: value for name, value in FORMATS[rules.key].detail(sheet).items() if name not in SHOWN_OUTSIDE},
        "npc": character.npc,
        "visibility": character.visibility,
        "react": character.react,
        # As text, because JavaScript's tools round a number of this size.
        "owner": str(character.owner) if character.owner else None,
    }


def packed(kind: FileFormat, data: bytes) -> tuple[str, bytes]:
    """Return the extension and the content of the most readable form that is small enough to be imported again."""
    if len(data) <= limits.IMPORT_BYTES:
        indented = json.format(data) + b"\n" if kind == "json" else data
        return kind, indented if len(indented) <= limits.IMPORT_BYTES else data
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        files.writestr(f"woundkeeper.{kind}", data)
    return "zip", archive.getvalue()


def _fight_record(fight: Fight, unreadable: list[int]) -> Json:
    """Without its number, which is an entry of this table's journal."""
    record: Json = to_builtins(turns.leave(fight, unreadable))
    del record["number"]
    return record


def _people_record(access: Access) -> Json:
    """Discord's ids are written as text, like an owner's."""
    table = access.table
    defaults = table.records.default_characters(table.id)
    return {
        "server": str(access.caller.guild_id),
        "gms": [str(user) for user in table.settings.gms if user],
        "gm_role": str(table.settings.gm_role) if table.settings.gm_role else None,
        "default_characters": {str(user): each for user, each in defaults.items() if table.find(each)},
    }


def for_gm(access: Access) -> About:
    """Asked before a table's file is downloaded."""
    access.require_gm()
    return about(access)


def table_export(access: Access) -> Export:
    access.require_gm()
    table = access.table
    settings = access.table.settings
    everyone = [with_past_losses(table, each) for each in table.everyone()]
    unreadable = [row for row in table.names() if not table.find(row.id)]
    groups = list(dict.fromkeys(each.group for each in everyone if each.group))
    document: Json = {
        "format": FORMAT,
        "rules": settings.rules,
        "language": settings.language,
        "house": settings.house,
        "rulings": settings.rulings,
        "people": _people_record(access),
        "fight": table.fight and _fight_record(table.fight, [row.id for row in unreadable]),
        "characters": [
            sheet_record(access.rules, each)
            | {
                "id": each.id,
                "group": groups.index(each.group) + 1 if each.group else None,
                "waiting": [{"attacker": hit.attacker, "strike": hit.strike} for hit in each.waiting],
            }
            for each in everyone
        ],
        "library": list(map(Raw, table.library.everything())),
    }
    if unreadable:
        document["unreadable"] = [
            {"id": row.id, "name": row.name, "stored": table.records.character(table.id, row.id)} for row in unreadable
        ]
    return Export(
        about(access), *packed("json", json.encode(document)), len(everyone), [row.name for row in unreadable]
    )


def library_export(access: Access) -> Export:
    access.require_gm()
    entries = list(map(Raw, access.table.library.everything()))
    data = json.encode({"format": FORMAT, "rules": access.rules.key, "library": entries})
    return Export(about(access), *packed("json", data), len(entries), [])


def sheet_export(access: Access, kind: FileFormat) -> Export:
    """Of the characters that the caller knows of, those whose figures they may see."""
    table = access.table
    rules = access.rules
    table.everyone()
    known = [(row, table.find(row.id)) for row in access.known(table.names())]
    seen = [
        with_past_losses(table, character) for _, character in known if character and access.sees_figures(character)
    ]
    if kind == "csv":
        data = write_rows(rules, seen, access.language)
    else:
        records = [sheet_record(rules, character) for character in seen]
        data = json.encode({"format": FORMAT, "rules": rules.key, "characters": records})
    return Export(about(access), *packed(kind, data), len(seen), [row.name for row, found in known if found is None])
