"""These queries offer the materials of cover, and those who can be put behind it."""

from bot import locales
from bot.service.access import Access
from bot.service.completion import Offers, matching


def material_names(access: Access, typed: str) -> Offers:
    tactics = access.rules.tactics
    materials = tactics.materials if tactics else {}
    names = (f"{locales.text(access.language, f'material-{key}')}, AP {points}" for key, points in materials.items())
    return matching(typed, names)
