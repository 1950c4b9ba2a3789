"""These queries fill the panels under a sheet, and find a member's sheets."""

from msgspec import Struct

from bot import locales
from bot.locales import LANGUAGES
from bot.service import completion
from bot.service.access import About, Access, about
from bot.service.characters.queries import SheetForm, SheetView, sheet_view
from bot.service.own_effects.by_hand import suits_a_horde
from bot.service.report.needs import needs_in_entry
from bot.service.sheet_panel.item_keys import EQUIPMENT, belongings, effect_key
from rules.changes import GEAR_KINDS, Item
from rules.effects import Effect
from rules.errors import Refusal
from rules.parsing.text import spelling
from rules.registry import AnySheet


class Panel(Struct, frozen=True):
    """A panel shows a sheet to someone who may change it."""

    view: SheetView
    sheet: AnySheet
    lists: tuple[str, ...]
    """These are the headings of the lists that a level can add to."""
    kinds_of_gear: tuple[str, ...]


def panel(access: Access, character_id: int) -> Panel:
    view = sheet_view(access, character_id)
    character = access.require_control(access.table.character(character_id))
    kinds = (*GEAR_KINDS, EQUIPMENT) if access.rules.equipment else GEAR_KINDS
    return Panel(view, character.sheet, tuple(access.rules.sheet_lists), kinds)


def edit_form(access: Access, character_id: int) -> SheetForm:
    shown = panel(access, character_id)
    return SheetForm(about(access), shown.view.glance.name, character_id, shown.sheet, access.table.row.last_entry)


class GearPanel(Struct, frozen=True):
    panel: Panel
    belongings: dict[str, Item]
    sought: str
    found: list[tuple[str, str]]
    """Each find is a kind of gear and a name."""


def _equipment_named(access: Access, typed: str) -> list[str]:
    messages = (f"{family}-{key}" for family, key in access.rules.equipment)
    return [
        locales.text(access.language, message)
        for message in messages
        if any(spelling(typed) in spelling(locales.text(language, message)) for language in LANGUAGES)
    ]


def _search(access: Access, typed: str) -> list[tuple[str, str]]:
    """Names that begin with the text come first, whatever their kind."""
    found: list[tuple[str, str]] = []
    for kind in GEAR_KINDS:
        found += [(kind, name) for name, _ in completion.catalogue(access, typed, kind)]
    found += [(EQUIPMENT, name) for name in _equipment_named(access, typed)]
    return sorted(found, key=lambda each: not spelling(each[1]).startswith(spelling(typed)))


def gear_panel(access: Access, character_id: int, sought: str = "") -> GearPanel:
    shown = panel(access, character_id)
    found = _search(access, sought) if sought else []
    return GearPanel(shown, belongings(access.rules.key, shown.sheet), sought, found)


class EffectsPanel(Struct, frozen=True):
    panel: Panel
    held: dict[str, Effect]
    offered: list[str]


def _effects_for(access: Access, sheet: AnySheet) -> list[str]:
    hordes = access.rules.hordes
    if not (hordes and hordes.is_horde(sheet)):
        return [name for name, _ in completion.effects(access, "")]
    own = (name for name in access.table.library.names("effect").values() if suits_a_horde(access, name))
    kinds = filter(hordes.takes_effect, access.rules.effect_kinds)
    return list({*own, *(locales.text(access.language, f"effect-{kind}") for kind in kinds)})


def effects_panel(access: Access, character_id: int) -> EffectsPanel:
    shown = panel(access, character_id)
    held = {effect_key(effect): effect for effect in shown.view.glance.effects}
    # A pick cannot say which part of the body is meant.
    of_a_part = (kind for kind, declaration in shown.sheet.declarations.by_kind.items() if declaration.needs_part)
    left_out = {locales.text(access.language, f"effect-{kind}") for kind in of_a_part}
    offered = sorted(set(_effects_for(access, shown.sheet)) - left_out, key=str.casefold)
    return EffectsPanel(shown, held, offered)


class LeftEffects(Struct, frozen=True):
    """A fight left these effects in the table's own words on characters that the reader controls."""

    about: About
    entry: int
    effects: list[tuple[int, str, str, str]]
    """Each has the character's id and name, and the effect's key and name."""


def left_effects(access: Access, entry: int) -> LeftEffects:
    listed = [access.table.character(need.id) for need in needs_in_entry(access, entry) if need.own_effects]
    effects = [
        (character.id, character.name, effect_key(effect), effect.kind)
        for character in filter(access.controls, listed)
        for effect in character.sheet.effects
        if effect.own_words
    ]
    return LeftEffects(about(access), entry, effects)


class MembersSheets(Struct, frozen=True):
    view: SheetView
    names: dict[int, str]
    """These are all the member's characters that the reader knows of."""


def members_sheets(access: Access, user_id: int, picked: int | None = None) -> MembersSheets:
    """Unless one is picked, the sheet is that of the member's default character, or else of their first."""
    table = access.table
    names = {row.id: row.name for row in access.known(table.records.owned_by(table.id, user_id))}
    if not names:
        raise Refusal("member-has-no-sheet")
    usual = table.records.default_character(table.id, user_id)
    shown = next(each for each in (picked, usual, *names) if each is not None and each in names)
    return MembersSheets(sheet_view(access, shown), names)
