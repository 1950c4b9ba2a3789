"""A table's own game, as a GM plays it: names as they are typed, refused forms, and `klo`'s rests and corrections."""

import pytest

from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.service.act_panel.other_actions import other_actions
from bot.service.care.requests import AddEffect, RemoveEffect, Rest
from bot.service.characters.requests import DeleteSheet
from bot.service.corrections.requests import Adjust, KeepTheRest
from bot.service.fights.requests import StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.own_effects.requests import WriteEffect
from bot.service.rest.requests import ResumeRest
from bot.service.sheet_panel.queries import effects_panel
from bot.service.tables.requests import SetHouseRule, Setup
from rules.effects.notation import fields
from rules.errors import Refusal
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, PlayTable, read, told


async def test_a_slip_is_not_taken_for_the_start_of_a_name_of_two_words(doombc):
    await doombc.new("Ada", "Wounds 12")
    with pytest.raises(Refusal) as caught:
        await doombc.do(AddGear("weapon", "Boltr", "Ada"))
    assert (caught.value.code, caught.value.facts["suggestion"]) == ("name-near", "Bolter")
    for typed in ("bolt r", "boltrev"):
        assert "Bolt Revolver" in read(await doombc.do(AddGear("weapon", typed, "Ada")))
        await doombc.do(Undo())


@pytest.mark.parametrize("typed", ["порча", "blight", "Порча / Blight", "BLIGHT, prone"])
async def test_an_effect_is_removed_by_any_name_that_adds_it(doombc, typed):
    await doombc.new("Ada", "Wounds 12")
    await doombc.do(AddToLibrary("effect", "Порча / Blight", "tests-10"))
    await doombc.do(AddEffect("Ada", "blight"))
    await doombc.do(AddEffect("Ada", "prone"))
    await doombc.do(RemoveEffect("Ada", typed))
    assert [each.kind for each in (await doombc.sheet("Ada")).effects] == ([] if "prone" in typed else ["prone"])


async def test_a_refused_form_names_each_field_and_quotes_only_what_was_typed(doombc):
    line = fields.line_of({"each_turn": "1к5 урна", "every": "8 часв: 1 усталость", "then": "лечение"})
    with pytest.raises(Refusal) as caught:
        await doombc.do(WriteEffect("Порча", "events", line))
    (card,) = errors.refused(Reader("ru"), caught.value, "").cards
    quoted = [row[2:] for row in card.text.splitlines() if row.startswith("> ")]
    assert quoted == ["1к5 ▸урна", "▸8 часв: 1 усталость", "▸лечение"]
    assert "**В конце своего хода**" in card.text


async def test_a_rest_stops_before_a_poison_makes_a_wound_mortal(klo):
    await klo.new("Kael", "WYT 6")
    await klo.do(AddToLibrary("effect", "Jad", "every 4 hours: S+0 ignores armour"))
    await klo.do(AddEffect("Kael", "Jad"))
    # Medium wounds mark boxes 4, 7, 10 and 13, so the fourth, after 16 hours, is mortal.
    stopped = await klo.do(Rest(18))
    assert (await klo.sheet("Kael")).box == 10
    assert "mortally wounded within a minute: Jad" in read(stopped)
    await klo.do(ResumeRest(stopped.shown.entry.number))
    assert (await klo.sheet("Kael")).box == 13


async def test_keep_the_rest_heals_again_by_the_same_dice(klo):
    await klo.do(SetHouseRule("healing", "k3"))
    await klo.new("Kael", "WYT 6")
    hit = await klo.damage("Kael", "S+0 ignores armour")
    await klo.do(Rest(24), dice=[2])
    assert (await klo.sheet("Kael")).box == 4 - 2
    asked = await klo.do(Adjust(hit.shown.entry.number, 0, Adjustment(damage="C+0 ignores armour")))
    await klo.do(KeepTheRest(asked.keep.question))
    assert (await klo.sheet("Kael")).box == 7 - 2


@pytest.mark.parametrize(("rule", "name"), [("types", "ogień"), ("attributes", "Siła")])
async def test_undo_brings_back_no_name_that_the_table_has_dropped(klo, rule, name):
    await klo.do(SetHouseRule("types", "ogień"))
    await klo.do(SetHouseRule("attributes", "Siła"))
    await klo.new("Kael", "WYT 6 Siła 4", weapon="Kula: S+21 ogień")
    deleted = (await klo.do(DeleteSheet("Kael"))).shown.entry.number
    await klo.do(SetHouseRule(rule, "off"))
    with refused("own-name-dropped"):
        await klo.do(Undo(deleted))
    await klo.do(SetHouseRule(rule, name))
    await klo.do(Undo(deleted))
    assert (await klo.sheet("Kael")).attributes == {"Siła": 4}


async def test_a_miss_settles_an_attack_that_awaits_approval(klo):
    await klo.do(SetHouseRule("approval", "on"))
    await klo.new("Kael", "WYT 6", by=ADA, weapon="Miecz: S+21")
    await klo.new("Bor", "WYT 6", by=BOR)
    attack = await klo.attack("Bor", attacker="Kael", by=ADA)
    assert attack.shown.entry.mark.status == "pending"
    missed = await klo.do(Adjust(attack.shown.entry.number, 0, Adjustment(missed=True)))
    assert (missed.shown.entry.mark, (await klo.sheet("Bor")).box) == (None, 0)


async def test_a_house_rules_value_is_confirmed_in_the_tables_language(service):
    table = PlayTable(service)
    await table.do(Setup("klo", language="pl"))
    assert "**obniżają klasę**" in read(await table.do(SetHouseRule("negative_points", "lower")))
    assert "**open**" in read(await table.do(SetHouseRule("types", "open")))
    assert "**wył.**" in read(await table.do(SetHouseRule("types", "off")))


async def test_the_panels_offer_a_horde_only_the_effects_that_it_can_take(doombc):
    await doombc.do(AddToLibrary("effect", "Haste", "A+10"))
    await doombc.do(AddToLibrary("effect", "Venom", "each turn: 1 Fatigue"))
    await doombc.new("Mob", "Magnitude 20", npc=True)
    await doombc.do(StartFight())
    offered = await doombc.ask(lambda access: other_actions(access, [access.one("Mob")], "own_effect"))
    assert [each.offer.deed.kind for each in offered] == ["Haste"]
    listed = (await doombc.ask(effects_panel, (await doombc.character("Mob")).id)).offered
    assert {"Haste", "Frenzy", "Pinned"} <= set(listed)
    assert not {"Venom", "Bleeding", "Stunned"} & set(listed)


async def test_an_inflicted_effect_that_acts_at_once_is_named_as_it_comes_and_goes(klo):
    await klo.do(AddToLibrary("effect", "Iskra", "at once: L+5 ignores armour"))
    await klo.new("Ada", "WYT 3", weapon="L+9 Inflicts(Iskra)")
    await klo.new("Bor", "WYT 3")
    result = told(await klo.attack("Bor", attacker="Ada"))
    assert "▸ Iskra\n" in result
    assert "Ended: Iskra" in result
