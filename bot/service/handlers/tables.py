"""Setting a table up, its GMs, its house rules and the channels that share it."""

from msgspec.structs import replace

from bot.service import steps
from bot.service.command import Command, carry_out
from bot.service.journal import encode
from bot.service.model import COMMON_HOUSE_RULES, Caller, Settings
from bot.service.requests import Link, Request, SetGm, SetHouseRule, Setup, Unlink
from bot.service.seat import Seat, open_table
from bot.service.table import LINK, Table, thing
from db.records import Records
from rules.errors import Refusal
from rules.ruleset import HouseRule
from rules.text import fold


def house_rules(table: Table) -> dict[str, HouseRule]:
    return COMMON_HOUSE_RULES | dict(table.rules.house_rules)


def table_for(records: Records, caller: Caller, request: Request, table_id: int | None) -> Table:
    """The table that a request works on: the channel's own, but for the two requests that give it one."""
    if caller.guild_id is None or not isinstance(request, Setup | Link):
        return open_table(records, caller, table_id)
    here = records.table_in(caller.channel_id, caller.parent_id)
    if here:
        Seat(Table(records, here), caller).require_gm()
    if isinstance(request, Link):
        if here and not here.inherited:
            raise Refusal("link-has-table")
        there = records.table_in(request.channel)
        if there is None or there.guild_id != caller.guild_id:
            raise Refusal("link-no-table")
        return Table(records, there)
    if here is None or here.inherited:
        settings = Settings(rules=request.rules, language=caller.language or "en", gms=(caller.user_id,))
        here = records.create_table(caller.guild_id, caller.channel_id, encode(settings))
    return Table(records, here)


@carry_out.register
def set_up(request: Setup, command: Command) -> None:
    table = command.table
    settings = table.settings
    if request.rules != settings.rules:
        if table.names():
            raise Refusal("rules-fixed")
        house = {name: value for name, value in settings.house.items() if name in COMMON_HOUSE_RULES}
        settings = replace(settings, rules=request.rules, house=house, rulings=())
        table.set_fight(None)
    language, role = request.language or settings.language, request.gm_role or settings.gm_role
    if request.remove_gm_role:
        if request.gm_role:
            raise Refusal("options-clash", name="gm_role", other="remove_gm_role")
        if not any(settings.gms):
            raise Refusal("gm-last")
        role = None
    table.set_settings(replace(settings, language=language, gm_role=role))
    command.say(steps.TableSet(request.rules, language, new=command.number == 1, gm_role=role))


@carry_out.register
def set_gm(request: SetGm, command: Command) -> None:
    if request.remove or not command.caller.manages_channel:
        command.require_gm()
    settings = command.table.settings
    if request.remove and request.user not in settings.gms:
        raise Refusal("gm-not-listed")
    gms = tuple(gm for gm in settings.gms if gm and gm != request.user)
    if not request.remove:
        gms += (request.user,)
    if not gms and settings.gm_role is None:
        raise Refusal("gm-last")
    command.table.set_settings(replace(settings, gms=gms))
    command.say(steps.GmSet(request.user, request.remove))


@carry_out.register
def set_house_rule(request: SetHouseRule, command: Command) -> None:
    command.require_gm()
    known, name = house_rules(command.table), fold(request.name).replace(" ", "_").replace("-", "_")
    if name not in known:
        raise Refusal("house-rule-unknown", name=request.name, names=list(known))
    value, settings = known[name].read(name, request.value), command.table.settings
    command.table.set_settings(replace(settings, house=settings.house | {name: value}))
    command.say(steps.HouseRuleSet(name, value))


@carry_out.register
def link(request: Link, command: Command) -> None:
    command.require_gm()
    command.table.put(thing(LINK, command.caller.channel_id), "true")
    command.say(steps.Linked(request.channel))


@carry_out.register
def unlink(request: Unlink, command: Command) -> None:
    command.require_gm()
    table = command.table
    if table.row.inherited or len(table.records.channels(table.id)) < 2:
        raise Refusal("not-linked")
    table.put(thing(LINK, command.caller.channel_id), None)
    command.say(steps.Unlinked())
