import msgspec
from hypothesis import given
from hypothesis import strategies as st

from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import LOCATIONS
from rules.doombc.damage.steps import BreachChecked, Soaked
from rules.doombc.orders.ablative import AddPool
from rules.registry import AnySheet
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter, KloFighter

small = st.integers(0, 12)
seeds = st.integers(0, 999)


def some(*words):
    return st.lists(st.sampled_from(words), unique=True, max_size=3).map(" ".join)


lines = st.builds(
    "{}d10+{} {} Pen {} {}".format,
    st.integers(0, 2),
    small,
    st.sampled_from(DOOMBC.damage_types),
    small,
    some("Primitive", "Lance", "Tearing", "Blast", "Toxic", "Rad(1d5)", "Corrosive(3)", "Concussive", "Flame", "Force"),
)
strikes = st.builds(
    Strike,
    line=lines,
    locations=st.tuples(st.sampled_from(LOCATIONS)),
    cover=small,
    weak_spot=st.sampled_from([None, "joint", "eye"]),
)
tags = some("Soft", "Flak", "Conductive", "Primitive", "E+3", "I-2")
traits = some("True Grit", "Daemonic(2)", "Natural Armour(2)", "Stuff of Nightmares", "not living", "Field 35/10")
wound_lines = st.builds(
    "{}+{} {}".format, st.sampled_from("LSCKŚ"), st.integers(0, 60), st.sampled_from(["", "slashing", "blunt"])
)
klo_houses = st.fixed_dictionaries(
    {"class_step": st.sampled_from(["1", "10", "25"]), "negative_points": st.sampled_from(["ignore", "lower"])}
)


def struck(fighter, strike, seed=0):
    return fighter.do(fighter.rules.land, strike, "take", True, dice=seeded(seed))


def survives_json(sheet):
    return msgspec.json.decode(msgspec.json.encode(sheet), type=AnySheet) == sheet


@given(strikes, small, small, tags, st.sampled_from(["page", "pen_first"]))
def test_more_ap_never_soaks_less_nor_is_breached_sooner(strike, points, more, tags, breach):
    thin, thick = (struck(Fighter("", f"{each} {tags}", breach=breach), strike) for each in (points, points + more))
    assert thick.step(Soaked).total >= thin.step(Soaked).total
    assert thick.step(BreachChecked).threshold >= thin.step(BreachChecked).threshold


@given(strikes, small, tags, small, tags)
def test_another_piece_never_soaks_less_unless_a_tag_of_the_best_piece_decides(strike, first, tags, second, others):
    strike = msgspec.structs.replace(strike, weak_spot=None, line=strike.line.replace("Primitive", ""))
    worn = [f"{first} {tags}", f"{second} {others}"]
    one, both = (struck(Fighter("", *pieces), strike).step(Soaked).total for pieces in (worn[:1], worn))
    assert both >= one


@given(st.lists(strikes, min_size=1, max_size=4), traits, seeds)
def test_damage_never_heals_and_the_sheet_survives_json(strikes, traits, seed):
    fighter = Fighter(f"Wounds 8 {traits}").carry_out_order(AddPool("3", healable=True))
    for strike in strikes:
        before = fighter.sheet
        after = struck(fighter, strike, seed).sheet
        assert after.wounds <= before.wounds
        assert after.ablative <= before.ablative
        assert all(after.value(name) <= before.value(name) for name in before.maxima)
        assert after.dead or not before.dead
        assert survives_json(after)


@given(wound_lines, st.integers(0, 15), st.integers(0, 3), small, st.integers(0, 2), small, klo_houses)
def test_in_klo_more_armour_never_hurts_more_and_damage_never_heals(line, box, klo, points, more_klo, more, house):
    worn = ([], [f"{klo}KLO+{points} blunt-5"], [f"{klo + more_klo}KLO+{points + more} blunt-5"])
    bare, thin, thick = (KloFighter(f"Life {box}", *armour, **house).hit(line).sheet for armour in worn)
    assert box <= thick.box <= thin.box <= bare.box <= 15
    assert survives_json(thin)
