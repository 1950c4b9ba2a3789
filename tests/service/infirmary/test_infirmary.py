"""The infirmary's screen: who is on it, in what order, at what chance, and what a pick does."""

from fractions import Fraction

import pytest

from bot.render import characters
from bot.render.infirmary import actions
from bot.render.infirmary.patients import chance
from bot.render.infirmary.screen import screen
from bot.render.kit.reply import MENU_OPTIONS, Menu, Reader
from bot.render.kit.text import Words
from bot.service.care.requests import AddEffect, Give, RemoveEffect, Rest
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.fights.requests import EndFight, JoinFight, NextTurn, StartFight
from bot.service.infirmary.queries import Focus, infirmary
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.tables.requests import SetHouseRule
from cogs.infirmary import request_for
from rules.errors import Refusal
from rules.registry import order_of
from tests.support.table import ADA, BOR, GM, STRANGER, posted, text_of
from tests.support.terms import each_language

USUAL = Focus()


async def drawn(table, by=GM, focus=USUAL, reader=None):
    return screen(reader or Reader(), await table.ask(infirmary, focus, by=by))


def treatments(reply):
    return {label.replace("\xa0", " "): value for value, label in reply.rows[0].options.items()}


def lines(reply):
    return [line.removeprefix("> ").replace("\xa0", " ") for line in text_of(reply).splitlines()]


def picking(reply, label):
    value = next(value for text, value in treatments(reply).items() if text.startswith(label))
    return request_for(reply.rows[0].action, value)


async def names(table, by=GM):
    return list((await table.ask(infirmary, USUAL, by=by)).everyone.values())


@pytest.fixture
async def party(doombc):
    await doombc.new("Ada", "T 35 I 30 W 40 Wounds 14 Skills: Dodge+0", by=ADA)
    await doombc.new("Bor", "T 40 I 45 Wounds 12 Medicae+10 Gear: Medkit", by=BOR)
    return doombc


async def test_scars_and_stances_make_nobody_a_patient(party):
    for effect in ("scar", "prone", "frenzy", "Blessed"):
        await party.do(AddEffect("Ada", effect))
    assert lines(await drawn(party)) == ["Infirmary", "Nobody is hurt."]
    await party.do(Give("Ada", order_of("characteristic damage", characteristic="S", amount="7")))
    assert "⏱️ Recovery of characteristics: 7 h" in lines(await drawn(party))


async def test_the_most_urgent_come_first(doombc):
    for name in ("Tired", "Scratched", "Gashed", "Later", "Sooner", "Stump", "Bleeder", "Well", "Dead"):
        await doombc.new(name, f"T {20 if name == 'Sooner' else 40} Wounds 12", npc=False)
    await doombc.do(AddEffect("Tired", "fatigue"))
    await doombc.damage("Scratched", "1 I unsoakable")
    await doombc.damage("Gashed", "9 I unsoakable")
    await doombc.do(AddEffect("Later, Sooner", "useless arm", location="left_arm"))
    await doombc.do(AddEffect("Bleeder", "bleeding"))
    await doombc.do(AddEffect("Stump", "lost arm", location="left_arm"))
    await doombc.do(RemoveEffect("Stump", "bleeding"))
    await doombc.damage("Dead", "99 R unsoakable")
    assert await names(doombc) == ["Bleeder", "Sooner", "Later", "Stump", "Gashed", "Scratched", "Tired"]


async def test_a_deadline_is_shown_in_the_report_on_the_sheet_and_in_the_infirmary(party):
    """T.b 3 gives a useless arm 6 hours."""
    await party.do(StartFight())
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    deadline = "⏳ Useless arm (Left arm) is ruined for good in **{} h**"
    assert deadline.format(6) in "\n".join(posted(await party.do(EndFight())))
    await party.do(Rest(2))
    assert deadline.format(4) in lines(await drawn(party, by=BOR))
    assert deadline.format(4) in text_of(characters.sheet(Reader(), await party.ask(sheet_view, "Ada")))


async def test_a_player_sees_the_best_medic_and_rolls_for_their_own(party):
    """Bor has I 45, +10 and a medkit. Ada treats her own Bleeding at -30, untrained."""
    await party.do(AddEffect("Ada", "bleeding"))
    reply = await drawn(party, by=ADA)
    assert "🩹 Stop Bleeding: **Bor 65%** · tourniquet 95%" in lines(reply)
    assert "Ada · Stop Bleeding · Ada 5%" in treatments(reply)
    assert "Ada · Stop Bleeding · Bor 65%" in treatments(await drawn(party, by=BOR))
    assert treatments(await drawn(party, by=STRANGER)) == {}
    with pytest.raises(Refusal, match="not-yours"):
        await party.do(picking(await drawn(party, by=BOR), "Ada · Stop Bleeding"), ADA)


@pytest.mark.parametrize(
    ("gear", "label"),
    [
        ("Narthecium", "Cyr 70%"),
        ("Narthecium (Best.Q)", "Cyr 91%"),  # the better of two rolls fails 30 % of 30 %
        ("Medicae Mechadendrite", "Cyr 100%"),
    ],
)
async def test_the_chance_counts_the_medics_gear(party, gear, label):
    await party.new("Cyr", f"I 50 Wounds 9 Medicae+0 Gear: {gear}", npc=False)
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    reply = await drawn(party, focus=Focus(medic=(await party.character("Cyr")).id))
    assert list(treatments(reply)) == [f"Ada · Treat the injury (left arm) · {label}"]


async def test_one_who_cannot_act_is_no_medic(party):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    await party.do(AddEffect("Bor", "unconscious"))
    assert "🩹 Treat the injury: **Ada 10%**" in lines(await drawn(party))
    await party.do(AddEffect("Ada", "unconscious"))
    assert "🩹 Treat the injury: nobody can act" in lines(await drawn(party))


async def test_a_pick_rolls_once_and_can_be_undone(party):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    before = await party.state()
    pick = picking(await drawn(party, by=BOR), "Ada · Treat the injury")
    await party.do(pick, BOR, dice=[76])
    with pytest.raises(Refusal, match="aid-stale"):
        await party.do(pick, BOR)
    await party.do(picking(await drawn(party, by=BOR), "Ada · Treat the injury"), BOR, dice=[75, 4, 5])
    assert "Useless arm (Left arm) for 6 days" in lines(await drawn(party))
    await party.do(Undo())
    await party.do(Undo())
    assert await party.state() == before


async def test_surgery_waits_for_a_room_and_for_the_patients_consent(party):
    await party.do(AddEffect("Ada", "lost arm", location="left_arm"))
    without_a_room = await drawn(party, by=BOR)
    assert not [label for label in treatments(without_a_room) if "bionic" in label]
    assert "🩹 Fit a bionic: needs an operating room" in lines(without_a_room)
    assert "A GM picks the party's operating room" in text_of(without_a_room)
    await party.do(SetHouseRule("apothecarion", "2"))
    before = await party.sheet("Ada")
    pick = picking(await drawn(party, by=BOR), "Ada · Fit a bionic (left arm, Good.Q) · Bor 75%")
    result = await party.do(pick, BOR, dice=[60, 6])
    assert result.shown.entry.owner_asked == ADA
    assert await party.sheet("Ada") == before


@pytest.mark.parametrize(
    ("effect", "label"),
    [
        ("burning", "Put out the fire"),
        ("gangrene", "Cure Gangrene"),
        ("coma", "Wake from a coma"),
        ("radiation sickness", "Treat a disease"),
        ("lost leg", "Dress a stump"),
        ("lost leg", "Reattach a limb"),
        ("lost leg", "Cauterising (left leg, held down)"),
    ],
)
async def test_each_treatment_is_a_pick(party, effect, label):
    await party.do(SetHouseRule("apothecarion", "1"))
    on_a_limb = effect in ("gangrene", "lost leg")
    await party.do(AddEffect("Ada", effect, location="left_leg" if on_a_limb else None))
    before = await party.sheet("Ada")
    party.service.source = lambda sides: 1
    await party.do(picking(await drawn(party), f"Ada · {label}"))
    assert (await party.sheet("Ada")).effects != before.effects


async def test_a_hidden_npc_is_the_gms_alone_and_nobodys_best_medic(party):
    await party.new("Boss", "T 30 I 90 Wounds 20 Medicae+30", npc=True)
    await party.do(AddEffect("Boss", "bleeding"))
    await party.damage("Ada", "1 I unsoakable")
    assert await names(party) == ["Ada", "Boss"]
    assert await names(party, by=ADA) == ["Ada"]
    assert "🩹 First aid: **Bor 85%**" in lines(await drawn(party))
    boss = Focus(medic=(await party.character("Boss")).id)
    assert "Ada · First aid · Boss 95%" in treatments(await drawn(party, focus=boss))
    assert "Boss" not in str(await drawn(party, by=ADA, focus=boss))


async def test_an_open_npc_is_shown_to_players_and_treated_by_a_gm(party):
    await party.new("Guide", "T 30 Wounds 9", npc=True)
    await party.do(EditSheet("Guide", visibility="open"))
    await party.damage("Guide", "1 I unsoakable")
    reply = await drawn(party, by=BOR)
    assert "🩹 First aid: **Bor 85%**" in lines(reply)
    assert treatments(reply) == {}


async def test_klo_puts_the_poisoned_first_and_ends_the_poison_but_not_a_blessing(klo):
    await klo.do(AddToLibrary("effect", "Jad żmii", "every 4 hours: S+5 ignores armour"))
    await klo.do(AddToLibrary("effect", "Łaska", "every 4 hours: heal 1"))
    await klo.new("Ada", "WYT 6", by=ADA)
    await klo.new("Bor", "WYT 6", by=BOR)
    await klo.damage("Ada", "L+2")
    await klo.do(AddEffect("Ada, Bor", "Łaska"))
    await klo.do(AddEffect("Bor", "Jad żmii"))
    screen = await drawn(klo)
    assert "🔴 **Bor**" in text_of(screen)
    assert list(treatments(screen)) == ["Bor · End: Jad żmii", "Ada · Heal 1", "Ada · Heal fully"]
    await klo.do(picking(screen, "Bor · End: Jad żmii"))
    assert await klo.kinds("Bor") == ["Łaska"]
    assert await names(klo) == ["Ada"]


async def test_klo_heals_by_hand(klo):
    await klo.new("Ada", "Atak 5 Obrona 4 IN 9 WYT 6", by=ADA)
    await klo.damage("Ada", "C+2")
    await klo.do(AddEffect("Ada", "bleeding"))
    box = (await klo.sheet("Ada")).box
    assert list(treatments(await drawn(klo))) == ["Ada · End: Bleeding", "Ada · Heal 1", "Ada · Heal fully"]
    await klo.do(picking(await drawn(klo, by=ADA), "Ada · Heal 1"), ADA)
    assert (await klo.sheet("Ada")).box == box - 1 > 0
    for label in ("Ada · End: Bleeding", "Ada · Heal fully"):
        await klo.do(picking(await drawn(klo), label))
    assert await names(klo) == []


@each_language
async def test_fifty_patients_fit_a_message_and_can_all_be_reached(doombc, language):
    name = "W" * 28
    await doombc.new("Model", "T 30 Wounds 12", npc=True)
    await doombc.do(Spawn("Model", 50, name))
    await doombc.do(SetHouseRule("apothecarion", "1"))
    await doombc.damage(f"{name} 1-50", "5 I unsoakable")
    for effect, location in [("lost arm", "left_arm"), ("lost leg", "left_leg"), ("useless arm", "right_arm")]:
        await doombc.do(AddEffect(f"{name} 1-50", effect, location=location))
    model = (await doombc.character("Model")).id
    views = [await doombc.ask(infirmary, Focus(page, model)) for page in (0, 99)]
    assert [(view.focus.page, len(view.patients), len(view.everyone)) for view in views] == [(0, 6, 50), (8, 2, 50)]
    for embeds, limit in [(True, 4096), (False, 2000)]:
        reply = screen(Reader(language, embeds), views[0])
        assert len(text_of(reply)) <= limit
        assert text_of(reply).count(name) >= 6
        assert len(reply.rows) <= 5
        menus = [row for row in reply.rows if isinstance(row, Menu)]
        assert all(len(menu.options) <= MENU_OPTIONS and menu.action.id for menu in menus)
    reached = set()
    start = 0
    while True:
        menu = screen(Reader(language), views[0], ("treatment", start)).rows[0]
        reached |= {actions.Treatable.from_id(value) for value in menu.options if value.startswith("wk:")}
        if not (start := menu.action.following):
            break
    assert len(reached) == sum(len(patient.remedies) for patient in views[0].patients)


def test_a_chance_is_shown_whole():
    assert [chance(Words("en"), Fraction(n, 10_000)) for n in (500, 8775, 9910, 10_000)] == [
        "5%",
        "87.75%",
        "99.1%",
        "100%",
    ]


async def test_the_infirmary_knows_that_a_patient_has_attacked(doombc):
    await doombc.new("Ada", "Wounds 20", by=ADA, weapon="Knife")
    await doombc.new("Bor", "I 60 Wounds 20 Medicae+0", by=ADA)
    await doombc.do(StartFight("Ada"))
    await doombc.do(JoinFight("Ada", 50))
    await doombc.do(JoinFight("Bor", 1))
    await doombc.do(AddEffect("Ada", "bleeding"))

    async def chance():
        return (await doombc.ask(infirmary, Focus())).patients[0].remedies[0].best.chance

    assert await chance() == Fraction(60 - 10, 100)
    await doombc.attack("Bor", attacker="Ada", roll=95)
    await doombc.do(NextTurn(), dice=[10])
    assert await chance() == Fraction(60 - 30, 100)


async def test_a_sound_part_is_operated_on_by_picking_its_owner(party):
    await party.do(SetHouseRule("apothecarion", "2"))
    patients = (await drawn(party)).rows[1]
    ada = Focus(patient=next(int(value) for value, name in patients.options.items() if name == "Ada"))
    reply = await drawn(party, focus=ada)
    assert lines(reply)[-1] == "On a sound part of the body: amputation, fit a bionic"
    assert "Ada · Amputation (left arm) · Bor 65%" in treatments(reply)  # I 45, +10 skill, +20 medkit, -10
    await party.do(picking(reply, "Ada · Fit a bionic (head, eye, Good"), dice=[75, 6])
    assert [piece.name for piece in (await party.sheet("Ada")).equipment] == ["bionic_eye"]


async def test_what_gangrene_rules_out_is_not_called_possible(party):
    for effect in ("lost arm", "gangrene"):
        await party.do(AddEffect("Ada", effect, location="left_arm"))
    await party.damage("Bor", "1 unsoakable")
    assert "Also possible: cauterising" in lines(await drawn(party))


async def test_damage_that_a_drug_ignores_does_not_raise_the_sheets_maximum(party):
    await party.do(AddEffect("Ada", "Stimm"))
    await party.do(AddEffect("Ada", "Deadlock"), dice=[26, 7])  # T-10 is failed by one degree
    await party.do(AddEffect("Ada", "Slaught"))
    assert "A\xa0**60** ·" in text_of(characters.sheet(Reader(), await party.ask(sheet_view, "Ada")))


async def test_a_patient_who_is_up_is_offered_treatment_in_bed_where_the_disease_needs_it(party):
    await party.do(AddEffect("Ada", "deadly disease"))
    await party.do(Rest(1))
    await party.do(picking(await drawn(party, by=BOR), "Ada · Treat a disease (in bed) · Bor"), BOR, dice=[50])
    assert "disease_treated" in await party.kinds("Ada")
