"""Weapons and armour on a sheet."""

from msgspec.structs import replace

from bot.service.catalogue import find_carried, read_gear
from bot.service.command import Command, carry_out
from bot.service.handlers.sheets import require_light_load
from bot.service.model import Character
from bot.service.requests import AddGear, RemoveGear
from rules.steps import GearRemoved
from rules.text import label


def _bearers(command: Command, text: str | None) -> list[Character]:
    bearers = [command.require_control(character) for character in command.several(text)]
    command.secret = any(bearer.visibility == "offstage" for bearer in bearers)
    return bearers


@carry_out.register
def add_gear(request: AddGear, command: Command) -> None:
    bearers = _bearers(command, request.character)
    gear = read_gear(command.rules, request.gear, request.item, command.table.settings.language)
    gear = replace(gear, name=gear.name if request.name is None else label(request.name), training=request.training)
    for bearer in bearers:
        with command.changing(bearer.id) as work:
            command.rules.equip(work, request.gear, gear)
            require_light_load(work.sheet)


@carry_out.register
def remove_gear(request: RemoveGear, command: Command) -> None:
    for bearer in _bearers(command, request.character):
        with command.changing(bearer.id) as work:
            sheet, language = work.sheet, command.table.settings.language
            carried = list(sheet.weapons if request.gear == "weapon" else sheet.armour)
            index = find_carried(command.rules, request.gear, carried, request.item, bearer.name, language)
            work.note(GearRemoved(request.gear, carried.pop(index)))
            if request.gear == "weapon":
                last = sheet.last_weapon - 1 if index < sheet.last_weapon else sheet.last_weapon
                if index == sheet.last_weapon:
                    last = 0
                work.change(weapons=tuple(carried), last_weapon=last)
            else:
                work.change(armour=tuple(carried))
