"""Questions about a table. Each takes the asker's seat, and changes nothing."""

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import Language
from bot.service import views
from bot.service.catalogue import read_damage
from bot.service.handlers import fights, hits, rulings, sheets, tables
from bot.service.journal import Landed, read_entry
from bot.service.model import Character, Settings
from bot.service.seat import Seat
from bot.service.views import Clock, EntryView, Glance, Shown, WaitingView
from rules.errors import Refusal
from rules.orders import Adjustment, BodyPart, DamageType, RowRuling
from rules.registry import RulesKey

LOG_PAGE = 10


class About(Struct, frozen=True):
    """The table that an answer comes from."""

    table: int
    rules: RulesKey
    language: Language


def about(seat: Seat) -> About:
    return About(seat.table.id, seat.table.settings.rules, seat.table.settings.language)


class TableView(Struct, frozen=True):
    about: About
    settings: Settings
    house: dict[str, str]
    channels: list[int]
    characters: int


def table_view(seat: Seat) -> TableView:
    table = seat.table
    house = {name: table.settings.house.get(name, rule.values[0]) for name, rule in tables.house_rules(table).items()}
    on_stage = sum(not row.offstage for row in table.names())
    return TableView(about(seat), table.settings, house, table.records.channels(table.id), on_stage)


def deletion(seat: Seat) -> TableView:
    seat.require_gm()
    return replace(table_view(seat), characters=len(seat.table.names()))


class SheetView(Struct, frozen=True):
    about: About
    id: int
    glance: Glance
    character: Character | None
    """None when the reader may not see the figures."""
    clock: Clock
    private: bool


def sheet_view(seat: Seat, who: str | int | None) -> SheetView:
    character = seat.table.character(who) if isinstance(who, int) else seat.one(who)
    if character.visibility == "offstage" and not seat.is_gm:
        raise Refusal("character-gone")
    figures = seat.sees_figures(character)
    glance = views.glance(seat.table, character, figures)
    clock, private = views.clock_for(seat.table, [glance]), figures and character.visibility != "open"
    return SheetView(about(seat), character.id, glance, character if figures else None, clock, private)


class Roster(Struct, frozen=True):
    about: About
    characters: list[Glance]
    clock: Clock
    private: bool


def roster(seat: Seat) -> Roster:
    table = seat.table
    readable = {character.id: character for character in table.everyone()}
    known = [row for row in table.names() if seat.is_gm or not row.offstage]
    lines = [
        views.glance(table, readable[row.id], seat.sees_figures(readable[row.id]))
        if row.id in readable
        else Glance(name=row.name)
        for row in known
    ]
    secrets = [row.offstage or (row.id in readable and readable[row.id].visibility != "open") for row in known]
    private = any(secret and (line.standing or seat.is_gm) for secret, line in zip(secrets, lines, strict=True))
    return Roster(about(seat), lines, views.clock_for(table, lines), private)


class SheetForm(Struct, frozen=True):
    about: About
    name: str
    id: int | None = None
    stats: str = ""


def new_sheet_form(seat: Seat, name: str, npc: bool | None, owner: int | None) -> SheetForm:
    return SheetForm(about(seat), sheets.check_newcomer(seat, name, npc, owner))


def edit_sheet_form(seat: Seat, name: str | None) -> SheetForm:
    """The form leaves out the damage taken, so a hit that lands while it is open is not lost."""
    character = seat.require_control(seat.one(name))
    return SheetForm(about(seat), character.name, character.id, seat.rules.stat_line(character.sheet))


def tracker(seat: Seat, private: bool = False) -> Shown:
    fights.current_fight(seat)
    return views.shown(seat.table, tracker=views.tracker_view(seat.table, seat if private else None), private=private)


def details(seat: Seat, number: int) -> Shown:
    entry = seat.table.entry(number)
    if entry.secret:
        seat.require_gm()
    return views.shown(seat.table, entry=views.private_view(seat, entry), private=True)


class Log(Struct, frozen=True):
    about: About
    entries: list[EntryView]
    character: int | None
    name: str
    page: int
    more: bool


def log(seat: Seat, who: str | int | None, page: int) -> Log:
    table = seat.table
    row = seat.lookup(who) if isinstance(who, str) else table.records.name_of(table.id, who) if who else None
    if who and (row is None or (row.offstage and not seat.is_gm)):
        raise Refusal("character-gone")
    rows = table.records.log(table.id, row.id if row else None, seat.is_gm, page * LOG_PAGE, LOG_PAGE + 1)
    entries = [views.private_view(seat, read_entry(each, each.mark)) for each in rows[:LOG_PAGE]]
    return Log(about(seat), entries, row.id if row else None, row.name if row else "", page, len(rows) > LOG_PAGE)


class Reactions(Struct, frozen=True):
    about: About
    entry: int | None
    waiting: list[WaitingView]


def reactions(seat: Seat, entry: int | None) -> Reactions:
    answerable = {character.id: character for character, _ in hits.waiting_for(seat, entry)}
    return Reactions(about(seat), entry, views.waiting_views(seat.table, answerable.values(), entry))


class AdjustPanel(Struct, frozen=True):
    about: About
    entry: int
    index: int | None
    """The strike in hand; None is all of them."""
    count: int
    landed: Landed | None
    ruled: Adjustment
    amount: str | None
    waivable: tuple[str, ...]
    types: list[str]
    unused: frozenset[str]


def adjust_panel(seat: Seat, number: int, index: int | None) -> AdjustPanel:
    body = rulings.adjustable(seat, number).body
    index = 0 if len(body.landed) == 1 else index
    chosen = [each for place, each in body.landed.items() if index in (None, place)]
    waivable = tuple(dict.fromkeys(kind for each in chosen for kind in (*each.waivable, *each.strike.waived)))
    ruled = body.adjustments.get(index or 0, Adjustment())
    first, amount, rules = next(iter(chosen), None), rulings.amount_of(body.request), seat.rules
    return AdjustPanel(
        about(seat),
        number,
        index,
        len(body.landed),
        first,
        ruled,
        amount,
        waivable,
        list(rules.damage_types),
        rules.unused,
    )


class RowView(Struct, frozen=True):
    about: About
    row: RowRuling
    """The table's version, which is bare if it has none."""
    personal: list[tuple[str, RowRuling]]
    private: bool


def critical_row(seat: Seat, damage_type: DamageType, part: BodyPart, level: int) -> RowView:
    seat.require_use("crit show")
    bare = RowRuling(damage_type, part, level)
    row = next((ruling for ruling in seat.table.settings.rulings if ruling.row == bare.row), bare)
    personal = [
        (character, ruling)
        for character in seat.table.everyone()
        for ruling in seat.rules.row_rulings(character.sheet)
        if ruling.row == bare.row and (seat.is_gm or character.visibility == "open")
    ]
    private = any(character.visibility != "open" for character, _ in personal)
    return RowView(about(seat), row, [(character.name, ruling) for character, ruling in personal], private)


def damage_reading(seat: Seat, text: str) -> tuple[About, str]:
    """How a half-typed damage line is understood."""
    return about(seat), read_damage(seat.rules, text)[0]
