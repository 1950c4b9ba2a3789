"""An attack may send a strike back at the attacker, or a second one at the same target."""

from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet
from bot.service.journal.requests import Undo


async def test_a_dropped_grenade_falls_on_the_thrower_who_may_dodge(doombc):
    await doombc.new("Kael", "BS 40 T 30 Wounds 20", weapon="grenade 2d10 X Blast(3)")
    await doombc.new("Foe", "T 30 Wounds 20")
    await doombc.do(EditSheet("Kael", react="ask"))
    await doombc.attack("Foe", attacker="Kael", dice=[96, 4, 5])  # one damage roll serves all who are near
    await doombc.do(Answer("take"), dice=[])
    assert [(await doombc.sheet(name)).wounds for name in ("Kael", "Foe")] == [14, 20]


async def test_both_whole_attacks_of_a_twin_linked_gun_land_and_are_undone_together(doombc):
    await doombc.new("Kael", "BS 40 Wounds 20", weapon="30m S/-/- 7 Twin-Linked")
    await doombc.new("Foe", "T 30 Wounds 20")
    await doombc.do(AddEffect("Foe", "stunned"))
    await doombc.attack("Foe", attacker="Kael", range="point_blank", dice=[14, 24])
    assert (await doombc.sheet("Foe")).wounds == 12
    await doombc.do(Undo())
    assert (await doombc.sheet("Foe")).wounds == 20
