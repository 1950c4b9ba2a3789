"""A forecast of recovery gives only the dates that a rest then bears out."""

import pytest

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain
from rules.doombc.healing.outlook import outlooks
from rules.doombc.healing.report import WoundsMend
from rules.effects import Effect, own
from rules.effects.forecast import NoForecast
from rules.effects.notation.reading import read_effect
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, Fighter

LIGHTLY_HURT = "T 40 Wounds 14/20"


def under(line):
    lines = {"Hex": line, "Bite": "at once: 1 unsoakable"}
    effect = own.copy_of("Hex", lambda name: read_effect(DOOMBC.effect_notation({}), lines[name], lines))
    return Fighter(LIGHTLY_HURT).do(DOOMBC.effects.impose, effect)


def imposed(kind, stats=""):
    return Fighter(f"{LIGHTLY_HURT} {stats}").do(DOOMBC.effects.impose, Effect(kind=kind, level=1), dice=seeded(1))


@pytest.mark.parametrize("kind", ["rad", "no_air", "radiation_sickness", "gangrene", "deadly_poison", "barrage"])
def test_what_goes_on_harming_leaves_wounds_without_a_date(kind):
    (found,) = DOOMBC.forecast(imposed(kind).sheet, {})
    assert [effect.kind for effect in found.effects] == [kind]


@pytest.mark.parametrize("line", ["for 2 days; then: Bite", "every 8 hours: heal 1", "T-10; every minute: 1 Fatigue"])
def test_so_does_an_own_effect(line):
    sheet = under(line).sheet
    assert DOOMBC.forecast(sheet, {}) == [NoForecast(sheet.effects)]


@pytest.mark.parametrize(("kind", "stats"), [("rad", "Stuff of Nightmares"), ("slaught", ""), ("light_disease", "")])
def test_what_cannot_touch_wounds_or_toughness_leaves_the_date(kind, stats):
    """Six Wounds take two days at T.b 4 a day, and three at half of that."""
    assert DOOMBC.forecast(imposed(kind, stats).sheet, {}) == [WoundsMend(2, 3, False)]


def test_a_change_of_toughness_counts_for_as_long_as_it_lasts():
    """At T.b 2 six Wounds are heavy, so two days heal 1 each. The other four then take one day in bed, or two."""
    assert DOOMBC.forecast(under("T-20; for 50 hours").sheet, {}) == [WoundsMend(3, 4, False)]


def test_an_after_effect_leaves_only_its_own_characteristic_without_a_date():
    fighter = imposed("slaught").do(characteristics.damage, Drain("S", 2)).do(characteristics.damage, Drain("P", 2))
    assert [each.minutes for each in outlooks(fighter.sheet, {})] == [120, None]
    summary = DOOMBC.forecast(fighter.sheet, {})[-1]
    assert (summary.hours, summary.depends_on) == (0, fighter.sheet.effects)
