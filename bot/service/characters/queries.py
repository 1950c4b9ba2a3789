"""These queries fill a sheet, the list of sheets and the form that edits one."""

from msgspec import Struct

from bot.service import views
from bot.service.access import About, Access, about
from bot.service.characters.checks import free_name, require_may_join
from bot.service.model import Character
from bot.service.views import Clock, Glance
from rules.registry import AnySheet


class SheetView(Struct, frozen=True):
    about: About
    id: int
    glance: Glance
    character: Character | None
    """The character is None when the reader may not see the figures."""
    clock: Clock
    private: bool
    house: dict[str, str] = {}
    controlled: bool = False
    """The reader is the character's owner or a GM."""


def sheet_view(access: Access, who: str | int | None) -> SheetView:
    character = access.require_known(access.table.character(who)) if isinstance(who, int) else access.one(who)
    figures = access.sees_figures(character)
    glance = views.glance(access.table, character, figures)
    clock = views.clock_for(access.table, [glance])
    private = figures and character.visibility != "open"
    house = dict(access.table.settings.house)
    shown = character if figures else None
    return SheetView(about(access), character.id, glance, shown, clock, private, house, access.controls(character))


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


def new_sheet_form(access: Access, name: str | None, npc: bool | None, owner: int | None) -> SheetForm:
    require_may_join(access, npc, owner)
    return SheetForm(about(access), "" if name is None else free_name(access, name))


def edit_sheet_form(access: Access, name: str | None) -> SheetForm:
    """The form leaves out the damage taken, so a hit that lands while it is open is not lost."""
    character = access.require_control(access.one(name))
    return SheetForm(about(access), character.name, character.id, character.sheet, access.table.row.last_entry)
