"""Free attacks and reactions for an ally are offered under the result that earns them."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service import views
from bot.service.act_panel.turn import last_attack
from bot.service.attacks.requests import Answer, Attack
from bot.service.characters.requests import EditSheet, NewSheet
from bot.service.corrections.requests import Adjust, KeepTheRest
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.follow_ups import queries
from bot.service.follow_ups.requests import TakeFollowUp
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from rules.doombc.checks import steps as checks
from rules.doombc.feature import Example
from rules.follow_ups import Offered
from rules.orders import Adjustment, Situation
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, number, read
from tests.support.twin_tables import Either, Line, twin_tables

SWORD = "Sword: melee 5 R"
"""With S 30 it deals 8, of which T 30 soaks 3."""
HIT = 25
MISS = 90


async def fight(table, ada="", ork="", weapon=SWORD, bor=None):
    """Everyone is open, and has WS 50 and 20 Wounds. Only the Ork and Ada are asked to react."""
    await table.new("Ada", f"WS 50 BS 50 A 50 Wounds 20 {ada}", by=ADA, weapon=weapon)
    if bor is not None:
        await table.new("Bor", f"WS 50 Wounds 20 {bor}", by=BOR, weapon=SWORD)
    for name in ("Ork", "Grot"):
        await table.new(name, f"WS 50 Wounds 20 {ork}", npc=True, weapon=SWORD)
        await table.do(EditSheet(name, visibility="open", react="never"))
    await table.do(StartFight())


def steps(result, kind):
    return [step for section in result.shown.entry.sections for step in section.steps if isinstance(step, kind)]


async def offered(table, result):
    """The labels of the follow-ups under a result, as it stands now."""
    entry = await table.ask(lambda access: views.public_view(access.table, access.table.entry(number(result))))
    shown = views.Shown(table=1, rules="doombc", language="en", entry=entry)
    rows = [row for row in message.message(Reader(), shown).rows if isinstance(row, list)]
    return [button.label for row in rows for button in row if button.action.tag().startswith("follow")]


async def take(table, result, key, by=ADA, dice=None, target=None):
    own = await table.ask(queries.own_offers, number(result))
    offer = next(each for each in own.offers if each.label.key == key)
    aimed = target and (await table.character(target)).id
    return await table.do(TakeFollowUp(number(result), offer.character, offer.number, aimed), by, dice)


async def parry(table, roll=45, attacker="Ork"):
    await table.attack("Ada", attacker=attacker, dice=[HIT])
    return await table.do(Answer("parry"), ADA, [roll])


async def test_a_passed_parry_offers_one_counter_attack_at_minus_ten(doombc):
    await fight(doombc, "Counter Attack, Step Aside")
    parried = await parry(doombc)
    assert await offered(doombc, parried) == ["Counter Attack"]
    countered = await take(doombc, parried, "counter_attack", dice=[HIT])
    assert steps(countered, checks.Tested)[0].target == 40
    assert (await doombc.sheet("Ork")).wounds == 15
    assert [each.entry.number for each in countered.outdated] == [number(parried)]
    assert await offered(doombc, parried) == []
    assert await offered(doombc, await parry(doombc, attacker="Grot")) == []


async def test_a_failed_parry_and_a_dodge_offer_nothing(doombc):
    await fight(doombc, "Counter Attack, Step Aside")
    assert await offered(doombc, await parry(doombc, MISS)) == []
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    assert await offered(doombc, await doombc.do(Answer("dodge"), ADA, [25])) == []


async def test_the_counter_comes_back_with_the_characters_own_turn(doombc):
    await fight(doombc, "Counter Attack")
    await take(doombc, await parry(doombc), "counter_attack", dice=[MISS])
    for _ in range(3):
        await doombc.do(NextTurn())
    assert await offered(doombc, await parry(doombc)) == ["Counter Attack"]


async def test_an_offer_is_for_its_owner_or_a_gm_and_for_one_use(doombc):
    await fight(doombc, "Counter Attack", bor="")
    parried = await parry(doombc)
    request = TakeFollowUp(number(parried), (await doombc.character("Ada")).id, 1)
    with refused("not-yours"):
        await doombc.do(request, BOR)
    await doombc.do(request, GM, [MISS])
    with refused("follow-up-gone"):
        await doombc.do(request, ADA)


async def test_an_offer_goes_with_the_turn_and_undo_brings_it_back(doombc):
    await fight(doombc, "Counter Attack")
    parried = await parry(doombc)
    passed = await doombc.do(NextTurn())
    assert number(parried) in [each.entry.number for each in passed.outdated]
    assert await offered(doombc, parried) == []
    await doombc.do(Undo(number(passed)))
    before = await doombc.state()
    countered = await take(doombc, parried, "counter_attack", dice=[HIT])
    await doombc.do(Undo(number(countered)))
    assert await doombc.state() == before
    assert await offered(doombc, parried) == ["Counter Attack"]


async def test_an_offer_goes_when_its_target_dies(doombc):
    await fight(doombc, "Counter Attack")
    parried = await parry(doombc)
    killed = await doombc.damage("Ork", "90 R")
    assert number(parried) in [each.entry.number for each in killed.outdated]
    assert await offered(doombc, parried) == []


async def test_a_free_attack_is_not_what_again_repeats(doombc):
    await fight(doombc, "Counter Attack")
    own = await doombc.attack("Grot", by=ADA, dice=[MISS], mode="guarded")
    await take(doombc, await parry(doombc), "counter_attack", dice=[MISS])
    last = await doombc.ask(lambda access: last_attack(access, [access.one("Ada")]))
    assert last.number == number(own)
    assert (await doombc.sheet("Ada")).stance == ("guarded",)


async def test_a_riposte_uses_the_other_weapon_and_shares_the_one_counter(doombc):
    await fight(doombc, "Counter Attack, Riposte")
    await doombc.do(AddGear("weapon", "Dirk: melee 2 R", "Ada"), ADA)
    await doombc.do(EditSheet("Ork", react="auto"))
    parried = await parry(doombc)
    assert await offered(doombc, parried) == ["Counter Attack", "Riposte"]
    result = await take(doombc, parried, "riposte", dice=[HIT, MISS])
    attack, evasion = steps(result, checks.Tested)
    assert attack.target == 50
    assert -20 in [figure.value for figure in evasion.modifiers]
    assert (await doombc.sheet("Ork")).wounds == 18
    assert await offered(doombc, parried) == []


@pytest.mark.parametrize(
    ("talent", "second", "labels"),
    [
        ("", "Maul: melee 2 I Bl -1", []),
        ("Two Weapon Wielder (Melee)", "Autopistol", []),
        ("Two Weapon Wielder (Ranged)", "Autopistol", ["Riposte"]),
        ("Two Weapon Wielder (Ranged)", "Lasgun", []),
    ],
)
async def test_what_a_riposte_can_be_made_with(doombc, talent, second, labels):
    await fight(doombc, f"Talents: Riposte, {talent}")
    await doombc.do(AddGear("weapon", second, "Ada"), ADA)
    assert await offered(doombc, await parry(doombc)) == labels


async def test_dueling_improves_the_parry_the_counter_and_the_attack_after_it(doombc):
    await fight(doombc, "Counter Attack", weapon=f"{SWORD} Dueling")
    parried = await parry(doombc, 35)
    assert steps(parried, checks.Tested)[0].target == 50 + 10
    results = [await take(doombc, parried, "counter_attack", dice=[HIT])]
    results.append(await doombc.attack("Ork", by=ADA, dice=[MISS]))
    results.append(await doombc.attack("Ork", by=ADA, dice=[MISS], situation="one on one"))
    assert [steps(each, checks.Tested)[0].target for each in results] == [50, 70, 65]


async def test_tenacity_repeats_a_miss_once_in_the_same_mode(doombc):
    await fight(doombc, "Tenacity")
    missed = await doombc.attack("Ork", by=ADA, dice=[MISS], mode="charge", aim="half", called="head")
    again = await take(doombc, missed, "tenacity", dice=[MISS])
    assert steps(again, checks.Tested)[0].target == 50 + 20 - 20
    assert await offered(doombc, missed) == await offered(doombc, again) == []


@pytest.mark.parametrize(("weapon", "labels"), [("Sword", ["Tenacity"]), ("Fist", [])])
async def test_an_offer_does_not_pass_to_a_weapon_that_takes_the_place_of_its_own(doombc, weapon, labels):
    await fight(doombc, "Tenacity")
    missed = await doombc.attack("Ork", by=ADA, weapon=weapon, dice=[MISS])
    await doombc.do(AddGear("weapon", "Chainsword", "Ada"))
    assert await offered(doombc, missed) == labels


async def test_tenacity_follows_a_blow_that_was_evaded_later(doombc):
    await fight(doombc, ork="Tenacity")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    assert await offered(doombc, waits) == []
    assert await offered(doombc, await doombc.do(Answer("dodge"), ADA, [25])) == ["Tenacity"]


@pytest.mark.parametrize(
    ("ork", "mode", "roll", "labels"),
    [("AP 9", None, HIT, ["Tenacity"]), ("", None, HIT, []), ("", "swift", MISS, [])],
    ids=["soaked", "wounded", "not single"],
)
async def test_what_tenacity_follows(doombc, ork, mode, roll, labels):
    await fight(doombc, "Tenacity", ork)
    assert await offered(doombc, await doombc.attack("Ork", by=ADA, dice=[roll], mode=mode)) == labels


async def test_tenacity_is_only_for_the_turns_only_attack(doombc):
    await fight(doombc, "Tenacity")
    first = await doombc.attack("Ork", by=ADA, dice=[MISS])
    second = await doombc.attack("Ork", by=ADA, dice=[MISS])
    assert await offered(doombc, first) == await offered(doombc, second) == []


async def test_furious_assault_is_a_second_attack_and_so_ends_tenacity(doombc):
    await fight(doombc, "Tenacity, Furious Assault", "AP 9")
    first = await doombc.attack("Ork", by=ADA, dice=[HIT], mode="all_out")
    assert set(await offered(doombc, first)) == {"Tenacity", "Furious Assault"}
    second = await take(doombc, first, "furious_assault", dice=[HIT])
    assert await offered(doombc, first) == await offered(doombc, second) == []


async def test_a_blow_that_is_dodged_after_furious_assault_earns_no_tenacity(doombc):
    await fight(doombc, ork="Tenacity, Furious Assault")
    first = await doombc.attack("Ada", attacker="Ork", dice=[HIT], mode="all_out")
    await take(doombc, first, "furious_assault", by=GM, dice=[100])
    assert await offered(doombc, await doombc.do(Answer("dodge"), ADA, [25])) == []


async def test_a_feint_is_no_attack_for_tenacity(doombc):
    await fight(doombc, "Tenacity")
    lost = await doombc.attack("Ork", by=ADA, dice=[MISS, HIT], manoeuvre="feint")
    assert await offered(doombc, lost) == []
    assert await offered(doombc, await doombc.attack("Ork", by=ADA, dice=[MISS])) == ["Tenacity"]


@pytest.mark.parametrize(("roll", "labels"), [(75, []), (76, ["Counter Attack"])])
async def test_a_weapon_that_a_power_field_breaks_cannot_counter(doombc, roll, labels):
    await fight(doombc, "Counter Attack")
    await doombc.do(AddGear("weapon", "Cutter: melee 5 R Power Field", "Ork"))
    await doombc.attack("Ada", attacker="Ork", weapon="Cutter", dice=[HIT])
    assert await offered(doombc, await doombc.do(Answer("parry"), ADA, [45, roll])) == labels


@pytest.mark.parametrize(("roll", "labels"), [(75, []), (76, ["Tenacity"])])
async def test_a_weapon_that_a_power_field_breaks_cannot_strike_again(doombc, roll, labels):
    await fight(doombc, ork="Tenacity")
    await doombc.do(AddGear("weapon", "Cutter: melee 5 R Power Field Defensive", "Ada"))
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    assert await offered(doombc, await doombc.do(Answer("parry"), ADA, [45, roll])) == labels


@pytest.mark.parametrize("more", ["", "Step Aside"])
async def test_furious_assault_costs_a_reaction_but_not_step_asides(doombc, more):
    await fight(doombc, f"Furious Assault {more}")
    assert await offered(doombc, await doombc.attack("Ork", by=ADA, dice=[HIT])) == []
    assert await offered(doombc, await doombc.attack("Ork", by=ADA, dice=[MISS], mode="all_out")) == []
    first = await doombc.attack("Ork", by=ADA, dice=[HIT], mode="all_out")
    second = await take(doombc, first, "furious_assault", dice=[HIT])
    assert steps(second, checks.Tested)[0].target == 80
    assert await offered(doombc, second) == []
    assert (await doombc.sheet("Ada")).reaction_spent == (not more)


async def test_cleave_strikes_a_picked_neighbour_and_does_not_chain(doombc):
    await fight(doombc, "Cleave", weapon="Axe: melee 60 R")
    await doombc.new("Boy", "Wounds 5", npc=True)
    felled = await doombc.attack("Ork", by=ADA, roll=HIT)
    ada = await doombc.character("Ada")
    assert list((await doombc.ask(queries.aiming, number(felled), ada.id, 1)).targets.values()) == ["Grot"]
    with refused("follow-up-target-gone"):
        await take(doombc, felled, "cleave", target="Ada")
    doombc.service.source = lambda sides: min(sides, HIT)
    second = await take(doombc, felled, "cleave", target="Grot")
    assert steps(second, checks.Tested)[0].target == 40
    assert (await doombc.sheet("Grot")).dead
    assert steps(second, Offered) == []


@pytest.mark.parametrize(
    ("damage", "wounds", "mode", "labels"),
    [(16, 1, None, ["Cleave"]), (15, 1, None, []), (16, 20, None, []), (16, 1, "swift", [])],
)
async def test_cleave_needs_sixteen_after_soak_and_a_foe_put_out(doombc, damage, wounds, mode, labels):
    await fight(doombc, "Cleave", weapon=f"Axe: melee {damage} R")
    await doombc.do(EditSheet("Ork", f"Wounds {wounds}"))
    assert await offered(doombc, await doombc.attack("Ork", by=ADA, roll=45, mode=mode)) == labels


async def test_players_are_not_told_which_offer_a_hidden_character_has(doombc):
    await fight(doombc, ork="Tenacity")
    await doombc.do(EditSheet("Ork", visibility="hidden"))
    missed = await doombc.attack("Ada", attacker="Ork", dice=[MISS])
    assert await offered(doombc, missed) == []
    assert [each.label.key for each in missed.offers.offers] == ["tenacity"]
    for reader, labels in ((GM, ["Follow up"]), (ADA, [])):
        copy = message.message(Reader(), await doombc.ask(details, number(missed), by=reader), copy=True)
        assert [button.label for row in copy.rows for button in row] == labels
    with refused("follow-up-not-yours"):
        await doombc.ask(queries.own_offers, number(missed), by=ADA)
    again = await take(doombc, missed, "tenacity", by=GM, dice=[MISS])
    assert "Tenacity" not in read(missed) + read(again)


@pytest.mark.parametrize(("ork", "earned"), [("AP 9", True), ("", False)])
async def test_a_gm_taps_what_rests_on_a_hidden_targets_figures(doombc, ork, earned):
    await fight(doombc, "Tenacity", ork)
    await doombc.do(EditSheet("Ork", visibility="hidden"))
    struck = await doombc.attack("Ork", by=ADA, dice=[HIT])
    assert await offered(doombc, struck) == ["Tenacity"]
    with refused("follow-up-in-doubt"):
        await take(doombc, struck, "tenacity")
    if earned:
        assert steps(await take(doombc, struck, "tenacity", by=GM, dice=[MISS]), checks.AttackRolled)
    else:
        with refused("follow-up-unearned"):
            await take(doombc, struck, "tenacity", by=GM)


async def test_a_hidden_npcs_parry_has_a_button_whatever_its_talents(doombc):
    await fight(doombc)
    await doombc.do(EditSheet("Grot", "Counter Attack"))
    for name in ("Ork", "Grot"):
        await doombc.do(EditSheet(name, "A 1", visibility="hidden", react="auto"))
    plain = await doombc.attack("Ork", by=ADA, dice=[HIT, 45])
    skilled = await doombc.attack("Grot", by=ADA, dice=[HIT, 45])
    assert await offered(doombc, plain) == await offered(doombc, skilled) == ["Follow up"]
    with refused("follow-up-none"):
        await doombc.ask(queries.own_offers, number(plain))
    await take(doombc, skilled, "counter_attack", by=GM, dice=[MISS])
    assert await offered(doombc, skilled) == []


async def test_a_bodyguard_parries_for_an_ally(doombc):
    await fight(doombc, bor="Bodyguard")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    await take(doombc, waits, "bodyguard", by=BOR, dice=[25])
    ada = await doombc.character("Ada")
    assert (ada.waiting, ada.sheet.wounds, ada.sheet.reaction_spent) == ((), 20, False)
    assert (await doombc.sheet("Bor")).reaction_spent
    assert await offered(doombc, await doombc.attack("Ada", attacker="Grot", dice=[HIT])) == []


async def test_the_ally_still_reacts_to_what_a_bodyguard_fails_to_parry(doombc):
    await fight(doombc, bor="Bodyguard, Step Aside")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    failed = await take(doombc, waits, "bodyguard", by=BOR, dice=[MISS])
    assert await offered(doombc, failed) == []
    await doombc.do(Answer("take"), ADA)
    assert (await doombc.sheet("Ada")).wounds == 15


async def test_a_bodyguards_moment_ends_with_the_allys_answer(doombc):
    await fight(doombc, bor="Bodyguard")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    await doombc.do(Answer("take"), ADA)
    assert await offered(doombc, waits) == []


async def test_a_fanatic_takes_what_the_ally_failed_to_evade(doombc):
    await fight(doombc, bor="Fanatic AP 2")
    assert await offered(doombc, await doombc.attack("Ada", attacker="Ork", dice=[HIT])) == []
    failed = await doombc.do(Answer("dodge"), ADA, [MISS])
    assert (await doombc.sheet("Ada")).wounds == 20
    before = await doombc.state()
    taken = await take(doombc, failed, "fanatic", by=BOR, dice=[])
    ada = await doombc.sheet("Ada")
    bor = await doombc.sheet("Bor")
    assert (ada.wounds, ada.reaction_spent, bor.wounds, bor.reaction_spent) == (20, True, 17, True)
    await doombc.do(Undo(number(taken)))
    assert await doombc.state() == before


async def test_a_fanatic_cannot_step_in_once_the_damage_is_known(doombc):
    await fight(doombc, bor="Fanatic")
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    failed = await doombc.do(Answer("dodge"), ADA, [MISS])
    landed = await doombc.do(Answer("take"), ADA, [])
    assert (await doombc.sheet("Ada")).wounds == 15
    assert await offered(doombc, failed) == await offered(doombc, landed) == []


async def test_no_hit_waits_for_a_fanatic_who_is_not_asked_to_react(doombc):
    await fight(doombc, bor="Fanatic")
    await doombc.do(EditSheet("Bor", react="auto"))
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    landed = await doombc.do(Answer("dodge"), ADA, [MISS])
    assert (await doombc.sheet("Ada")).wounds == 15
    assert await offered(doombc, landed) == ["Fanatic"]


async def dodge_by_six(table):
    await table.do(EditSheet("Ada", "A 90"))
    await table.attack("Ada", attacker="Ork", dice=[HIT])
    dodged = await table.do(Answer("dodge"), ADA, [35])
    assert steps(dodged, checks.Tested)[0].degrees == 6


async def test_a_dodge_of_one_hit_by_six_degrees_cancels_two_more(doombc):
    await fight(doombc)
    await dodge_by_six(doombc)
    left = []
    for _ in range(3):
        await doombc.attack("Ada", attacker="Ork", dice=[HIT])
        left.append((await doombc.sheet("Ada")).wounds)
    assert left == [20, 20, 15]


async def test_spare_degrees_are_only_for_that_foe_in_that_turn(doombc):
    await fight(doombc)
    await dodge_by_six(doombc)
    await doombc.attack("Ada", attacker="Grot", dice=[HIT])
    await doombc.do(EditSheet("Ada", react="never"))
    await doombc.do(NextTurn())
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    assert (await doombc.sheet("Ada")).wounds == 10


async def test_a_hit_that_is_harder_to_evade_costs_more_spare_degrees(doombc):
    await fight(doombc)
    await dodge_by_six(doombc)
    await doombc.attack("Ada", attacker="Ork", dice=[3])  # at -30 to evade, it takes all five
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    assert (await doombc.sheet("Ada")).wounds == 15


async def test_a_ruling_on_a_free_attack_pays_for_it_once(doombc):
    await fight(doombc, "Furious Assault")
    first = await doombc.attack("Ork", by=ADA, dice=[HIT], mode="all_out")
    second = await take(doombc, first, "furious_assault", dice=[HIT])
    await doombc.do(Adjust(number(second), None, Adjustment(damage="4")))
    assert (await doombc.sheet("Ork")).wounds == 20 - 5 - 1
    assert (await doombc.sheet("Ada")).reaction_spent
    assert await offered(doombc, first) == []


async def test_keep_the_rest_drops_a_counter_whose_parry_is_undone(doombc):
    await fight(doombc, "Counter Attack")
    parried = await parry(doombc)
    await take(doombc, parried, "counter_attack", dice=[HIT])
    caller = doombc.caller()
    await doombc.service.perform(caller, Undo(number(parried)))
    await doombc.do(KeepTheRest(caller.interaction_id))
    assert (await doombc.sheet("Ork")).wounds == 20


async def test_keep_the_rest_keeps_a_counter_and_a_fanatics_deed(doombc):
    await fight(doombc, "Counter Attack", bor="Fanatic")
    mistake = await doombc.damage("Ada, Bor, Ork", "4")
    await take(doombc, await parry(doombc), "counter_attack", dice=[HIT])
    await take(doombc, await doombc.attack("Ada", attacker="Grot", dice=[HIT]), "fanatic", by=BOR)
    caller = doombc.caller()
    await doombc.service.perform(caller, Undo(number(mistake)))
    await doombc.do(KeepTheRest(caller.interaction_id))
    assert [(await doombc.sheet(name)).wounds for name in ("Ada", "Bor", "Ork")] == [20, 15, 15]


async def test_outside_a_fight_an_offer_lasts_until_something_else_befalls_its_bearer(doombc):
    await fight(doombc, "Counter Attack")
    await doombc.do(EndFight())
    parried = await parry(doombc)
    assert await offered(doombc, parried) == ["Counter Attack"]
    await doombc.damage("Ada", "4")
    assert await offered(doombc, parried) == []


def test_the_odds_of_two_weapons_count_spare_degrees():
    example = Example("melee 5", target="A 70 WS 1", beside="melee 4", reacts=True, situation=Situation(modifier=-10))
    assert_exact(question_of(example))


async def test_players_cannot_tell_that_a_hidden_character_can_counter(tmp_path):
    boss = (NewSheet("Boss", f"WS 50 A 1 Wounds 20 {talent}", npc=True) for talent in ("Counter Attack", "Jaded"))
    script = [
        Line(NewSheet("Ada", "WS 50 Wounds 20"), ADA),
        Line(Either(*boss)),
        *(Line(AddGear("weapon", SWORD, name)) for name in ("Ada", "Boss")),
        Line(AddGear("weapon", "Dirk: melee 2 R", "Boss")),
        Line(StartFight(), die=5),
        Line(Attack("Boss"), ADA, d100=45),
        Line(lambda newest: TakeFollowUp(newest, 2, 1), ADA, refused="not-yours"),
        Line(NextTurn()),
    ]
    async with twin_tables(tmp_path, "doombc") as twins:
        await twins.play(script)


async def test_players_cannot_tell_that_a_gms_hidden_attacker_has_an_offer(tmp_path):
    boss = (NewSheet("Boss", f"WS 50 A 1 Wounds 20 {talent}", npc=True) for talent in ("Tenacity", "Jaded"))
    script = [
        Line(NewSheet("Ada", "WS 50 Wounds 20"), ADA),
        Line(Either(*boss)),
        Line(AddGear("weapon", SWORD, "Boss")),
        Line(StartFight(), die=5),
        Line(Attack("Ada", attacker="Boss"), d100=MISS),
        Line(NextTurn()),
    ]
    async with twin_tables(tmp_path, "doombc") as twins:
        await twins.play(script)


@pytest.mark.parametrize("wound_first", [True, False])
async def test_degrees_of_a_parry_buy_a_wound_or_cancel_a_hit_but_not_both(doombc, wound_first):
    await fight(doombc)
    await doombc.attack("Ada", attacker="Ork", weapon="Fist", dice=[HIT])
    parried = await doombc.do(Answer("parry"), ADA, [45])  # 3 DoS against 70
    if wound_first:
        await take(doombc, parried, "parry_wound")
    await doombc.attack("Ada", attacker="Ork", roll=HIT)
    assert (await doombc.sheet("Ada")).wounds == (15 if wound_first else 20)
    assert await offered(doombc, parried) == []


async def test_under_approval_a_gm_lets_a_bodyguard_step_in(doombc):
    await doombc.setup(approval="on")
    await fight(doombc, bor="Bodyguard")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    with refused("follow-up-needs-gm"):
        await take(doombc, waits, "bodyguard", by=BOR)
    await take(doombc, waits, "bodyguard", by=GM, dice=[25])
    assert (await doombc.character("Ada")).waiting == ()


async def test_keep_the_rest_keeps_a_hit_that_waited_for_a_fanatic_in_vain(doombc):
    await fight(doombc, bor="Fanatic")
    mistake = await doombc.damage("Ada, Bor", "4")
    await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    await doombc.do(Answer("dodge"), ADA, [MISS])
    await doombc.do(Answer("take"), ADA, [])
    caller = doombc.caller()
    await doombc.service.perform(caller, Undo(number(mistake)))
    await doombc.do(KeepTheRest(caller.interaction_id))
    assert [(await doombc.sheet(name)).wounds for name in ("Ada", "Bor")] == [15, 20]
