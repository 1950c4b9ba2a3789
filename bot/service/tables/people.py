"""An export holds who runs and plays a table, and an import in the same server brings them back."""

from msgspec.structs import replace

from bot.service.access import Access
from bot.service.draft import Draft
from bot.service.files.content import People
from bot.service.files.steps import GmRoleBack
from bot.service.journal.entry import read_body
from bot.service.table import CHARACTER, state_key
from bot.service.tables.requests import SetGm, Setup
from bot.service.tables.steps import GmSet
from rules.steps import Step

_SETTING_GMS = ("table gm", "table setup")


def welcome(access: Access, people: People) -> People | None:
    """Return those who may come back: none from another server, and no GM or role that this table has dismissed."""
    if people.server != access.caller.guild_id:
        return None
    table = access.table
    asked = [read_body(body).request for body in table.records.bodies_of_commands(table.id, _SETTING_GMS)]
    dismissed = {each.user for each in asked if isinstance(each, SetGm) and each.remove}
    role_removed = any(isinstance(each, Setup) and each.remove_gm_role for each in asked)
    gms = tuple(user for user in people.gms if user not in dismissed)
    return replace(people, gms=gms, gm_role=None if role_removed else people.gm_role)


def returning(access: Access, people: People) -> list[Step]:
    """Return a step for each GM, and for the role, that the table does not have yet."""
    settings = access.table.settings
    told: list[Step] = [GmSet(user, False) for user in dict.fromkeys(people.gms) if user and user not in settings.gms]
    if people.gm_role and not settings.gm_role:
        told.append(GmRoleBack(people.gm_role))
    return told


def bring_back(draft: Draft, people: People) -> None:
    """The table's own GMs and role stay. User 0 is someone who has had their id erased."""
    table = draft.table
    if told := returning(draft, people):
        draft.say(*told)
    settings = table.settings
    gms = tuple(dict.fromkeys((*settings.gms, *filter(None, people.gms))))
    table.set_settings(replace(settings, gms=gms, gm_role=settings.gm_role or people.gm_role))
    for user, character_id in people.default_characters.items():
        if user and table.get(state_key(CHARACTER, character_id)):
            table.records.set_default_character(table.id, user, character_id)
