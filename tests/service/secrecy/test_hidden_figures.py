"""What could be solved for a hidden figure stays with the GM."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.act_panel.queries import panel
from bot.service.act_panel.requests import Choice
from bot.service.attacks.requests import Roll
from bot.service.characters.requests import EditSheet
from bot.service.corrections.requests import Adjust, AdjustAttack, Apply
from bot.service.crits.requests import ResetRow, SetRow
from bot.service.fights.requests import StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal import queries as journal_queries
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, number, posted, read, text_of

GUN = "100m S/3/- 1d10+3 I"


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "BS 40 T 30 Wounds 90", by=ADA, weapon=GUN)
    await doombc.new("Boss", "BS 55 T 47 Wounds 8", npc=True, weapon=GUN)
    await doombc.do(EditSheet("Ada", react="never"))
    await doombc.do(EditSheet("Boss", react="never"))
    return doombc


async def details(table, result, by):
    return text_of(
        message.message(Reader(), await table.ask(journal_queries.details, number(result), by=by), copy=True)
    )


def told(result):
    """Both forms of a public result, without the footer that numbers it."""
    return posted(result), read(result).splitlines()[:-1]


async def test_a_waiting_hit_is_refused_alike_whether_or_not_it_reaches_a_critical_row(table):
    await table.do(SetHouseRule("approval", "on"))
    for amount in (8, 9, 13):
        await table.damage("Boss", f"{amount} X unsoakable", ADA)
        with refused("undo-hidden"):
            await table.do(Undo(), ADA)


async def test_a_hidden_attackers_swapped_die_reads_as_a_rolled_one_and_its_roll_is_not_shown(table):
    swapped = await table.attack("Ada", attacker="Boss", dice=[24, 1])  # 5 DoS against 65
    rolled = await table.attack("Ada", attacker="Boss", dice=[55, 5])
    assert posted(swapped)[2].startswith("Damage **8** I − ")
    await table.do(Undo())
    await table.do(Undo())
    again = await table.attack("Ada", attacker="Boss", dice=[55, 5])
    assert told(swapped) == told(again) != told(rolled)
    assert "swapped" in await details(table, swapped, GM)


async def test_a_stun_is_told_without_the_roll_that_explains_it(table):
    hit = await table.damage("Boss", "1 I Concussive(0)", ADA, dice=[73])  # 3 DoF against 47
    assert "Stunned for 3 rounds" in read(hit)
    assert "73" not in read(hit) + await details(table, hit, ADA)
    assert "73 against 47" in await details(table, hit, GM)


async def test_a_ruling_on_a_hidden_attackers_roll_does_not_repeat_it(table):
    missed = await table.attack("Ada", attacker="Boss", dice=[90])
    ruled = await table.do(AdjustAttack(number(missed), dice="64"), dice=[2])
    assert "64" not in read(ruled)
    assert "attack roll 64" in await details(table, ruled, GM)


async def test_a_hidden_characters_own_row_is_set_and_reset_in_private(table):
    for request in (SetRow("R", "head", 3, "Boss", use_level=1), ResetRow("R", "head", 3, "Boss")):
        assert (await table.do(request)).shown.private
    assert not (await table.do(SetRow("R", "head", 3, "Ada", use_level=1))).shown.private


async def test_a_ruling_names_the_row_and_what_was_waived_only_to_a_gm(table):
    hit = await table.damage("Boss", "9 R unsoakable")
    ruled = await table.do(Adjust(number(hit), None, Adjustment(row=3, waive=("bleeding",), cover=2)))
    for text in (read(ruled), await details(table, ruled, ADA)):
        assert "cover 2" in text
        assert "row 3" not in text
        assert "waived" not in text
    assert "row 3" in await details(table, ruled, GM)


async def test_a_hidden_characters_bonus_is_in_the_total_alone(table):
    hit = await table.damage("Ada", "1d10+T.b R", attacker="Boss", dice=[5])
    assert "**Damage** 9 R" in read(hit).splitlines()
    assert "T.b 4" not in "".join(posted(hit))
    assert "T.b 4" in await details(table, hit, GM)


async def test_so_is_that_of_a_players_hidden_character(table):
    await table.do(EditSheet("Ada", visibility="hidden"))
    assert "T.b 3" not in read(await table.damage("Boss", "1d10+T.b R", ADA, dice=[1]))
    assert (await table.do(Roll("1d10+T.b"), ADA)).shown.private


async def test_a_hidden_hordes_magnitude_is_in_neither_the_panel_nor_the_result(table):
    await table.new("Mob", "A 1 Magnitude 40", npc=True)
    started = await table.do(StartFight("Ada, Mob"), dice=[9, 1])
    aimed = started.shown.tracker.turn, Choice(((await table.character("Mob")).id,))
    for reader, target_number in ((ADA, 50), (GM, 80)):
        (aim,) = (await table.ask(panel, *aimed, by=reader)).aims
        assert sum(figure.value for figure in aim.numbers[0]) == target_number
    hit = await table.attack("Mob", ADA, [70, 5])
    assert "rolled 70 against 50: passed · something secret" in read(hit)
    assert "Magnitude" not in read(hit)
    assert "DoS" not in read(hit)


async def test_the_training_assumed_for_a_hidden_characters_weapon_is_told_to_the_gm_alone(klo):
    await klo.new("Boss", "WYT 5", npc=True)
    added = await klo.do(AddGear("weapon", "L+?", "Boss"))
    assert "proficient" not in read(added).lower()
    assert "proficient" in (await details(klo, added, GM)).lower()


class TestAHitThatCanDoNothing:
    """The marine soaks 8 + 8, and the most that 1d10+3 deals is 13."""

    @pytest.fixture
    async def table(self, doombc):
        await doombc.new("Kael", "T 40 Unnatural T(4) AP 8 Wounds 20", by=ADA)
        await doombc.new("Guard", "BS 40 WS 40 Wounds 9 minor", npc=True, weapon="100m S/3/- 1d10+3 E(Ls)")
        await doombc.do(EditSheet("Guard", visibility="open"))
        doombc.service.source = lambda sides: 10
        return doombc

    async def pings(self, table, **situation):
        result = await table.attack("Kael", attacker="Guard", **situation)
        return bool(message.message(Reader(), result.shown).pings)

    async def test_lands_without_a_ping_or_a_reaction(self, table):
        await table.do(StartFight())
        before = await table.sheet("Kael")
        result = await table.attack("Kael", attacker="Guard", mode="semi")
        assert not result.shown.entry.waiting
        assert "cannot do any harm" in read(result)
        assert await table.sheet("Kael") == before

    @pytest.mark.parametrize("name", ["Guard", "Kael"])
    async def test_waits_if_either_side_is_hidden(self, table, name):
        await table.do(EditSheet(name, visibility="hidden"))
        assert await self.pings(table)

    @pytest.mark.parametrize(
        ("line", "asked"),
        [
            ("1d10+6 E", False),
            ("1d10+7 E", True),
            ("1d10+3 E Pen 4", True),
            ("1d10+3 E Concussive(0)", True),
            ("1d10+3 E Extreme(9)", True),
            ("1d10+8-1d5 E", True),
        ],
    )
    async def test_waits_if_any_roll_could_wound_or_trigger(self, table, line, asked):
        await table.do(AddGear("weapon", f"100m S/-/- {line}", "Guard", "Other"))
        assert await self.pings(table, weapon="Other") == asked

    async def test_waits_for_extreme_damage_or_a_weak_spot(self, table):
        assert await self.pings(table, weak_spot="eye", modifier=60)
        await table.do(EditSheet("Guard", "BS 40 Wounds 9", whole=True))
        assert await self.pings(table)
        await table.do(SetHouseRule("extreme_damage", "off"))
        assert not await self.pings(table)

    async def test_waits_for_one_who_could_parry_and_strike_back(self, table):
        await table.do(AddGear("weapon", "melee 1d5 R", "Guard", "Knife"))
        assert not await self.pings(table, weapon="Knife")
        await table.do(EditSheet("Kael", "Counter Attack"))
        assert await self.pings(table, weapon="Knife")


@pytest.mark.parametrize("user", [ADA, BOR])
async def test_an_open_form_neither_names_nor_changes_someone_who_has_left_the_stage(table, user):
    ada = await table.character("Ada")
    await table.do(EditSheet("Ada", "T 66", name="Traitor", visibility="offstage"))
    with refused("character-gone"):
        await table.do(EditSheet(ada.id, name="Adela"), user)


async def test_a_player_gets_no_secret_result_with_another_s_figures(table):
    await table.new("Bor", "T 30 Wounds 90", by=BOR)
    waiting = await table.damage("Bor, Boss", "9 I", by=ADA)
    await table.do(EditSheet("Boss", visibility="offstage"))
    with refused("gm-only"):
        await table.do(Apply(number(waiting)), BOR)
    assert (await table.do(Apply(number(waiting)))).shown.private


async def test_the_buttons_under_a_player_s_own_secret_result_work_for_that_player(table):
    await table.do(EditSheet("Ada", visibility="hidden"))
    rolled = await table.do(Roll("1d10+T.b"), ADA, dice=[5])
    copy = await table.ask(journal_queries.details, number(rolled), by=ADA)
    assert "T.b 3 = **8**" in text_of(message.message(Reader(), copy, copy=True))
    with refused("gm-only"):
        await table.ask(journal_queries.details, number(rolled), by=BOR)
    summed = await table.do(Roll("T.b"), ADA)
    assert (await table.do(Undo(number(summed)), ADA)).shown.private


@pytest.mark.parametrize(
    ("formula", "dice", "seen"),
    [
        ("k10+Atak > k10+Obrona", [7, 2], "Attack roll [7] + Atak 5 = 12: Hit"),
        ("k20 <= Atak-Obrona", [7], "Attack roll [7]: Miss"),
        ("k10+Atak-Obrona > 5", [7], "The table's attack roll: Hit"),
    ],
)
async def test_a_klo_player_sees_their_own_side_of_an_attack_roll_and_no_figure_of_the_target(klo, formula, dice, seen):
    await klo.do(SetHouseRule("to_hit", formula))
    await klo.new("Ada", "Atak 5 WYT 5", by=ADA, weapon="L+1")
    await klo.new("Boss", "Obrona 3 WYT 9", npc=True)
    result = await klo.attack("Boss", ADA, dice=dice)
    assert seen in "\n".join(posted(result)).replace("\xa0", " ")
    assert "Obrona" not in read(result)
