"""The catalogue's rank and file cause no extreme damage."""

from msgspec.structs import replace

from tests.support.fighter import DOOMBC, Fighter

RABBLE = DOOMBC.catalogue.npc["cultist_rabble"].stats


def test_the_rank_and_file_cause_no_extreme_damage():
    sheets = {key: Fighter(template.stats) for key, template in DOOMBC.catalogue.npc.items() if "cultist" in key}
    important = {key for key, each in sheets.items() if not each.attack("melee 1d10", 1)[0].minor}
    assert important == {"cultist_witch", "cultist_demagogue"}


def test_an_old_copy_of_the_rank_and_file_is_marked_until_the_gm_says_otherwise():
    rabble = Fighter(RABBLE)
    rabble.sheet = DOOMBC.upgraded(replace(rabble.sheet, traits={}, edition=0))
    assert rabble.sheet.flag("no_extreme")
    assert not DOOMBC.upgraded(rabble.edit("no minor").sheet).flag("no_extreme")
    assert not DOOMBC.upgraded(Fighter().sheet).flag("no_extreme")
