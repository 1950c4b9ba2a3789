"""Setting a table up, its GMs, its house rules and the channels that share it."""

from msgspec import json
from msgspec.structs import replace

from bot.service import steps
from bot.service.access import Access, open_table
from bot.service.draft import Draft, carry_out
from bot.service.journal import Head, encode
from bot.service.model import COMMON_HOUSE_RULES, Caller, Settings
from bot.service.recovery import may_recover, require_no_table
from bot.service.requests import Link, Request, SetGm, SetHouseRule, Setup, Undo, Unlink
from bot.service.requests.recovery import Recover
from bot.service.steps.recovery import TableRecovered
from bot.service.table import LINK, Table, thing
from bot.service.upgrade import house_rules_never_set
from db.records import Records
from rules.errors import Refusal
from rules.ruleset import HouseRule
from rules.text import fold


def house_rules(table: Table) -> dict[str, HouseRule]:
    return COMMON_HOUSE_RULES | dict(table.rules.house_rules)


def _table_to_set_up(records: Records, caller: Caller, guild_id: int, request: Setup) -> Table:
    here = records.table_in(caller.channel_id, caller.parent_id)
    if here:
        Access(Table(records, here), caller).require_gm()
    if here is None or here.inherited:
        settings = Settings(rules=request.rules, language=caller.language or "en", gms=(caller.user_id,))
        settings = replace(settings, house=house_rules_never_set(request.rules, {}))
        here = records.create_table(guild_id, caller.channel_id, encode(settings))
    return Table(records, here)


def _table_to_join(records: Records, caller: Caller, request: Link | Recover) -> Table:
    require_no_table(records, caller)
    there = records.table_in(request.channel) if isinstance(request, Link) else records.table(request.table)
    if there is None or there.guild_id != caller.guild_id:
        raise Refusal("link-no-table" if isinstance(request, Link) else "recover-nothing")
    return Table(records, there)


def _table_left(records: Records, caller: Caller, table_id: int, number: int) -> Table | None:
    """If that entry took this channel off the table, its Undo button is in a channel that the table does not have."""
    entry, row = records.entry(table_id, number), records.table(table_id)
    if entry and row and thing(LINK, caller.channel_id) in json.decode(entry.head, type=Head).things:
        return Table(records, row)
    return None


def table_for(records: Records, caller: Caller, request: Request, table_id: int | None) -> Table:
    """The table that a request works on: the channel's own, but for the requests that give it one."""
    if caller.guild_id is not None:
        if isinstance(request, Setup):
            return _table_to_set_up(records, caller, caller.guild_id, request)
        if isinstance(request, Link | Recover):
            return _table_to_join(records, caller, request)
        if isinstance(request, Undo) and table_id and request.entry:
            return _table_left(records, caller, table_id, request.entry) or open_table(records, caller, table_id)
    return open_table(records, caller, table_id)


@carry_out.register
def set_up(request: Setup, draft: Draft) -> None:
    table = draft.table
    settings = table.settings
    if request.rules != settings.rules:
        if table.names():
            raise Refusal("rules-fixed")
        house = {name: value for name, value in settings.house.items() if name in COMMON_HOUSE_RULES}
        house |= house_rules_never_set(request.rules, house)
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
    draft.say(steps.TableSet(request.rules, language, new=draft.number == 1, gm_role=role))


@carry_out.register
def set_gm(request: SetGm, draft: Draft) -> None:
    if request.remove or not draft.caller.manages_channel:
        draft.require_gm()
    settings = draft.table.settings
    if request.remove and request.user not in settings.gms:
        raise Refusal("gm-not-listed")
    gms = tuple(gm for gm in settings.gms if gm and gm != request.user)
    if not request.remove:
        gms += (request.user,)
    if not gms and settings.gm_role is None:
        raise Refusal("gm-last")
    draft.table.set_settings(replace(settings, gms=gms))
    draft.say(steps.GmSet(request.user, request.remove))


@carry_out.register
def set_house_rule(request: SetHouseRule, draft: Draft) -> None:
    draft.require_gm()
    typed = request.name.partition(":")[0]  # autocomplete's label goes on after a colon
    known, name = house_rules(draft.table), fold(typed).replace(" ", "_").replace("-", "_")
    if name not in known:
        raise Refusal("house-rule-unknown", name=request.name, names=list(known))
    value, settings = known[name].read(name, request.value), draft.table.settings
    draft.table.set_settings(replace(settings, house=settings.house | {name: value}))
    draft.say(steps.HouseRuleSet(name, value))


@carry_out.register
def link(request: Link, draft: Draft) -> None:
    draft.require_gm()
    draft.table.put(thing(LINK, draft.caller.channel_id), "true")
    draft.say(steps.Linked(request.channel))


@carry_out.register
def unlink(request: Unlink, draft: Draft) -> None:
    draft.require_gm()
    table = draft.table
    others = set(table.records.channels(table.id)) - {draft.caller.channel_id}
    if table.row.inherited or not others:
        raise Refusal("not-linked")
    if others.issubset(request.deleted_channels):
        raise Refusal("unlink-last")
    table.put(thing(LINK, draft.caller.channel_id), None)
    draft.say(steps.Unlinked())


@carry_out.register
def recover(request: Recover, draft: Draft) -> None:
    table = draft.table
    if not may_recover(table, draft.caller):
        raise Refusal("recover-nothing")
    for channel in request.deleted_channels:
        table.put(thing(LINK, channel), None)
    table.put(thing(LINK, draft.caller.channel_id), "true")
    draft.say(TableRecovered(table.settings.rules, sum(not row.offstage for row in table.names())))
