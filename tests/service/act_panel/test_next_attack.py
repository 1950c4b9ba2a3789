"""What the next attack takes over from the last, and whom the bot picks unasked."""

import pytest

from bot.render import act_panel, report
from bot.render.corrections.adjust import adjust, attack_form
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reader
from bot.service.act_panel import queries as act_panel_queries
from bot.service.act_panel.requests import AttackAgain, Choice
from bot.service.characters.requests import DeleteSheet, EditSheet, Spawn, Verdict
from bot.service.corrections.queries import adjust_panel
from bot.service.fights.queries import lineup
from bot.service.fights.requests import EndFight, JoinFight, LeaveFight, PickFighters, StartFight
from bot.service.gear.requests import AddGear, RemoveGear
from bot.service.report.needs import aid_choices
from tests.support.refusals import refused
from tests.support.table import ADA, read

STATS = "WS 40 BS 50 S 40 T 40 A 30 Wounds 900"


async def start(table, enemies="Ogre, Troll"):
    """Returns the turn, which is Ada's."""
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    return (await table.do(JoinFight(enemies, 1))).shown.tracker.turn


async def lay(table, stats, *weapons):
    await table.new("Ada", stats, by=ADA)
    for weapon in weapons:
        await table.do(AddGear("weapon", weapon, "Ada"))
    for name in ("Ogre", "Troll"):
        await table.new(name, stats, npc=True)
    return await start(table)


async def offered(table, turn, wanted=None):
    return await table.ask(act_panel_queries.panel, turn, wanted, by=ADA)


def attack_button(view):
    return act_panel.panel(Reader(), view).rows[-1][0]


async def test_circumstances_do_not_follow_into_the_next_fight(doombc):
    turn = await lay(doombc, STATS, "Bolter")
    await doombc.attack("Ogre", by=ADA, cover=8, range="long", roll=95)
    assert (await offered(doombc, turn)).plan.choice.circumstances == ("range=long", "cover=8")
    await doombc.do(EndFight())
    turn = await start(doombc)
    assert (await offered(doombc, turn)).plan.choice.circumstances == ()
    assert "rolled 90 against 60" in read(await doombc.do(AttackAgain(turn), by=ADA, dice=[90]))


@pytest.mark.parametrize("change", [EditSheet("Ogre", status="dead"), RemoveGear("weapon", "Bolter", "Ada")])
async def test_circumstances_do_not_pass_to_a_target_or_weapon_that_takes_the_place_of_theirs(doombc, change):
    turn = await lay(doombc, STATS, "Frag", "Bolter")
    await doombc.attack("Ogre", by=ADA, weapon="Bolter", cover=8, range="long", roll=95)
    held = (await offered(doombc, turn)).plan.choice
    await doombc.do(change)
    for wanted in (None, held):
        assert (await offered(doombc, turn, wanted)).plan.choice.circumstances == ()


@pytest.mark.parametrize("first", [{"mode": "charge"}, {"situation": "reckless"}])
async def test_a_second_charge_is_a_standard_attack(doombc, first):
    turn = await lay(doombc, STATS, "Sword")
    await doombc.attack("Ogre", by=ADA, roll=99, **first)
    assert "rolled 90 against 50" in read(await doombc.do(AttackAgain(turn), by=ADA, dice=[90]))


@pytest.mark.parametrize("verdict", [False, True])
async def test_in_klo_the_next_enemy_follows_one_who_is_down(klo, verdict):
    turn = await lay(klo, "WYT 6", "Ś+0")
    blow = await klo.attack("Ogre", by=ADA)
    if verdict:
        await klo.do(Verdict(blow.shown.entry.number, (await klo.character("Ogre")).id, "unconscious"))
    with refused("panel-outdated"):
        await klo.do(AttackAgain(turn), by=ADA)
    assert attack_button(await offered(klo, turn)).label == "Attack Troll"
    named = Choice(((await klo.character("Ogre")).id,))
    assert attack_button(await offered(klo, turn, named)).label == "Attack Ogre"


async def test_neither_a_broken_horde_nor_a_bystander_is_picked(doombc):
    turn = await lay(doombc, STATS, "Knife")
    await doombc.do(Spawn("Ogre", name="Mob", magnitude=4))
    await doombc.damage("Mob 1", "50", hits=3)
    await doombc.do(EditSheet("Ogre", status="dead"))
    await doombc.do(LeaveFight("Troll"))
    assert attack_button(await offered(doombc, turn)).disabled
    await doombc.do(DeleteSheet("Ogre"))
    await doombc.do(DeleteSheet("Troll"))
    assert attack_button(await offered(doombc, turn)).disabled


async def test_the_button_holds_more_targets_than_its_id_and_label_can_spell(doombc):
    turn = await lay(doombc, STATS, "Frag")
    await doombc.do(Spawn("Ogre", 40, "Imp"))
    imps = [(await doombc.character(f"Imp {number}")).id for number in range(1, 41)]
    view = await offered(doombc, turn, Choice(tuple(imps[:20])))
    button = attack_button(view)
    assert button.label == "Attack Imp 1-20"
    assert act_panel.AttackAsShown.from_id(button.action.id).choice(view.plan.choice) == view.plan.choice
    other = await offered(doombc, turn, Choice(tuple(imps[1::2])))
    assert attack_button(other).label == "Attack 20 targets"
    with refused("panel-behind"):
        button.action.choice(other.plan.choice)


async def test_every_attacker_of_a_large_volley_is_in_a_form_that_says_whom_it_lists(doombc):
    await doombc.new("Ada", STATS, by=ADA)
    await doombc.new("Imp", STATS, npc=True, weapon="Knife")
    await doombc.do(Spawn("Imp", 26))
    volley = await doombc.attack("Ada", attacker="Imp 1-26", dice=[90] * 26)
    view = await doombc.ask(adjust_panel, volley.shown.entry.number, None)
    (further,) = adjust(Reader(), view).rows[1]
    first, last = (attack_form(Reader(), view, start).fields[0] for start in (0, further.action.start))
    assert (first.label, len(first.options)) == ("Whose roll (1–25 of 26)", 25)
    assert (last.label, list(last.options.values())) == ("Whose roll (26–26 of 26)", ["Imp 26: 90"])


async def test_the_pages_of_a_menu_list_every_medic(doombc):
    await doombc.new("Ada", "Wounds 5/9", by=ADA)
    await doombc.do(Spawn("Ada", 30, "Imp"))
    await doombc.do(StartFight("Ada"))
    ended = await doombc.do(EndFight())
    choices = await doombc.ask(aid_choices, ended.shown.entry.number, None)
    first = report.aid(Reader(), choices).rows[0]
    second = report.aid(Reader(), choices, medics_from=first.action.start).rows[0]
    assert first.options[MORE] == "More (7) ▶"
    assert {*first.options, *second.options} == {*map(str, choices.medics), MORE}
    assert len(choices.medics) == 31


async def test_a_fight_started_from_a_later_page_has_the_party_that_the_first_shows_ticked(doombc):
    await doombc.new("Ada", STATS, by=ADA)
    for number in range(25):
        await doombc.new(f"Foe {number}", "Wounds 5", npc=True)
    view = await doombc.ask(lineup, 1)
    await doombc.do(PickFighters(1, view.checksum, view.parties[0].members))
    _, fight, everyone = await doombc.state()
    assert [each.name for each in everyone if each.id in fight.members] == ["Ada", "Foe 24"]
