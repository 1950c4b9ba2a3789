"""Over days of care the screen warns of what matters, and a rest tells each thing once."""

import pytest

from bot.render import characters
from bot.render.infirmary.screen import screen
from bot.render.kit.reply import Reader
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.characters.queries import sheet_view
from bot.service.infirmary.queries import Focus, infirmary
from bot.service.tables.requests import SetHouseRule
from rules.errors import Refusal
from rules.registry import order_of
from tests.support.table import ADA, BOR, GM, text_of, told


@pytest.fixture
async def party(doombc):
    await doombc.new("Ada", "T 35 W 40 Wounds 14 Skills: Dodge+0", by=ADA)
    await doombc.new("Bor", "T 40 I 45 Wounds 12 Medicae+10 Gear: Medkit", by=BOR)
    return doombc


async def drawn(table):
    return screen(Reader(), await table.ask(infirmary, Focus(), by=GM))


async def shown(table):
    return text_of(await drawn(table)).replace("\xa0", " ")


async def test_failed_tries_stand_beside_the_deadline(party):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    assert "tries" not in await shown(party)
    for _ in range(2):
        await party.do(Heal("Ada", medic="Bor", treat="limb", roll=90))
    assert "in **6 h** · failed tries: **2 of 3**" in await shown(party)
    assert "• **Ada**\n> ⏳" in told(await party.do(Rest(1)))


@pytest.mark.parametrize(
    ("change", "dying"),
    [
        (Give("Ada", order_of("hazard", kind="no_air")), True),
        (Give("Ada", order_of("hazard", kind="vacuum")), True),
        (Give("Ada", order_of("hazard", kind="cold")), False),
        (AddEffect("Ada", "deadly poison"), True),
    ],
)
async def test_one_in_peril_is_marked_as_dying(party, change, dying):
    await party.do(change)
    assert ("🔴 **Ada**" in await shown(party)) == dying


async def test_one_who_lies_senseless_in_the_cold_is_dying(party):
    await party.do(Give("Ada", order_of("hazard", kind="cold")))
    await party.do(AddEffect("Ada", "unconscious"))
    assert "🔴 **Ada**" in await shown(party)


async def test_a_ruined_limb_needs_amputation_only_while_it_may_fester(party):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    for _ in range(3):
        await party.do(Heal("Ada", medic="Bor", treat="limb", roll=90))
    assert "🩹 Amputation" in await shown(party)
    party.service.source = lambda sides: 7
    assert "**Ada** · Ended: Risk of festering (Left arm)" in told(await party.do(Rest(72)))
    assert "🟢 **Ada**" in await shown(party)


@pytest.mark.parametrize(("location", "limbs"), [("left_leg", 1), (None, 4)])
async def test_a_rot_infection_can_be_cut_off_by_a_pick(party, location, limbs):
    await party.do(AddEffect("Ada", "rot infection, can be cut off", location=location))
    assert sum("Amputation" in label for label in (await drawn(party)).rows[0].options.values()) == limbs


@pytest.mark.parametrize("drug", ["plumbata", "smelling salt", "spur"])
async def test_a_drug_does_not_tell_a_hidden_toughness(doombc, drug):
    await doombc.new("Boss", "T 57 W 44 Wounds 20", npc=True)
    if drug == "smelling salt":
        await doombc.do(AddEffect("Boss", "fatigue", level=7))
    result = await doombc.do(AddEffect("Boss", drug, rolled="1 1" if drug == "spur" else None))
    if drug == "spur":
        result = await doombc.do(Rest(0.05, target="Boss"))
    assert (await doombc.sheet("Boss")).level("fatigue") == (9 if drug == "spur" else 5)
    sheet = text_of(characters.sheet(Reader(), await doombc.ask(sheet_view, "Boss", by=ADA)))
    for text in (told(result), sheet):
        assert "Fatigue" in text
        assert "Fatigue 5" not in text
        assert "Fatigue 9" not in text


async def test_a_serious_disease_is_worded(party):
    assert "(physical tests, mental tests, 0 of" in told(await party.do(AddEffect("Ada", "serious disease")))


@pytest.mark.parametrize(
    ("typed", "kind"),
    [("гниль", "nurgles_rot"), ("серьезная болезнь", "serious_disease"), ("Stimm / Стимм", "stimm")],
)
async def test_names_as_they_are_typed(party, typed, kind):
    await party.do(AddEffect("Ada", typed))
    assert (await party.sheet("Ada")).has(kind)


async def test_a_later_word_of_a_name_tells_who_is_meant(party):
    await party.new("Культист Фанатик", "T 45 Wounds 12")
    with pytest.raises(Refusal) as refused:
        await party.do(AddEffect("фанатик", "stimm"))
    assert refused.value.facts["suggestion"] == "Культист Фанатик"


async def test_the_outcome_of_a_rest_has_nothing_that_has_ended(party):
    await party.do(AddEffect("Ada", "spur"))
    await party.do(AddEffect("Bor", "tranq", roll=60))
    outcome = told(await party.do(Rest(24))).partition("By the end")[2]
    assert "• **Ada**: Ended: Fatigue" in outcome
    assert "Tranq sleep" not in outcome


async def test_plumbata_tells_no_return_where_nothing_was_lost(party):
    assert "Toughness" not in told(await party.do(AddEffect("Ada", "plumbata")))


async def test_a_cure_of_gangrene_with_no_place_tells_that_a_limb_is_owed(party):
    await party.do(AddEffect("Ada", "gangrene"))
    assert "The cure costs the limb" in told(await party.do(Heal("Ada", treat="gangrene")))


async def test_the_deadline_of_an_infection_is_a_sentence(party):
    await party.do(AddEffect("Ada", "Nurgle's Rot by fluids", roll=90))
    assert "⏳ Fresh Rot infection spreads in **15 s**" in await shown(party)


@pytest.mark.parametrize(("damage", "warned"), [(4, False), (5, True)])
async def test_an_operation_whose_d10_could_be_critical_is_marked(party, damage, warned):
    await party.do(SetHouseRule("apothecarion", "2"))
    await party.do(AddEffect("Ada", "lost arm", location="left_arm"))
    await party.damage("Ada", f"{damage} I unsoakable")
    assert ("⚠️ Fit a bionic: a failure may maim or kill" in await shown(party)) == warned
    picks = [label for label in (await drawn(party)).rows[0].options.values() if "Fit a bionic" in label]
    assert {label.startswith("⚠️") for label in picks} == {warned}


async def test_a_cure_is_never_counted_past_its_end(party):
    await party.do(AddEffect("Ada", "deadly disease", terms="5 DoS"))
    assert "5 of 5 DoS" in told(await party.do(Heal("Ada", medic="Bor", treat="disease", roll=2)))


class TestTheMedicOfARest:
    @pytest.fixture
    async def ill(self, party):
        await party.do(AddEffect("Ada", "radiation sickness"))
        party.service.source = lambda sides: 5
        return party

    @pytest.mark.parametrize(("kind", "degrees"), [("bed", 5), ("rest", 3), ("active", 1)])
    async def test_tests_once_a_day_by_the_kind_of_rest(self, ill, kind, degrees):
        """I 45, +10 skill, +20 medkit and -30 make 45 in bed."""
        result = await ill.do(Rest(48, kind, medic="Bor"))
        assert (await ill.sheet("Ada")).of_kind("radiation_sickness")[0].count("cure") == 2 * degrees
        assert "No further test" not in told(result)

    async def test_cures(self, ill):
        """The fourth test, after three days, brings the twentieth DoS."""
        assert "`3 days` **Ada** · Ended: Radiation sickness" in told(await ill.do(Rest(168, "bed", medic="Bor")))
        assert (await ill.sheet("Ada")).value("T") == 35

    async def test_does_not_repeat_the_test_of_the_day(self, ill):
        await ill.do(Heal("Ada", medic="Bor", treat="disease", roll=90))
        await ill.do(Rest(24, "bed", medic="Bor"))
        assert (await ill.sheet("Ada")).of_kind("radiation_sickness")[0].count("cure") == 0

    async def test_leaves_a_disease_that_needs_an_apothecarion(self, party):
        await party.do(AddEffect("Ada", "Nurgle's Rot"))
        party.service.source = lambda sides: 1
        await party.do(Rest(48, "bed", medic="Bor"))
        assert (await party.sheet("Ada")).of_kind("nurgles_rot")[0].count("cure") == 0
