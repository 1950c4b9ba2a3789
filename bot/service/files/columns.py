"""This module reads a spreadsheet's columns, and writes sheets out in them."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

from msgspec import json

from bot import locales
from bot.locales import Language
from bot.service.files import gear_cells
from bot.service.model import Character
from bot.service.options import takes
from rules.dice import Dice
from rules.files.formats import FORMATS
from rules.files.importing import Cell, headers
from rules.parsing.text import clean
from rules.ruleset import RuleSet
from rules.sheet import GearKind
from rules.work import Scene

_LONGEST_HEADER = 200
WORDS = headers("rules.files")
GEAR_COLUMNS: dict[str, GearKind] = {"weapons": "weapon", "melee_weapons": "weapon", "armour": "armour"}
NO_DICE = Scene(Dice(lambda sides: 1))
"""Reading a sheet rolls nothing that counts."""
_SEPARATORS: dict[Language, str] = {"en": ",", "pl": ";", "ru": ";"}
"""Excel expects a semicolon wherever the comma is the decimal mark."""
_NOT_TEXT = re.compile(r"'*(?:[=+\-@]|[0-9][0-9 .,:/eE%-]*$)")
_BRACKETED = re.compile(r"(.+?) ?[(\[](.+)[)\]]")


def guarded(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(clean(cell)) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(clean(cell)) else cell


def header_words(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", clean(header[:_LONGEST_HEADER])))


def column_key(rules: RuleSet[Any], header: str) -> str | None:
    """Punctuation does not matter, and a header may repeat itself in brackets: `Toughness (T)`."""
    text = clean(header[:_LONGEST_HEADER])
    words = header_words(header)
    if key := WORDS["columns"].get(words) or FORMATS[rules.key].column(words):
        return key
    numbered = re.fullmatch("([^0-9]+?) ?[0-9]{1,2}", words)
    if numbered and (key := column_key(rules, numbered[1])) in (*GEAR_COLUMNS, "talents", "traits", "skills", "gear"):
        return key
    parts = _BRACKETED.fullmatch(text)
    keys = {column_key(rules, part) for part in parts.groups()} if parts and "(" not in parts[2] else set()
    return keys.pop() if len(keys) == 1 else None


def sheet_key(rules: RuleSet[Any], header: str) -> str | None:
    """Return the key of a column, or None if it is unknown or these rules have no use for it."""
    key = column_key(rules, header)
    return None if key == "training" and not takes(rules, "weapon add", "training") else key


def column_title(key: str, language: Language) -> str:
    """A characteristic keeps its abbreviation in every language."""
    return locales.text(language, f"column-{key}") if locales.has(language, f"column-{key}") else key


def _cells(rules: RuleSet[Any], character: Character, language: Language) -> dict[str, Cell]:
    sheet = character.sheet
    layout = FORMATS[rules.key]
    armour = [gear for gear in sheet.armour if gear.key not in layout.own_armour_keys]
    state = layout.state(sheet)
    return {
        "name": character.name,
        **layout.to_cells(sheet),
        "weapons": gear_cells.write(rules, "weapon", sheet.weapons, language),
        "armour": gear_cells.write(rules, "armour", armour, language),
        "npc": int(character.npc),
        "visibility": character.visibility,
        "react": character.react,
        "owner": f"<@{character.owner}>" if character.owner else "",
        "dead": int(sheet.dead),
        "saved_state": json.encode(state).decode() if state else "",
    }


def write_rows(rules: RuleSet[Any], characters: Sequence[Character], language: Language) -> bytes:
    """With nobody in it, the file is still a template to fill in."""
    blank = rules.new_sheet(FORMATS[rules.key].least_stats, NO_DICE).sheet
    rows = [_cells(rules, character, language) for character in characters]
    template = _cells(rules, Character(id=0, name="", sheet=blank), language)
    keys = list(dict.fromkeys(key for cells in (template, *rows) for key in cells))
    if not takes(rules, "sheet edit", "react"):
        keys.remove("react")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATORS[language])
    writer.writerow(column_title(key, language) for key in keys)
    for cells in rows:
        writer.writerow(guarded(cells.get(key, "")) for key in keys)
    return text.getvalue().encode("utf-8-sig")  # without the mark Excel assumes the local code page
