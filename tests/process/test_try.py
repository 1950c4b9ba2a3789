import asyncio
import os
import re
import shutil
import signal
import subprocess

import pytest
from playwright.async_api import async_playwright, expect

from bot import locales
from bot.cli.demo import simulated
from bot.cli.sample import first_steps, sample
from bot.service.act_panel.requests import AttackAgain
from bot.service.fights.requests import NextTurn
from rules.registry import RULE_SETS
from tests.support.loopback_discord import WOUNDKEEPER
from tests.support.table import ADA, PlayTable

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
WITHOUT_EXTRAS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIReloadButton"]


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
async def test_every_sample_is_a_fight_in_which_the_player_can_attack_again(service, rules, language):
    table, (requests, first_hit) = PlayTable(service), sample(rules, language, ADA)
    for request in requests:
        await table.do(request)
    await table.damage(first_hit["target"], first_hit["damage"], rolled=first_hit.get("rolled"))
    *_, everyone = await table.state()
    assert {(each.owner, each.npc) for each in everyone} == {(ADA, False), (None, True)}
    assert all(each.sheet.weapons for each in everyone)
    tracker = (await table.do(NextTurn())).shown.tracker
    assert (tracker.turn[1], tracker.name) == (2, first_hit["target"])
    assert (await table.do(AttackAgain(tracker.turn), by=ADA)).shown.entry.asked == "attack"


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_the_suggested_first_steps_work(rules):
    async with simulated("en") as trial:
        await trial.gm.slash(trial.channel, "damage", **await trial.lay_table(rules))
        commands = re.findall(r"(?<= )/([a-z]+(?: show| end)?)((?: [a-z]+:[^(\n]+)?)", first_steps(rules, "en"))
        assert len(commands) >= 5
        for command, typed in commands:
            given = re.findall(r"([a-z]+):(.+?)(?= [a-z]+:| ?$)", typed)
            options = {name: int(value) if name == "rating" else value for name, value in given}
            reply = await trial.gm.slash(trial.channel, command, **options)
            assert reply.response.embeds[0].title not in (
                locales.text("en", "error-title"),
                locales.text("en", "fault-title"),
            )


async def test_the_simulated_server_speaks_the_language_and_runs_forms_and_the_worker():
    async with simulated("pl") as trial:
        gm = trial.gm
        player = trial.player
        channel = trial.channel
        hit = await gm.slash(channel, "damage", **await trial.lay_table("doombc"))

        offered = await player.autocomplete(channel, "attack", "target", "kul")
        assert [choice["value"] for choice in offered] == ["Kultysta 1", "Kultysta 2", "Kultysta 3"]

        refused = await player.slash(channel, "spawn", template="Kael")
        assert refused.ephemeral
        assert locales.text("pl", "error-gm-only") in str(refused.response.embeds[0].to_dict())

        assert not (await gm.click(hit.response, label=locales.text("pl", "button-undo"))).ephemeral
        form = await player.slash(channel, "sheet new", name="Ada")
        created = await player.submit_modal(form, {"name": "Ada", "file": [("ada.csv", b"Name,Wounds\nIda,9\n")]})
        assert "Ada" in created.response.embeds[0].title

        [picture] = (await player.slash(channel, "sheet show", character="Ada")).response.attachments
        assert picture.filename.endswith(".png")


async def test_the_simulated_tracker_follows_one_hit_after_another():
    async with simulated("en") as trial:
        await trial.lay_table("doombc")
        tracker = await trial.gm.slash(trial.channel, "fight next")
        for left in (9, 8, 7):
            await trial.gm.slash(trial.channel, "damage", target="Mira", damage="1 unsoakable")
            assert f"{left}/10" in str([embed.to_dict() for embed in tracker.response.embeds])


async def idle(page):
    while not await page.evaluate("window.simcordPreview.ready"):  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def tap(control):
    """The page drops a click that comes while it is busy with the last one."""
    await idle(control.page)
    await control.click()


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")
async def test_a_turn_a_typed_hit_and_a_mended_sheet_in_the_page(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    process = await asyncio.create_subprocess_exec(
        *WOUNDKEEPER,
        *("try", "--no-browser"),
        cwd=tmp_path,
        env=os.environ | {"LANGUAGE": "en", "TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(240), async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=WITHOUT_EXTRAS)
            page = await browser.new_page(viewport={"width": 900, "height": 700}, reduced_motion="reduce")
            expect.set_options(timeout=30_000)
            await page.goto(re.search(r"http://\S+", (await process.stdout.readuntil(b"Ctrl-C")).decode())[0])
            channel = page.locator("#channel-timeline")
            await expect(channel).to_contain_text("Bolter hits Kael")

            await expect(channel).to_contain_text("Round 2 · Kael")
            await tap(page.get_by_role("button", name="Act", exact=True))
            await expect(channel).to_contain_text("Target number 54")  # BS 44, and +10 for a single shot
            await tap(channel.get_by_role("combobox").first)
            await tap(page.get_by_role("option", name="Cultist 2"))
            await expect(channel).to_contain_text("→ Cultist 2")
            await tap(page.get_by_role("button", name=re.compile("^Attack ")))
            await expect(channel).to_contain_text(re.compile("Kael (hits|attacks) Cultist 2"))

            await page.locator("#channel-composer-input").fill("/damage")
            await tap(page.locator("#command-picker-listbox [role=option]").first)
            await page.locator("input[data-option=target]").fill("Mi")
            await tap(page.get_by_role("option", name="Mira"))
            damage = page.locator("input[data-option=damage]")
            await damage.fill("12 I Pen 1")
            while await damage.is_visible():  # the option's autocomplete may start just before the click
                await tap(page.locator("#send-message"))
                await idle(page)
            # Mesh armour has AP 4 and Mira T.b 3, so 12 - (4 - 1 + 3) of her 10 Wounds are lost.
            await expect(channel).to_contain_text("10 → 4 of 10")

            await tap(page.get_by_role("button", name="Edit", exact=True))  # far up, under Kael's sheet
            stats = page.get_by_role("dialog").locator("textarea")
            mistyped = f"{await stats.input_value()} Qqq, Medicae+20"
            await stats.fill(mistyped)
            await tap(page.get_by_role("button", name="Submit"))
            fix = page.get_by_role("button", name="Fix", exact=True)
            await expect(fix).to_be_in_viewport()
            await tap(fix)
            await expect(stats).to_have_value(mistyped)
            await stats.fill(mistyped.replace("Qqq", ""))
            await tap(page.get_by_role("button", name="Submit"))
            await expect(channel).to_contain_text("Sheet edit: Kael")
            await tap(page.get_by_role("button", name="Gear", exact=True).first)
            await expect(page.get_by_role("button", name="Add gear")).to_be_in_viewport()
            await expect(page.locator("#viewer-picker option")).to_have_text(["GM", "Player"])

            process.send_signal(signal.SIGINT)
            assert (await process.wait(), await process.stderr.read()) == (0, b"")
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert not list(scratch.iterdir())
