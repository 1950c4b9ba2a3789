"""One table does the costliest legal things, while another sends ten hits a second. Needs Linux's /proc.

uv run python -m tests.bench.fairness

With `--held`, it also gives the longest stretches of CPU time, which mean more than waits on a busy machine.
"""

import argparse
import asyncio
import gc
import io
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from rules import limits
from tests.bench import holding
from tests.bench.load import HIT, STATS, family, megabytes
from tests.support.channel import is_refusal
from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, User

PACE = 10
HEAVY_ODDS = {"damage": "10d10+5 X Tearing Proven(3) Toxic(2) Flame", "location": "random"}
ROW = "| {} | {:.2f} s | {:.2f} s | {:.2f} s | {:.0f} MB |"
ACTS = []


def act(function):
    ACTS.append(function)
    return function


def zipped(members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for name, content in members.items():
            files.writestr(name, content)
    return archive.getvalue()


def armed_crowd():
    """As many characters as a table holds, each with 49 weapons that no other has."""

    def weapons(number):
        return "; ".join(f"W{each}: {number + 1}m S/2/- 1d10+{each} X Pen 4 Tearing" for each in range(49))

    rows = [f'Trooper {number},40,999,"{weapons(number)}"' for number in range(limits.CHARACTERS)]
    return "crowd.csv", "\n".join(["Name,T,Wounds,Weapons", *rows]).encode()


class Table:
    def __init__(self, discord):
        self.discord, self.gm, self.channel = discord, User("gm"), Channel()

    async def attempt(self, command, /, **options):
        return await self.discord.slash(self.gm, self.channel, command, **options)

    async def do(self, command, /, **options):
        reply = await self.attempt(command, **options)
        if is_refusal(reply) or "went wrong" in reply.text:
            raise RuntimeError(f"/{command}: {reply.text}")
        return reply

    async def click(self, reply, label):
        return await self.discord.click(self.gm, reply, label)

    async def set_up(self):
        self.channel = Channel()
        await self.do("table setup", rules="doombc")
        return self

    async def on_all(self, command, **options):
        for first in range(1, limits.CHARACTERS, limits.TARGETS):
            await self.do(command, target=f"Mook {first}-{first + limits.TARGETS - 1}", **options)


@act
async def importing_200_characters_with_49_weapons_each(table):
    table.imported = await table.do("sheet import", file=armed_crowd())


@act
async def turning_its_pages_by_double_clicks(table):
    page = table.imported
    for _ in range(5):
        page, _ = await asyncio.gather(table.click(page, "More"), table.click(page, "More"))


@act
async def exporting_that_table_and_importing_it_again(table):
    await table.do("sheet export")
    asked = await table.do("table import", file=next(iter((await table.do("table export")).files.items())))
    await table.click(asked, "Replace")


@act
async def a_fight_of_those_200(table):
    await table.do("fight start")
    await asyncio.gather(*(table.do("fight next") for _ in range(5)))
    await table.do("fight end")


@act
async def deleting_that_table(table):
    await table.click(await table.do("table delete"), "Delete")


@act
async def hitting_200_npcs_down_to_0_of_999(table):
    await table.set_up()
    await table.do("sheet new", name="Model", stats="T 1 Wounds 999")
    await table.do("spawn", template="Model", count=limits.CHARACTERS - 1, name="Mook")
    await table.do("sheet edit", character="Model", name=f"Mook {limits.CHARACTERS}")
    await table.on_all("damage", damage="999 unsoakable")


@act
async def six_of_the_longest_rests_at_once(table):
    longest = {"target": "Mook 1-50", "hours": limits.REST_DAYS * 24 // limits.TARGETS}
    table.rested = await table.do("rest", **longest)
    await asyncio.gather(*(table.do("rest", **longest) for _ in range(5)))


@act
async def twenty_logs_at_once(table):
    await asyncio.gather(*(table.do("log") for _ in range(20)), table.click(table.rested, "Details"))


@act
async def undoing_those_rests(table):
    await table.click(await table.click(table.rested, "Undo"), "Undo all")


@act
async def keeping_the_rest_after_150_attacks(table):
    await table.do("heal", target="Mook 51-52")
    await table.do("weapon add", character="Mook 51", weapon="Laspistol")
    first = await table.do("damage", target="Mook 52", damage="5 unsoakable")
    for _ in range(150):
        await table.attempt("attack", attacker="Mook 51", target="Mook 52", modifier=60, roll=20, rolled="1")
    await table.click(await table.click(first, "Undo"), "Keep the rest")


@act
async def undoing_the_longest_chain_on_50_characters(table):
    chain = [await table.do("heal", target="Mook 101-150", amount="1") for _ in range(100)]
    for entry in chain:
        if not is_refusal(offer := await table.click(entry, "Undo")):
            break
    await table.click(offer, "Undo all")


@act
async def the_most_hits_and_dice_in_one_command(table):
    await table.do("heal", target="Mook 1-50")
    hits = limits.HITS // limits.TARGETS
    await table.do(
        "damage", target="Mook 1-50", damage=f"{limits.DRAWS // limits.HITS - 4}d2 X Tearing Toxic(1)", hits=hits
    )


@act
async def the_longest_rest_with_the_most_effects_running_out(table):
    """Each effect gives a bonus and ends at an hour of its own, so the rest stops at every one."""
    target = f"Mook 151-{150 + limits.REST_ENDINGS // limits.EFFECTS}"
    apart = limits.NUMBER // limits.EFFECTS
    for number in range(1, limits.EFFECTS + 1):
        await table.do("effect add", target=target, effect=f"Charm {number}", hours=number * apart, gives="WS +1")
    await table.do("rest", target=target, hours=limits.NUMBER)


@act
async def the_longest_rest_with_a_disease_and_a_hazard_on_everyone(table):
    """Radiation 4 acts every hour and never kills, so eight who rest for 36 days all but use up the budget."""
    await table.set_up()
    await table.do("sheet new", name="Model", stats="T 90 Wounds 3/60")
    await table.do("spawn", template="Model", count=8, name="Mook")
    await table.do("effect add", target="Mook 1-8", effect="Serious disease")
    await table.do("hazard", target="Mook 1-8", kind="radiation", level=4)
    rested = await table.do("rest", target="Mook 1-8", hours=limits.REST_EVENTS // 8 - 10)
    await asyncio.gather(table.click(rested, "Details"), table.do("log"))
    await table.click(rested, "Undo")


@act
async def keeping_the_rest_over_an_eventful_one(table):
    hit = await table.do("damage", target="Mook 1", damage="1 unsoakable")
    await table.do("rest", target="Mook 1-8", hours=55)
    await table.click(hit, "Undo")


@act
async def three_rests_at_once_that_are_too_eventful(table):
    replies = await asyncio.gather(*(table.attempt("rest", target="Mook 1-8", hours=2000) for _ in range(3)))
    if not all(map(is_refusal, replies)):
        raise RuntimeError("a rest beyond the budget was carried out")


@act
async def the_infirmary_of_50_patients_who_are_all_medics(table):
    await table.set_up()
    await table.do("sheet new", name="Model", stats="T 40 I 45 Wounds 3/60 Medicae+10 Gear: Medkit")
    await table.do("spawn", template="Model", count=limits.TARGETS, name="Mook")
    for place in range(1, limits.TARGETS + 1):
        await table.do("sheet edit", character=f"Mook {place}", visibility="open")
    everyone = f"Mook 1-{limits.TARGETS}"
    await table.do("effect add", target=everyone, effect="Lost arm", location="left_arm")
    for effect in ("Bleeding", "Serious disease"):
        await table.do("effect add", target=everyone, effect=effect)
    await asyncio.gather(*(table.do("infirmary") for _ in range(3)))


@act
async def a_library_of_3000_items_imported_exported_and_undone(table):
    await table.set_up()
    rows = [f"Gun {each} of the forge,{each + 1}m S/2/- 1d10+4 X Pen 4 Tearing" for each in range(limits.LIBRARY)]
    imported = await table.do("library import", file=("guns.csv", "\n".join(["Name,Weapon", *rows]).encode()))
    await asyncio.gather(table.do("library export"), table.do("library list"), table.do("table export"))
    await table.click(imported, "Undo")


@act
async def small_zips_of_17_mb_of_json(table):
    """Made without `json.dumps`, which would stall this process, and with it the neighbour's clock, for a second."""
    sheets = '{"format": 1, "rules": "doombc", "characters": [' + '{"a": 1}, ' * 1_700_000 + "{}]}"
    for text in ("[" + "[], " * 4_250_000 + "[]]", sheets):
        data = await asyncio.to_thread(zipped, {"table.json": text})
        await table.attempt("table import", file=("table.zip", data))


@act
async def ten_heavy_odds_at_once(table):
    await table.set_up()
    await table.do("sheet new", name="Titan", stats="T 40 Wounds 200 AP 8/7/6/5 True Grit")
    started = time.perf_counter()
    await asyncio.gather(*(table.do("odds", target="Titan", **HEAVY_ODDS) for _ in range(10)))
    table.one_odds = (time.perf_counter() - started) / 10


class Neighbour(Table):
    """The table that should not notice."""

    async def watch(self, work):
        """Its slowest hit, autocomplete and picture while `work` runs, and the most memory that the bot took."""
        hits = []
        lookups = []
        pictures = []
        memory = []

        async def draw():
            while not work.done():
                pictures.append(await self.do("sheet show", character="Ogryn"))
                await asyncio.wait([work], timeout=1)

        drawing = asyncio.create_task(draw())
        while not work.done():
            hits.append(asyncio.create_task(self.hit()))
            lookups.append(asyncio.create_task(self.discord.complete(self.gm, self.channel, "damage", "target", "o")))
            with suppress(FileNotFoundError, ProcessLookupError, IndexError):  # a worker has just ended
                memory.append(self.memory())
            await asyncio.wait([work], timeout=1 / PACE)
        await asyncio.gather(work, drawing)
        answered = [await asyncio.gather(*hits), await asyncio.gather(*lookups), pictures]
        return *(max((reply.answered_in for reply in replies), default=0) for replies in answered), max(memory)

    async def hit(self):
        return await self.do("damage", target="Ogryn", damage=HIT, cover=9)

    def memory(self):
        return sum(megabytes(f"/proc/{pid}/smaps_rollup", "Pss") for pid in family(self.discord.process.pid))


async def measure(only, held):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord:
            discord.deadline = 30  # a late answer is to be measured, not refused
            await discord.launch(holding.COMMAND if held else WOUNDKEEPER, Path(folder))
            heavy = await Table(discord).set_up()
            other = await Neighbour(discord).set_up()
            await other.do("sheet new", name="Ogryn", stats=STATS)
            await other.do("odds", target="Ogryn", damage=HIT)
            await other.watch(asyncio.create_task(asyncio.sleep(1)))
            print(f"ordinary play: {other.memory():.0f} MB PSS")
            gc.disable()  # or this process's collections count as the bot's latency
            rows = []
            print("| Meanwhile | Hit | Autocomplete | Picture | PSS |\n|---|---|---|---|---|")
            for each in (each for each in ACTS if not only or any(word in each.__name__ for word in only)):
                holding.take(Path(folder))
                rows.append(await other.watch(asyncio.create_task(each(heavy))))
                print(ROW.format(each.__name__.replace("_", " ").capitalize(), *rows[-1]))
                if held:
                    print(holding.take(Path(folder)))
            print(ROW.format("**Worst**", *map(max, zip(*rows, strict=True))))
            print(f"the bot's own peak RSS: {megabytes(f'/proc/{discord.process.pid}/status', 'VmHWM'):.0f} MB")
            if hasattr(heavy, "one_odds"):
                print(f"one of those odds takes {heavy.one_odds:.2f} s")
            if discord.faults:
                raise RuntimeError(discord.faults[:5])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="words from the names of the acts to run; some build on earlier ones")
    parser.add_argument("--held", action="store_true", help="time the CPU of the writer, the readers and the loop")
    options = parser.parse_args()
    asyncio.run(measure(options.only, options.held))


if __name__ == "__main__":
    main()
