"""These queries offer the materials of cover, those who can be put behind it, and the hits to dive from."""

from collections.abc import Mapping

from msgspec import Struct

from bot import locales
from bot.service.access import About, Access, about
from bot.service.attacks.queries import reactions
from bot.service.completion import Offers, matching
from bot.service.options import require_use
from bot.service.views import WaitingView
from rules.errors import Refusal, Term


def material_names(access: Access, typed: str) -> Offers:
    tactics = access.rules.tactics
    materials = tactics.materials if tactics else {}
    names = (f"{locales.text(access.language, f'material-{key}')}, AP {points}" for key, points in materials.items())
    return matching(typed, names)


class CoverMenu(Struct, frozen=True):
    """This is what a GM's menu of cover shows."""

    about: About
    materials: Mapping[str, int]
    characters: list[tuple[int, str]]


def cover_menu(access: Access) -> CoverMenu:
    """Offer the NPCs first: those in the fight or, before one, all who live."""
    access.require_gm()
    require_use(access.rules, "cover")
    fight = access.table.fight
    present = [each for each in access.table.everyone() if not each.sheet.dead and (not fight or fight.key_of(each.id))]
    if not present:
        raise Refusal("nobody-to-fight")
    present.sort(key=lambda each: not each.npc)
    materials = access.rules.tactics.materials if access.rules.tactics else {}
    return CoverMenu(about(access), materials, [(each.id, each.name) for each in present])


class Dives(Struct, frozen=True):
    """These waiting hits can be answered with a dive, each in its own ways."""

    about: About
    materials: Mapping[str, int]
    waiting: list[WaitingView]


def dives(access: Access, entry: int | None) -> Dives:
    view = reactions(access, entry)
    waiting = [hit for hit in view.waiting if hit.dives]
    if not waiting:
        raise Refusal("cannot-react", name=view.waiting[0].name, reaction=Term("reaction", "dodge"))
    return Dives(view.about, access.rules.tactics.materials if access.rules.tactics else {}, waiting)
