"""Act and Again, through the real process."""

import asyncio
import re

import pytest
import pytest_asyncio

from tests.support.channel import button_id, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, NotOffered, User, until
from tests.support.tapping import Tapping, offered, ticked

pytestmark = pytest.mark.asyncio(loop_scope="module")
STURDY = "WS 40 BS 50 S 40 T 40 A 30 Wounds 900"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, folder := tmp_path_factory.mktemp("bot"))
        yield discord, folder
        assert discord.faults == []


class Skirmish(Tapping):
    """Ada has the turn, then Bor, then the thugs."""

    async def laid(self, thugs=2):
        self.ada, self.bor = User("ada"), User("bor")
        await self.run(self.gm, "table setup", rules="doombc")
        await self.run(self.gm, "table rule", name="extreme_damage", value="off")
        for user, name in ((self.ada, "Ada"), (self.bor, "Bor")):
            await self.run(user, "sheet new", name=name, stats=STURDY)
        for weapon in ("Autogun", "Knife"):
            await self.run(self.ada, "weapon add", weapon=weapon)
        await self.run(self.gm, "sheet new", name="Thug", stats=STURDY, npc=True)
        await self.run(self.gm, "weapon add", weapon="Stub Revolver", character="Thug")
        await self.run(self.gm, "spawn", template="Thug", count=thugs)
        await self.run(self.gm, "sheet delete", character="Thug")
        await self.run(self.gm, "fight start", characters="Ada")
        for name, initiative in (("Ada", 9), ("Bor", 6), (f"Thug 1-{thugs}", 3)):
            self.tracker = await self.run(self.gm, "fight add", character=name, initiative=initiative)
        return self

    async def pass_turns(self, count):
        for _ in range(count):
            self.tracker = await self.run(self.gm, "fight next")

    async def entries(self):
        return (await self.run(self.gm, "log")).text


async def test_a_new_attack_is_at_most_six_taps_and_the_same_again_is_two(bot):
    fight = await Skirmish(bot[0]).laid()
    panel = await fight.tap(fight.ada, fight.tracker, "Act")
    assert panel.ephemeral
    assert offered(panel, "Target") == ["Thug 1", "Thug 2", "Bor"]
    await fight.choose(fight.ada, panel, "Target", "Thug 2")
    attack = await fight.tap(fight.ada, panel, "Attack")
    assert not attack.ephemeral
    assert "Thug 2" in attack.text
    await fight.tap(fight.ada, panel, "Next turn")
    assert fight.taps == {"ada": 5}
    assert (panel.text, labels(panel)) == ("This turn is over.", [])

    await fight.pass_turns(2)
    assert "Thug 2" in (await fight.tap(fight.ada, fight.tracker, "Again")).text
    assert "Round 2 · Bor" in (await fight.tap(fight.ada, fight.tracker, "Next turn")).text
    assert (fight.taps, fight.commands) == ({"ada": 7}, {})


async def test_the_choices_outlive_the_process(bot):
    discord, folder = bot
    fight = await Skirmish(discord).laid()
    panel = await fight.tap(fight.gm, fight.tracker, "Act")
    await fight.choose(fight.gm, panel, "Target", "Thug 2")
    await fight.choose(fight.gm, panel, "What to do", "Full-auto")
    await fight.choose(fight.gm, panel, "Situation", "Range: long", "Rarer, or a modifier…")
    assert (ticked(panel, "Situation"), "Modifier +10" in offered(panel, "Situation")) == (["Range: long"], True)
    await fight.choose(fight.gm, panel, "Situation", "Range: long", "◀ The usual ones")
    await discord.stop()
    await discord.launch(WOUNDKEEPER, folder)
    await fight.choose(fight.gm, panel, "Situation", "Range: long", "Range: short", "Aim: half action")
    assert sorted(ticked(panel, "Situation")) == ["Aim: half action", "Range: short"]
    assert "Target number **60**" in panel.text  # BS 50, full auto -10, short range +10, aim +10
    attack = await fight.tap(fight.gm, panel, "Attack")
    await until(lambda: "Details" in labels(attack))  # the new process can redraw the panel only by its first response
    assert "against 60" in (await discord.click(fight.gm, attack, "Details")).text


async def test_stale_doubled_and_strangers_clicks_change_nothing(bot):
    discord = bot[0]
    fight = await Skirmish(bot[0]).laid()
    panel, spare, late = [await fight.tap(fight.ada, fight.tracker, "Act") for _ in range(3)]
    before = await fight.entries()
    tracker = fight.tracker
    for stranger in (fight.bor, User("nobody")):
        for reply, label in ((tracker, "Act"), (tracker, "Again"), (panel, "Attack"), (panel, "Next turn")):
            assert is_refusal(await discord.click(stranger, reply, label))
        assert is_refusal(await discord.pick(stranger, panel, "Target", "Bor"))
    assert await fight.entries() == before

    for reply, label in ((panel, "Attack Thug 1"), (tracker, "Again")):
        pressed = button_id(reply, label)
        twice = await asyncio.gather(*(discord.click(fight.ada, reply, label, custom_id=pressed) for _ in range(2)))
        assert sorted(map(is_refusal, twice)) == [False, True]
    assert is_refusal(await discord.click(fight.ada, spare, "Attack"))
    assert (await fight.entries()).count("Ada attacks") + (await fight.entries()).count("Autogun hits") == 2

    again = button_id(tracker, "Again")
    await fight.pass_turns(3)
    before = await fight.entries()
    assert is_refusal(await discord.click(fight.ada, tracker, "Again", custom_id=again))
    assert is_refusal(await discord.click(fight.ada, late, "Attack"))
    assert await fight.entries() == before


async def test_again_opens_the_panel_when_its_target_is_gone(bot):
    fight = await Skirmish(bot[0]).laid()
    await fight.run(fight.ada, "attack", target="Thug 1", weapon="Knife", mode="charge")
    await fight.run(fight.gm, "sheet edit", character="Thug 1", status="dead")
    panel = await fight.tap(fight.ada, fight.tracker, "Again")
    assert panel.ephemeral
    assert [ticked(panel, name) for name in ("Target", "Weapon", "What to do")] == [
        ["Thug 2"],
        ["Knife"],
        ["Standard attack"],
    ]


async def test_attack_strikes_the_target_that_it_names_though_a_pick_overtook_it(bot):
    discord = bot[0]
    fight = await Skirmish(bot[0]).laid()
    panel = await fight.tap(fight.ada, fight.tracker, "Act")
    shown = button_id(panel, "Attack Thug 1")
    await fight.choose(fight.ada, panel, "Weapon", "Knife")
    assert is_refusal(await discord.click(fight.ada, panel, "Attack", custom_id=shown))
    shown = button_id(panel, "Attack Thug 1")
    await fight.choose(fight.ada, panel, "Target", "Thug 2")
    assert labels(panel)[0] == "Attack Thug 2"
    attack = await discord.click(fight.ada, panel, "Attack", custom_id=shown)
    assert ("Thug 1" in attack.text, "Thug 2" in attack.text) == (True, False)

    panel = await fight.tap(fight.ada, fight.tracker, "Act")
    await fight.choose(fight.ada, panel, "Target", "Thug 2")
    released = button_id(panel, "Attack Thug 2").rsplit(":", 2)[0]  # it names neither a choice nor a target
    assert "Thug 2" in (await discord.click(fight.ada, panel, "Attack", custom_id=released)).text


async def test_another_target_or_weapon_clears_the_situation_and_says_so(bot):
    fight = await Skirmish(bot[0]).laid()
    await fight.run(fight.ada, "attack", target="Thug 1", weapon="Autogun", cover=8)
    for menu, pick in (("Target", "Thug 2"), ("Weapon", "Knife")):
        panel = await fight.tap(fight.ada, fight.tracker, "Act")
        await fight.choose(fight.ada, panel, "What to do", "Full-auto")
        assert ticked(panel, "Situation") == ["Target in cover, AP 8"]
        await fight.choose(fight.ada, panel, menu, pick)
        assert ticked(panel, "Situation") == []
        assert "The situation is cleared" in panel.text


async def test_start_accepts_the_lineup_as_it_is_shown(bot):
    fight = await Skirmish(bot[0]).laid()
    await fight.run(fight.gm, "fight end")
    started = await fight.tap(fight.gm, await fight.run(fight.gm, "fight start", pick=True), "Start")
    assert [name in started.text for name in ("Round 1", "Ada", "Bor", "Thug")] == [True, True, True, False]


async def test_a_long_menu_pages_and_keeps_what_is_picked(bot):
    fight = await Skirmish(bot[0]).laid(thugs=50)
    panel = await fight.tap(fight.ada, fight.tracker, "Act")
    seen = set()
    for more in ("More (27)", "More (4)", "Back to the first"):
        seen.update(offered(panel, "Target")[:-1])
        if "Thug 40" in offered(panel, "Target"):
            page = offered(panel, "Target")
        await fight.choose(fight.ada, panel, "Target", more)
        assert ticked(panel, "Target") == ["Thug 1"]
    assert seen == {"Bor", *(f"Thug {number}" for number in range(1, 51))}
    await fight.choose(fight.ada, panel, "Target", "More")
    assert offered(panel, "Target") == page
    await fight.choose(fight.ada, panel, "Target", "Thug 40")
    assert "Thug 40" in (await fight.tap(fight.ada, panel, "Attack")).text


async def test_the_menus_of_first_aid_of_cover_and_of_who_is_near_turn_like_any_other(bot):
    fight = await Skirmish(bot[0]).laid(thugs=26)
    await fight.run(fight.gm, "effect add", target="Bor", effect="bleeding")
    aid = await fight.tap(fight.gm, await fight.run(fight.gm, "fight end"), "First aid")
    medic = ticked(aid, "Who gives it")
    await fight.choose(fight.gm, aid, "Who gives it", "More (4)")
    assert (ticked(aid, "Who gives it"), len(offered(aid, "Who gives it"))) == (medic, 6)

    cover = await fight.tap(fight.gm, await fight.run(fight.gm, "fight start", pick=True), "Cover")
    await fight.choose(fight.gm, cover, "Material", "Sandbags")
    await fight.choose(fight.gm, cover, "Who is behind it", "More (4)")
    assert "Thug 26" in (await fight.choose(fight.gm, cover, "Who is behind it", "Thug 26")).text

    await fight.run(fight.gm, "sheet edit", character="Ada", stats="AP 2")
    burst = await fight.run(fight.gm, "damage", target="Ada", damage="1d10 Deflagrate(4)", rolled="7")
    near = await fight.tap(fight.gm, burst, "Who is near?")
    await fight.choose(fight.gm, near, "Who is near?", "More (3)")
    assert offered(near, "Who is near?") == ["Thug 24", "Thug 25", "Thug 26", "◀ Back to the first"]
    assert "Thug 26" in (await fight.choose(fight.gm, near, "Who is near?", "Thug 26")).text


async def test_a_gm_drives_the_group_and_a_player_answers_all_their_hits_at_once(bot):
    fight = await Skirmish(bot[0]).laid(thugs=4)
    await fight.pass_turns(2)
    panel = await fight.tap(fight.gm, fight.tracker, "Act")
    assert ticked(panel, "Target") == ["Ada", "Bor"]
    assert "Thug 1, 3 → **Ada**" in panel.text
    assert "Thug 1-4 attack" in (await fight.tap(fight.gm, panel, "Attack")).text
    await fight.run(fight.gm, "undo")

    while len((volley := await fight.run(fight.gm, "attack", target="Ada, Bor", modifier=60)).text.split("awaits")) < 5:
        await fight.run(fight.gm, "undo")  # a roll of 96 or more
    answer = await fight.tap(fight.ada, volley, "Dodge")
    assert not answer.ephemeral
    assert len(re.findall(r"Dodge (?:failed|passed|\d)", answer.text)) == 1  # she has one Reaction
    assert all(f"Thug {number} → **Ada**" in answer.text for number in (1, 3))
    later = await fight.choose(fight.bor, volley, "Or answer one hit", "Dodge: Bor ← Thug 4")
    assert "Thug 4" in later.text
    assert "Thug 2" in (await fight.tap(fight.bor, await fight.run(fight.bor, "fight show"), "Take the hit")).text


async def test_what_else_applies_is_offered_and_done(bot):
    fight = await Skirmish(bot[0]).laid()
    assert labels(await fight.tap(fight.ada, fight.tracker, "Act")) == ["Attack Thug 1", "Cover, stance…", "Next turn"]
    await fight.run(fight.ada, "sheet edit", stats="Talents: Frenzy")
    await fight.run(fight.gm, "effect add", target="Ada", effect="prone")
    await fight.run(fight.gm, "effect add", target="Bor", effect="bleeding")
    panel = await fight.tap(fight.ada, fight.tracker, "Act")
    await fight.choose(fight.ada, panel, "Weapon", "Knife")
    assert labels(panel) == ["Attack Thug 1", "Stand up", "First aid", "Frenzy", "Cover, stance…"]
    assert "Target number **30**" in panel.text  # WS 40, standard +10, prone -20
    assert "Ended: Prone" in (await fight.tap(fight.ada, panel, "Stand up")).text
    assert "Target number **50**" in panel.text
    await fight.tap(fight.ada, panel, "First aid")
    assert offered(panel, "First aid")[0] == "Bor: Bleeding"
    assert "Medicae" in (await fight.choose(fight.ada, panel, "First aid", "Bor: Bleeding")).text
    await fight.tap(fight.ada, panel, "Frenzy")
    assert [each["kind"] for each in (await fight.export())["Ada"]["effects"]] == ["frenzy"]
    with pytest.raises(NotOffered):
        await fight.choose(fight.ada, panel, "Situation", "Aim")
