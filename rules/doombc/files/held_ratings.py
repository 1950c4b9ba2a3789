"""In an update, a trait without a rating means the rating that the sheet has."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import Stats, words
from rules.doombc.notation.steps import RatingMissing


def _settle(name: str, stats: Stats, held: Sheet | None) -> bool:
    """Give a bare name the sheet's rating, unless the row has one elsewhere. Return whether it now has a rating."""
    if raised := words.raised_by(name):
        if held and raised in held.unnatural:
            stats.unnatural.setdefault(raised, held.unnatural[raised])
        return raised in stats.unnatural
    if key := words.RATED_TRAITS.get(name):
        if held and key in held.traits:
            stats.traits.setdefault(key, held.traits[key])
        return key in stats.traits
    return False


def keep(stats: Stats, held: Sheet | None) -> None:
    if held:
        stats.traits |= {key: held.traits[key] for key in stats.unrated if key in held.traits}
    for names in (stats.other_traits, stats.other_talents):
        rated = [name for name in names if name not in stats.gives and _settle(name, stats, held)]
        names[:] = [name for name in names if name not in rated]
        stats.remarks = [each for each in stats.remarks if not (isinstance(each, RatingMissing) and each.text in rated)]
