"""In an update, a trait without a rating means the rating that the sheet has, and a signed rating may be refused."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import Stats, words
from rules.doombc.notation.steps import RatingMissing
from rules.errors import Refusal, Term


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


def refuse_changes(stats: Stats, held: Sheet | None) -> None:
    """`Unnatural T +1` adds one in `/sheet edit`, so here it must not put 1 in place of another rating."""
    if held is None:
        return
    own = dict((*held.traits.items(), *held.unnatural.items()))
    for key, rating in (*stats.traits.items(), *stats.unnatural.items()):
        if key in stats.signed and rating > 0 and own.get(key, rating) != rating:
            name = Term("trait", key) if key in stats.traits else f"Unnatural {key}"
            raise Refusal("change-on-new", word=name)


def keep(stats: Stats, held: Sheet | None) -> None:
    for names in (stats.other_traits, stats.other_talents):
        rated = [name for name in names if name not in stats.gives and _settle(name, stats, held)]
        names[:] = [name for name in names if name not in rated]
        stats.remarks = [each for each in stats.remarks if not (isinstance(each, RatingMissing) and each.text in rated)]
