"""Weapons and armour on a sheet."""

from msgspec.structs import replace

from bot.service.catalogue import find_carried, read_gear
from bot.service.draft import Draft, carry_out
from bot.service.handlers.sheets import require_light_load
from bot.service.model import Character
from bot.service.requests import AddGear, RemoveGear
from rules.steps import GearRemoved
from rules.text import label


def _bearers(draft: Draft, text: str | None) -> list[Character]:
    bearers = [draft.require_control(character) for character in draft.several(text)]
    draft.secret = any(bearer.visibility == "offstage" for bearer in bearers)
    return bearers


@carry_out.register
def add_gear(request: AddGear, draft: Draft) -> None:
    bearers = _bearers(draft, request.character)
    gear = read_gear(draft.rules, request.gear, request.item, draft.table.settings.language, draft.shelf)
    gear = replace(gear, name=gear.name if request.name is None else label(request.name), training=request.training)
    for bearer in bearers:
        with draft.changing(bearer.id) as work:
            draft.rules.equip(work, request.gear, gear)
            require_light_load(work.sheet)


@carry_out.register
def remove_gear(request: RemoveGear, draft: Draft) -> None:
    for bearer in _bearers(draft, request.character):
        with draft.changing(bearer.id) as work:
            sheet, language = work.sheet, draft.table.settings.language
            carried = list(sheet.weapons if request.gear == "weapon" else sheet.armour)
            index = find_carried(draft.rules, request.gear, carried, request.item, bearer.name, language)
            work.note(GearRemoved(request.gear, carried.pop(index)))
            if request.gear == "weapon":
                last = sheet.last_weapon - 1 if index < sheet.last_weapon else sheet.last_weapon
                if index == sheet.last_weapon:
                    last = 0
                work.change(weapons=tuple(carried), last_weapon=last)
            else:
                work.change(armour=tuple(carried))
