"""These features act as a character joins a fight."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.feature import COUNT, Example, Rule, talent, trait
from rules.doombc.features.clauses import modifier
from rules.doombc.hooks import (
    MOMENT,
    SHEET,
    SHEET_FLAG,
)
from rules.doombc.morale import fear

_LARGEST_TO_OUTPACE = 1


def _best_of(count: int) -> Rule:
    return SHEET["initiative_dice"].change(lambda _, dice, __: max(dice, count))


def _is_small_enough(sheet: Sheet) -> bool:
    return sheet.trait("size") <= _LARGEST_TO_OUTPACE


talent(
    "paranoia",
    modifier("initiative", 2),
    words="paranoja, паранойя",
    example=Example("1", target="Paranoia", then="initiative"),
)
trait(
    "the_quick_and_the_dead",
    modifier("initiative", 2),
    SHEET_FLAG["outpaces_hordes"].yes(_is_small_enough),
    words="szybcy i martwi, быстрые и мёртвые, quick and the dead",
    example=Example("1", target="The Quick and the Dead", then="initiative"),
)
talent(
    "lightning_reflexes",
    _best_of(2),
    words="błyskawiczny refleks, молниеносные рефлексы",
    example=Example("1", target="Lightning Reflexes", then="initiative"),
)
talent(
    "combat_sense",
    modifier("initiative", lambda sheet: max(0, sheet.bonus("P") - sheet.bonus("A"))),
    words="zmysł walki, чувство боя",
    example=Example("1", target="P 50 Combat Sense", then="initiative"),
)
trait(
    "druchiiten",
    modifier("reactions", 1),
    modifier("initiative", 4),
    SHEET_FLAG["outpaces_hordes"].yes(_is_small_enough),
    _best_of(3),
    words="ciało drukhari, друкхарийское тело",
    example=Example("1", target="Druchiiten", then="initiative"),
)
trait(
    "fear",
    MOMENT["fight_start"].do(lambda work, rating: fear.frighten(work)),
    rating=COUNT,
    words="strach, страх",
    example=Example("1", target="Fear(2)", then="initiative"),
)
