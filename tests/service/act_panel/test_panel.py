"""What the Act panel offers, and what Again repeats."""

import pytest

from bot.render import act_panel
from bot.render.kit.reply import Reader
from bot.service import completion
from bot.service.act_panel import queries as act_panel_queries
from bot.service.act_panel.queries import others
from bot.service.act_panel.requests import AttackAgain, AttackAsChosen, Choice, TakeOtherAction
from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import DeleteSheet, EditSheet, Spawn
from bot.service.fights.requests import JoinFight, StartFight
from bot.service.gear.requests import AddGear, RemoveGear
from bot.service.journal.requests import Undo
from rules.errors import Refusal
from tests.support.table import ADA, BOR, GM, posted, read, text_of

STATS = "WS 40 BS 50 S 40 T 40 A 30 Wounds 900"


async def fight(table, stats, *weapons, foe=STATS):
    """Ada has the turn."""
    await table.new("Bor", foe, by=BOR)
    await table.new("Ada", stats, by=ADA)
    for weapon in weapons:
        await table.do(AddGear("weapon", weapon, "Ada"))
    await table.new("Ogre", foe, npc=True)
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    return (await table.do(JoinFight("Bor, Ogre", 1))).shown.tracker.turn


async def shown(table, turn, choice=None, by=ADA):
    return act_panel.panel(Reader(), await table.ask(act_panel_queries.panel, turn, choice, by=by))


def options(reply, hint):
    return next(list(row.options.values()) for row in reply.rows[:-1] if row.hint.startswith(hint))


async def test_only_what_this_weapon_and_character_can_use_is_offered(doombc):
    turn = await fight(doombc, f"{STATS} Talents: Swift Attack", "Chainsword", "Bolter")
    sword = await shown(doombc, turn)
    assert options(sword, "What to do")[0] == "Standard attack"
    assert "Swift attack" in options(sword, "What to do")
    assert "Lightning attack" not in options(sword, "What to do")
    assert not {"Hated", "Reckless", "Into melee", "Range: short"} & set(options(sword, "Situation"))
    assert options(sword, "Weapon") == ["Chainsword", "Bolter", "Fist", "Kick", "Headbutt"]
    gun = await shown(doombc, turn, Choice(weapon=list(sword.rows[1].options)[1], mode="swift"))
    assert options(gun, "What to do") == [
        "Single shot",
        "Semi-auto burst",
        "Suppressing fire · Semi-auto burst",
        "Wide burst · Semi-auto burst",
    ]
    assert {"Into melee", "Range: short"} <= set(options(gun, "Situation"))


async def test_a_hidden_targets_traits_leave_no_trace_on_a_players_panel(doombc):
    turn = await fight(doombc, STATS, "Bolter")
    plain = text_of(await shown(doombc, turn))
    await doombc.do(EditSheet("Ogre", "Nimble(10)"))
    assert text_of(await shown(doombc, turn)) == plain
    assert "Target number **60**" in plain
    assert "Target number **50**" in text_of(await shown(doombc, turn, by=GM))


async def test_two_weapons_are_offered_to_one_who_has_the_talent_and_repeated(doombc):
    turn = await fight(doombc, f"{STATS} Talents: Two Weapon Wielder", "Chainsword", "Bolt Pistol")
    view = await doombc.ask(act_panel_queries.panel, turn, by=ADA)
    (pair,) = (key for key, weapons in view.plan.weapons.items() if len(weapons) == 2)
    view = await doombc.ask(act_panel_queries.panel, turn, Choice(weapon=pair), by=ADA)
    assert len(view.aims[0].numbers) == 2
    await doombc.do(AttackAsChosen(view.heading.panel, view.plan.choice), by=ADA, dice=[90, 90])
    again = await doombc.do(AttackAgain(turn), by=ADA, dice=[90, 90])
    assert posted(again)[0] == "Ada attacks Ogre with Chainsword + Bolt Pistol: Miss"


async def test_again_keeps_the_circumstances_but_not_the_dice_or_what_holds_once(doombc):
    turn = await fight(doombc, STATS, "Knife", "Bolter")
    await doombc.attack(
        "Bor", by=ADA, weapon="Bolter", mode="semi", modifier=-7, cover=5, situation="surprise, smoke", roll=95
    )
    await doombc.attack("Ogre", by=ADA, weapon="Knife")
    await doombc.do(Undo())
    assert "Target number **23**" in text_of(await shown(doombc, turn))  # 50, semi-auto +0, smoke -20, and -7
    assert "Target in cover, AP 5" in options(await shown(doombc, turn), "Situation")
    assert "rolled 90 against 23" in read(await doombc.do(AttackAgain(turn), by=ADA, dice=[90]))


@pytest.mark.parametrize(
    "change",
    [
        RemoveGear("weapon", "Knife", "Ada"),
        EditSheet("Ogre", status="dead"),
        DeleteSheet("Ogre"),
    ],
)
async def test_a_panel_never_attacks_with_or_at_something_else_than_it_shows(doombc, change):
    view = await doombc.ask(act_panel_queries.panel, await fight(doombc, STATS, "Knife", "Bolter"), by=ADA)
    await doombc.do(change)
    with pytest.raises(Refusal, match="panel-outdated"):
        await doombc.do(AttackAsChosen(view.heading.panel, view.plan.choice), by=ADA)


async def test_one_who_cannot_attack_is_told_why(doombc):
    turn = await fight(doombc, STATS)
    assert "Fist" in text_of(await shown(doombc, turn))
    await doombc.do(AddGear("weapon", "Knife", "Ada"))
    await doombc.do(AddEffect("Ada", "stunned"))
    reply = await shown(doombc, turn)
    assert "Cannot attack: Stunned" in text_of(reply)
    assert reply.rows[-1][0].disabled


async def test_a_klo_panel_has_targets_weapons_and_modifiers_alone(klo):
    turn = await fight(klo, "Atak 5 WYT 6", "Dagger", "Long Sword", foe="WYT 6")
    reply = await shown(klo, turn)
    view = await klo.ask(act_panel_queries.panel, turn, by=ADA)
    assert [row.hint for row in reply.rows[:-1] if row.options] == ["Target", "Weapon", "Modifier"]
    assert posted(await klo.do(AttackAsChosen(view.heading.panel, view.plan.choice), by=ADA))[0].startswith(
        "Ada attacks Ogre. If it lands"
    )


async def test_autocomplete_puts_living_enemies_first(doombc):
    await fight(doombc, STATS)
    for name in ("Aardvark", "Abbot"):
        await doombc.new(name, STATS, npc=True)
    await doombc.do(EditSheet("Aardvark", status="dead"))

    async def order(by, attacker=None):
        return [name for name, _ in await doombc.ask(completion.targets, "", attacker, by=by)]

    assert await order(ADA) == ["Ogre", "Bor", "Abbot", "Ada", "Aardvark"]
    assert await order(GM, "Ogre") == ["Bor", "Ada", "Abbot", "Ogre", "Aardvark"]


async def test_one_click_parries_what_it_can_and_takes_the_rest(doombc):
    await fight(doombc, STATS, "Bolter", "Knife")
    await doombc.do(AddGear("weapon", "Sword", "Bor"))
    for weapon in ("Bolter", "Knife"):
        await doombc.attack("Bor", by=ADA, weapon=weapon, roll=23)
    lines = posted(await doombc.do(Answer("parry"), by=BOR, dice=[3, 4, 4]))
    assert "Parry passed" in lines[1]
    assert "Wounds lost" in lines[2]
    assert (await doombc.character("Bor")).waiting == ()


async def test_infamy_is_offered_while_a_point_would_help_and_a_doubled_pick_spends_one(doombc):
    turn = await fight(doombc, f"{STATS} Inf 30", "Knife")
    await doombc.damage("Ada", "30")
    assert "Infamy" in [button.label for button in (await shown(doombc, turn)).rows[-1]]
    assert "Boost" in options(await shown(doombc, turn), "Situation")
    view = await doombc.ask(others, turn, "infamy", by=ADA)
    heal = TakeOtherAction(view.heading.panel, next(each.key for each in view.actions if each.offer.choice == "heal"))
    await doombc.do(heal, by=ADA, dice=[4])
    with pytest.raises(Refusal, match="panel-used"):
        await doombc.do(heal, by=ADA)
    sheet = await doombc.sheet("Ada")
    assert (sheet.infamy, sheet.wounds) == (2, 900 - 26 + 4)


async def test_a_hordes_turn_is_one_tap_and_a_line_for_each_hit(doombc):
    await fight(doombc, STATS)
    await doombc.do(AddGear("weapon", "Lasgun", "Ogre"))
    await doombc.do(Spawn("Ogre", name="Mob", magnitude=40))
    turn = (await doombc.do(JoinFight("Mob 1", 99))).shown.tracker.turn
    view = await doombc.ask(act_panel_queries.panel, turn)
    assert [aim.target.name for aim in view.aims] == ["Bor", "Ada"]
    lines = posted(await doombc.do(AttackAsChosen(view.heading.panel, view.plan.choice), dice=[90] * 4))
    assert lines[1].startswith("Attack rolls passed: 0 of 4")
    assert lines[2:] == [f"• **{name}**: ⏳ awaits a reaction" for name in ("Bor", "Ada", "Bor", "Ada")]


async def test_again_does_not_follow_a_horde_that_has_broken(doombc):
    turn = await fight(doombc, STATS, "Knife")
    await doombc.do(Spawn("Ogre", name="Mob", magnitude=4))
    await doombc.attack("Mob 1", by=ADA, roll=99)
    await doombc.damage("Mob 1", "50", hits=3)
    with pytest.raises(Refusal, match="panel-outdated"):
        await doombc.do(AttackAgain(turn), by=ADA)
    assert "→ **Ogre**" in text_of(await shown(doombc, turn))
