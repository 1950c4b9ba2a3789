"""These handlers change the weapons and armour on a sheet."""

from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.draft import Draft, carry_out
from bot.service.files import gear_cells
from bot.service.gear.carried import find_carried, is_among, namesake
from bot.service.gear.equipping import equip
from bot.service.gear.requests import AddGear, EditWeapon, RemoveGear
from bot.service.model import Character
from bot.service.names import gear_name
from bot.service.own_effects import hits
from rules.errors import Refusal
from rules.gear import spare
from rules.parsing.text import label
from rules.sheet import Gear
from rules.steps import GearRemoved
from rules.work import Work


def _bearers(draft: Draft, text: str | None) -> list[Character]:
    bearers = [draft.require_control(character) for character in draft.several(text)]
    draft.secret = any(bearer.visibility == "offstage" for bearer in bearers)
    return bearers


@carry_out.register
def add_gear(request: AddGear, draft: Draft) -> None:
    bearers = _bearers(draft, request.character)
    kind = request.gear
    language = draft.table.settings.language
    listed, notes = gear_cells.read_several(
        draft.rules, kind, request.item, language, draft.library_index, request.name or ""
    )
    if request.name is not None:
        listed = [replace(gear, name=label(request.name)) for gear in listed]
    listed = [replace(gear, training=request.training or gear.training) for gear in listed]
    for bearer in bearers:
        with draft.changing(bearer.id) as work:
            for gear in listed:
                equip(draft.rules, work, kind, gear, namesake(kind, work.sheet.carried(kind), gear))
                work.steps += hits.unknown_in(draft, gear.line)
            work.steps += notes


def _edited(request: EditWeapon, draft: Draft, weapon: Gear) -> Gear:
    language = draft.table.settings.language
    if request.line is not None:
        read = gear_cells.read_one(draft.rules, "weapon", request.line, language, draft.library_index)
        if weapon.key not in ("", read.key):  # it is no longer the catalogue's, but is still called so
            weapon = replace(weapon, key="", name=gear_name("weapon", weapon, language))
        weapon = replace(weapon, line=read.line, name=weapon.name or read.name)
    name = weapon.name if request.name is None else label(request.name)
    weapon = replace(weapon, name=name, training=request.training or weapon.training)
    loaded = request.round or weapon.round
    if not loaded:
        return weapon
    return parts.required(draft.rules, draft.rules.ammunition, "round").loaded(weapon, loaded)


@carry_out.register
def edit_weapon(request: EditWeapon, draft: Draft) -> None:
    if request == EditWeapon(request.weapon, request.character):
        raise Refusal("weapon-edit-what")
    for bearer in _bearers(draft, request.character):
        carried = bearer.sheet.weapons
        index = find_carried(draft.rules, "weapon", carried, request.weapon, bearer.name, draft.table.settings.language)
        weapon = _edited(request, draft, carried[index])
        if request.name is not None and namesake("weapon", carried, weapon) not in (None, index):
            raise Refusal("weapon-name-taken", name=weapon.name)
        with draft.changing(bearer.id) as work:
            equip(draft.rules, work, "weapon", weapon, index)
            work.steps += hits.unknown_in(draft, weapon.line)


def _drop_spare(draft: Draft, work: Work[Any], text: str, owner: str) -> bool:
    """Remove the armour that is not worn, if the text names such a piece and no worn one."""
    pieces = work.sheet.spare_armour
    if is_among(draft.rules, "armour", work.sheet.armour, text) or not is_among(draft.rules, "armour", pieces, text):
        return False
    gear = pieces[find_carried(draft.rules, "armour", pieces, text, owner, draft.table.settings.language)]
    spare.take_out(work, gear)
    work.note(GearRemoved("armour", gear))
    return True


@carry_out.register
def remove_gear(request: RemoveGear, draft: Draft) -> None:
    for bearer in _bearers(draft, request.character):
        with draft.changing(bearer.id) as work:
            sheet = work.sheet
            language = draft.table.settings.language
            if request.gear == "armour" and _drop_spare(draft, work, request.item, bearer.name):
                continue
            carried = list(sheet.carried(request.gear))
            index = find_carried(draft.rules, request.gear, carried, request.item, bearer.name, language)
            work.note(GearRemoved(request.gear, carried.pop(index)))
            if request.gear == "weapon":
                last = sheet.last_weapon - 1 if index < sheet.last_weapon else sheet.last_weapon
                if index == sheet.last_weapon:
                    last = 0
                work.change(weapons=tuple(carried), last_weapon=last)
            else:
                work.change(armour=tuple(carried))
