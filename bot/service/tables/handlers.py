"""These handlers set a table up, and change its GMs, its house rules and the channels that share it."""

from msgspec.structs import replace

from bot.service.draft import Draft, carry_out
from bot.service.model import COMMON_HOUSE_RULES
from bot.service.table import LINK, state_key
from bot.service.tables.queries import house_rules
from bot.service.tables.reattaching import may_recover
from bot.service.tables.requests import Link, Recover, SetGm, SetHouseRule, Setup, Unlink
from bot.service.tables.steps import GmSet, HouseRuleSet, Linked, TableRecovered, TableSet, Unlinked
from bot.service.tables.upgrade import house_rules_never_set
from rules.errors import Refusal
from rules.parsing.text import fold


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
    language = request.language or settings.language
    role = request.gm_role or settings.gm_role
    if request.remove_gm_role:
        if request.gm_role:
            raise Refusal("options-clash", name="gm_role", other="remove_gm_role")
        if not any(settings.gms):
            raise Refusal("gm-last")
        role = None
    table.set_settings(replace(settings, language=language, gm_role=role))
    draft.say(TableSet(request.rules, language, new=draft.number == 1, gm_role=role))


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
    draft.say(GmSet(request.user, request.remove))


@carry_out.register
def set_house_rule(request: SetHouseRule, draft: Draft) -> None:
    draft.require_gm()
    typed = request.name.partition(":")[0]  # autocomplete's label goes on after a colon
    known = house_rules(draft.table)
    name = fold(typed).replace(" ", "_").replace("-", "_")
    if name not in known:
        raise Refusal("house-rule-unknown", name=request.name, names=list(known))
    value = known[name].read(name, request.value)
    settings = draft.table.settings
    draft.table.set_settings(replace(settings, house=settings.house | {name: value}))
    draft.say(HouseRuleSet(name, value))


@carry_out.register
def link(request: Link, draft: Draft) -> None:
    draft.require_gm()
    draft.table.put(state_key(LINK, draft.caller.channel_id), "true")
    draft.say(Linked(request.channel))


@carry_out.register
def unlink(request: Unlink, draft: Draft) -> None:
    draft.require_gm()
    table = draft.table
    others = set(table.records.channels(table.id)) - {draft.caller.channel_id}
    if table.row.inherited or not others:
        raise Refusal("not-linked")
    if others.issubset(request.deleted_channels):
        raise Refusal("unlink-last")
    table.put(state_key(LINK, draft.caller.channel_id), None)
    draft.say(Unlinked())


@carry_out.register
def recover(request: Recover, draft: Draft) -> None:
    table = draft.table
    if not may_recover(table, draft.caller):
        raise Refusal("recover-nothing")
    for channel in request.deleted_channels:
        table.put(state_key(LINK, channel), None)
    table.put(state_key(LINK, draft.caller.channel_id), "true")
    draft.say(TableRecovered(table.settings.rules, sum(not row.offstage for row in table.names())))
