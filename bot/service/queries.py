"""Questions about a table. Each takes the asker's access, and changes nothing."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec import Struct

from bot.locales import Language
from bot.service import views
from bot.service.access import Access
from bot.service.catalogue import read_damage
from bot.service.handlers import fights, hits, rulings, sheets, tables
from bot.service.journal import Landed, read_entry
from bot.service.model import Character, Settings
from bot.service.options import require_use, takes
from bot.service.requests import Adjust, Attack
from bot.service.views import Clock, EntryView, Glance, Shown, WaitingView
from rules.errors import Refusal
from rules.orders import Adjustment, BodyPart, DamageType, RowRuling
from rules.registry import AnySheet, RulesKey

LOG_PAGE = 10
_LOG_BATCH = 50


class About(Struct, frozen=True):
    """The table that an answer comes from."""

    table: int
    rules: RulesKey
    language: Language


def about(access: Access) -> About:
    return About(access.table.id, access.table.settings.rules, access.table.settings.language)


class TableView(Struct, frozen=True):
    about: About
    settings: Settings
    house: dict[str, str]
    channels: list[int]
    characters: int


def table_view(access: Access) -> TableView:
    table = access.table
    house = {name: table.settings.house.get(name, rule.values[0]) for name, rule in tables.house_rules(table).items()}
    on_stage = sum(not row.offstage for row in table.names())
    return TableView(about(access), table.settings, house, table.records.channels(table.id), on_stage)


class SheetView(Struct, frozen=True):
    about: About
    id: int
    glance: Glance
    character: Character | None
    """None when the reader may not see the figures."""
    clock: Clock
    private: bool


def sheet_view(access: Access, who: str | int | None) -> SheetView:
    character = access.table.character(who) if isinstance(who, int) else access.one(who)
    if character.visibility == "offstage" and not access.is_gm:
        raise Refusal("character-gone")
    figures = access.sees_figures(character)
    glance = views.glance(access.table, character, figures)
    clock, private = views.clock_for(access.table, [glance]), figures and character.visibility != "open"
    return SheetView(about(access), character.id, glance, character if figures else None, clock, private)


class Roster(Struct, frozen=True):
    about: About
    characters: list[Glance]
    clock: Clock
    private: bool


def roster(access: Access) -> Roster:
    table = access.table
    readable = {character.id: character for character in table.everyone()}
    known = access.known(table.names())
    lines = [
        views.glance(table, readable[row.id], access.sees_figures(readable[row.id]))
        if row.id in readable
        else Glance(name=row.name)
        for row in known
    ]
    secrets = [row.offstage or (row.id in readable and readable[row.id].visibility != "open") for row in known]
    private = any(secret and (line.standing or access.is_gm) for secret, line in zip(secrets, lines, strict=True))
    return Roster(about(access), lines, views.clock_for(table, lines), private)


class SheetForm(Struct, frozen=True):
    about: About
    name: str
    id: int | None = None
    sheet: AnySheet | None = None
    last_entry: int | None = None


def new_sheet_form(access: Access, name: str, npc: bool | None, owner: int | None) -> SheetForm:
    return SheetForm(about(access), sheets.check_newcomer(access, name, npc, owner))


def edit_sheet_form(access: Access, name: str | None) -> SheetForm:
    """The form leaves out the damage taken, so a hit that lands while it is open is not lost."""
    character = access.require_control(access.one(name))
    return SheetForm(about(access), character.name, character.id, character.sheet, access.table.row.last_entry)


def tracker(access: Access, private: bool = False) -> Shown:
    fights.current_fight(access)
    return views.shown(
        access.table, tracker=views.tracker_view(access.table, access if private else None), private=private
    )


def details(access: Access, number: int) -> Shown:
    entry = access.table.entry(number)
    if entry.secret:
        access.require_gm()
    return views.shown(access.table, entry=views.private_view(access, entry), private=True)


class Log(Struct, frozen=True):
    about: About
    entries: list[EntryView]
    character: int | None
    name: str
    page: int
    more: bool


def _seen_to_concern(access: Access, character_id: int) -> Iterator[EntryView]:
    """An entry in which a player sees nothing of a hidden character is left out, or it would tell of a secret roll."""
    for offset in count(step=_LOG_BATCH):
        rows = access.table.records.log(access.table.id, character_id, False, offset, _LOG_BATCH)
        for row in rows:
            view = views.private_view(access, read_entry(row, row.mark))
            if any(section.character == character_id for section in (*view.sections, *view.report)):
                yield view
        if len(rows) < _LOG_BATCH:
            return


def log(access: Access, who: str | int | None, page: int) -> Log:
    table = access.table
    row = access.lookup(who) if isinstance(who, str) else table.records.name_of(table.id, who) if who else None
    if who and (row is None or (row.offstage and not access.is_gm)):
        raise Refusal("character-gone")
    first = page * LOG_PAGE
    character = table.find(row.id) if row else None
    if character and not access.sees_figures(character):
        entries = list(islice(_seen_to_concern(access, character.id), first, first + LOG_PAGE + 1))
    else:
        rows = table.records.log(table.id, row.id if row else None, access.is_gm, first, LOG_PAGE + 1)
        entries = [views.private_view(access, read_entry(each, each.mark)) for each in rows]
    more = len(entries) > LOG_PAGE
    return Log(about(access), entries[:LOG_PAGE], row.id if row else None, row.name if row else "", page, more)


class Reactions(Struct, frozen=True):
    about: About
    entry: int | None
    waiting: list[WaitingView]


def reactions(access: Access, entry: int | None) -> Reactions:
    answerable = {character.id: character for character, _ in hits.waiting_for(access, entry)}
    return Reactions(about(access), entry, views.waiting_views(access.table, answerable.values(), entry))


class AdjustPanel(Struct, frozen=True):
    about: About
    entry: int
    index: int | None
    """The strike in hand; None is all of them."""
    places: list[int]
    landed: Landed | None
    ruled: Adjustment
    amount: str | None
    waivable: tuple[str, ...]
    types: list[str]
    fields: list[str]
    """The parts of a hit that this rule set lets a GM rule on."""
    rolls: dict[int, tuple[str, list[int]]]
    """By attacker: their name, and the dice that decided whether they hit."""
    modifier: int | None
    """The attack's, in a rule set that takes one."""


def adjust_panel(access: Access, number: int, index: int | None) -> AdjustPanel:
    entry = rulings.adjustable(access, number)
    body, names = entry.body, {section.character: section.name for section in entry.body.sections}
    index = next(iter(body.landed)) if len(body.landed) == 1 else index if index in body.landed else None
    chosen = [each for place, each in body.landed.items() if index in (None, place)]
    waivable = tuple(dict.fromkeys(kind for each in chosen for kind in (*each.waivable, *each.strike.waived)))
    ruled = body.adjustments.get(index or 0, Adjustment())
    first, amount, rules = next(iter(chosen), None), rulings.amount_of(body.request), access.rules
    return AdjustPanel(
        about(access),
        entry.number,
        index,
        list(body.landed),
        first,
        ruled,
        amount,
        waivable,
        list(rules.damage_types),
        [name for name in Adjustment.__struct_fields__ if takes(rules, "adjust", name, Adjust.common)],
        {who: (names.get(who, ""), [die.value for die in dice]) for who, dice in rulings.attack_dice(body).items()},
        (body.request.situation.modifier or 0)
        if isinstance(body.request, Attack) and takes(rules, "attack", "modifier")
        else None,
    )


class RowView(Struct, frozen=True):
    about: About
    row: RowRuling
    """The table's version, which is bare if it has none."""
    personal: list[tuple[str, RowRuling]]
    private: bool


def critical_row(access: Access, damage_type: DamageType, part: BodyPart, level: int) -> RowView:
    require_use(access.rules, "crit show")
    bare = RowRuling(damage_type, part, level)
    row = next((ruling for ruling in access.table.settings.rulings if ruling.row == bare.row), bare)
    personal = [
        (character, ruling)
        for character in access.table.everyone()
        for ruling in access.rules.row_rulings(character.sheet)
        if ruling.row == bare.row and (access.is_gm or character.visibility == "open")
    ]
    private = any(character.visibility != "open" for character, _ in personal)
    return RowView(about(access), row, [(character.name, ruling) for character, ruling in personal], private)


def damage_reading(access: Access, text: str) -> tuple[About, str]:
    """How a half-typed damage line is understood."""
    return about(access), read_damage(access.rules, text, access.shelf)[0]
