import pytest

from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect, Heal
from bot.service.characters.requests import EditSheet
from bot.service.corrections.requests import Adjust, Apply, Reject
from bot.service.crits.requests import ResetRow, SetRow
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, read


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "BS 50 T 30 Wounds 20 AP 0/4/0/0 Soft", by=ADA, weapon="100m S/-/- 1d10+5 R")
    await doombc.new("Bor", "T 50 Wounds 20", by=BOR)
    return doombc


async def adjust(table, result, index=0, dice=(), **ruling):
    return await table.do(Adjust(result.shown.entry.number, index, Adjustment(**ruling)), dice=dice)


async def wounds(table):
    return [(await table.sheet(name)).wounds for name in ("Ada", "Bor")]


@pytest.mark.parametrize(
    ("ruling", "left", "shown"),
    [
        ({"target": "bor"}, [20, 12], "target Bor"),
        ({"damage": "1d10+7"}, [11, 20], "1d10+7 R Pen 1"),
        ({"damage": "1d10 E unsoakable"}, [12, 20], "unsoakable"),
        ({"location": "head"}, [10, 20], "location Head"),
        ({"cover": 5}, [18, 20], "cover 5"),
        ({"type": "I(Cr)"}, [10, 20], "Crushing"),
    ],
)
async def test_a_hit_is_resolved_again_with_the_same_dice(table, ruling, left, shown):
    hit = await table.damage("Ada", "1d10+5 R Pen 1", dice=[8])
    assert await wounds(table) == [13, 20]
    result = await adjust(table, hit, **ruling)
    assert await wounds(table) == left
    assert shown in read(result)
    assert result.outdated[0].entry.mark.status == "adjusted"
    with refused("entry-closed"):
        await adjust(table, hit, **ruling)


async def test_rulings_add_up_and_undo_steps_back_through_them(table):
    hit = await table.damage("Ada", "1d10+5 R", dice=[8])
    moved = await adjust(table, hit, target="Bor")
    covered = await adjust(table, moved, cover=2)
    back = await adjust(table, covered, target="Ada")
    seen = [await wounds(table)]
    for result in (back, covered, moved, hit):
        await table.do(Undo(result.shown.entry.number))
        seen.append(await wounds(table))
    assert seen == [[16, 20], [20, 14], [20, 12], [14, 20], [20, 20]]


async def test_adjusting_one_target_leaves_the_dice_of_the_others(table):
    hit = await table.damage("Ada, Bor", "1d10+18 X unsoakable", dice=[5, 90, 5, 10])  # both on row 3
    assert [await table.kinds(name) for name in ("Ada", "Bor")] == [["stunned", "bleeding"], []]
    gentler = await adjust(table, hit, damage="1d10")
    assert (await wounds(table), await table.kinds("Bor")) == ([15, -3], [])
    await adjust(table, gentler, damage="1d10+18")  # Ada's test comes back, not a new one
    assert await table.kinds("Ada") == ["stunned", "bleeding"]


async def test_a_consequence_is_waived_or_another_row_chosen(table):
    hit = await table.damage("Ada", "23 X unsoakable", dice=[90])
    waived = await adjust(table, hit, waive=("bleeding",))
    assert await table.kinds("Ada") == ["stunned"]
    assert "waived: Bleeding" in read(waived)
    await adjust(table, waived, row=1, dice=[2])
    assert (await wounds(table), await table.kinds("Ada")) == ([-3, 20], ["prone"])


async def test_a_hit_resolved_by_a_reaction_can_be_adjusted(table):
    attack = await table.attack("Bor", attacker="Ada", dice=[44])
    landed = await table.do(Answer("dodge", attack.shown.entry.number, 0), BOR, dice=[90, 8])
    await adjust(table, landed, cover=3)
    assert (await wounds(table), (await table.character("Bor")).waiting) == ([20, 15], ())


async def test_adjust_needs_a_gm(table):
    hit = await table.damage("Ada", "9")
    with refused("gm-only"):
        await table.do(Adjust(hit.shown.entry.number, 0, Adjustment(cover=9)), ADA)


async def test_an_amount_adjusted_on_a_hidden_npc_is_not_given_away(table):
    await table.new("Ogre", "Wounds 1/900", npc=True)
    result = await adjust(table, await table.do(Heal("Ogre", "5")), index=None, damage="431")
    assert (await table.sheet("Ogre")).wounds == 432
    assert "431" not in read(result)


class TestPhysiology:
    async def test_a_row_for_one_character_comes_before_the_tables(self, table):
        await table.do(SetRow("I", "leg", 7, without="stunned, сбит с ног"))
        await table.do(SetRow("I", "leg", 7, "Bor", text="One of six legs snaps", use_level=1))
        result = await table.damage("Ada, Bor", "27 unsoakable", location="left_leg", dice=[])
        assert [await table.kinds(name) for name in ("Ada", "Bor")] == [["useless_leg"], ["fatigue"]]
        assert "One of six legs snaps" in read(result)

    async def test_reset_gives_the_book_back(self, table):
        await table.do(SetRow("I", "torso", 9, without="death"))
        await table.do(ResetRow("I", "torso", 9))
        await table.damage("Ada", "29 unsoakable")
        assert (await table.sheet("Ada")).dead
        with refused("row-not-ruled"):
            await table.do(ResetRow("I", "torso", 9))

    async def test_a_misspelt_consequence_is_refused(self, table):
        with refused("name-near"):
            await table.do(SetRow("I", "leg", 7, without="stuned"))


class TestApproval:
    @pytest.fixture(autouse=True)
    async def approval(self, table):
        await table.do(SetHouseRule("approval", "on"))

    async def test_it_waits_with_its_dice_shown_and_applies_to_the_target_as_it_is_then(self, table):
        asked = await table.damage("Bor", "1d10+5", by=ADA, dice=[8])
        assert await wounds(table) == [20, 20]
        assert all(part in read(asked) for part in ("Awaits a GM", "[8] + 5 = 13"))
        await table.do(EditSheet("Bor", "AP 2", name="Boris"))
        apply = Apply(asked.shown.entry.number)
        with refused("gm-only"):
            await table.do(apply, BOR)
        await table.do(apply, dice=[])
        assert (await table.sheet("Boris")).wounds == 14
        with refused("entry-closed"):
            await table.do(apply)

    async def test_a_rejected_change_cannot_be_applied(self, table):
        entry = (await table.do(AddEffect("Bor", "prone"), ADA)).shown.entry.number
        await table.do(Reject(entry))
        with refused("entry-closed"):
            await table.do(Apply(entry))
        assert await table.kinds("Bor") == []

    async def test_an_adjusted_change_still_waits(self, table):
        adjusted = await adjust(table, await table.damage("Bor", "1d10+5", by=ADA, dice=[8]), cover=3)
        assert await wounds(table) == [20, 20]
        await table.do(Apply(adjusted.shown.entry.number), dice=[])
        assert await wounds(table) == [20, 15]

    async def test_the_amount_of_a_heal_can_be_adjusted(self, table):
        await table.damage("Bor", "10 unsoakable")
        adjusted = await adjust(table, await table.do(Heal("Bor", "9"), ADA), index=None, damage="2")
        await table.do(Apply(adjusted.shown.entry.number))
        assert await wounds(table) == [20, 12]

    async def test_an_applied_attack_goes_on_to_its_reaction(self, table):
        asked = await table.attack("Bor", by=ADA, dice=[44])
        assert (await table.character("Bor")).waiting == ()
        applied = await table.do(Apply(asked.shown.entry.number), dice=[])
        await table.do(Answer("take", applied.shown.entry.number, 0), BOR, dice=[8])
        assert await wounds(table) == [20, 12]

    async def test_ones_own_character_needs_none(self, table):
        await table.damage("Ada", "3 unsoakable", by=ADA)
        assert await wounds(table) == [17, 20]
