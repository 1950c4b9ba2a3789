"""What acts as a character joins a fight."""

from rules.doombc import steps
from rules.doombc.character.sheet import Sheet
from rules.doombc.feature import COUNT, Example, Rule, talent, trait
from rules.doombc.hooks import INITIATIVE, INITIATIVE_DICE, JOINS_FIGHT, OUTPACES_HORDES, REACTIONS
from rules.work import Work

_WORST_FEAR = 4


def _best_of(count: int) -> Rule:
    return INITIATIVE_DICE.change(lambda _, dice, __: max(dice, count))


def _remind_of_fear(work: Work[Sheet], rating: str) -> None:
    work.note(steps.Prompted("trait", "fear", -10 * (min(_WORST_FEAR, int(rating)) - 1)))


talent(
    "paranoia",
    INITIATIVE.add(2),
    words="paranoja, паранойя",
    example=Example("1", target="Paranoia", then="initiative"),
)
trait(
    "the_quick_and_the_dead",
    INITIATIVE.add(2),
    OUTPACES_HORDES.yes(lambda sheet: sheet.trait("size") < 2),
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
    INITIATIVE.add(lambda sheet: max(0, sheet.bonus("P") - sheet.bonus("A"))),
    words="zmysł walki, чувство боя",
    example=Example("1", target="P 50 Combat Sense", then="initiative"),
)
trait(
    "druchiiten",
    REACTIONS.add(1),
    INITIATIVE.add(4),
    OUTPACES_HORDES.yes(lambda sheet: sheet.trait("size") < 2),
    _best_of(3),
    words="ciało drukhari, друкхарийское тело",
    example=Example("1", target="Druchiiten", then="initiative"),
)
trait(
    "fear",
    JOINS_FIGHT.do(_remind_of_fear),
    rating=COUNT,
    words="strach, страх",
    example=Example("1", target="Fear(2)", then="initiative"),
)
