"""A new or changed character needs a free name, room at the table, and a sheet within the limits."""

from bot.service.access import Access
from rules import limits
from rules.errors import Refusal
from rules.parsing.text import fold, label
from rules.sheet import BaseSheet


def free_name(access: Access, text: str, for_id: int | None = None) -> str:
    name = label(text)
    holder = access.table.records.named(access.table.id, fold(name))
    if holder and holder.id != for_id:
        raise Refusal("name-taken", name=name)
    return name


def require_room(access: Access, newcomers: int) -> None:
    limits.at_most("characters", len(access.table.names()) + newcomers, limits.CHARACTERS)


def require_light_load(sheet: BaseSheet) -> None:
    limits.at_most("weapons", len(sheet.weapons), limits.GEAR)
    limits.at_most("armour", len(sheet.armour), limits.GEAR)


def require_may_join(access: Access, npc: bool | None, owner: int | None) -> None:
    if access.table.settings.house.get("joining") == "gm" and not access.is_gm:
        raise Refusal("joining-closed")
    access.require_gm_for(npc=npc or None, owner=None if owner == access.caller.user_id else owner)
    require_room(access, 1)


def check_newcomer(access: Access, name: str, npc: bool | None, owner: int | None) -> str:
    require_may_join(access, npc, owner)
    return free_name(access, name)
