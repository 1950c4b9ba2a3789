"""The real process under load, side by side with a bot that only sends a fixed embed. It needs Linux's /proc.

    uv run python -m tests.bench.load

The main case is `fight`: /damage at tables in a fight of ten, where each hit also redraws the tracker.
"""

import argparse
import asyncio
import gc
import itertools
import os
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, User, until

NULL_BOT = [sys.executable, str(Path(__file__).with_name("null_bot.py"))]
STATS = "WS 40 BS 40 S 40 T 40 A 40 I 40 P 40 W 40 F 40 Wounds 900 AP 4/4/3/3"
HIT = "1d5+5 R Pen 1"
WOUNDING_HIT = "1d5+7 R Pen 1"
"""This one always gets through, so the tracker changes for as long as its target lives."""
PARTY = ("Ogryn", "Ada", "Bor", "Cyr")
ENEMIES = 6
CASES = ("damage", "attack", "fight")
SENDERS = 50
PACE = 100
"""So many commands a second are sent while latency is measured. Twice as many would saturate the bot in fights."""
LATENCY_SECONDS = 4


def answered(reply):
    if not any(message.buttons or not message.ephemeral for message in reply.messages):
        raise RuntimeError("refused: " + reply.text)
    return reply


def megabytes(path, key):
    return int(Path(path).read_text().split(f"\n{key}:")[1].split()[0]) / 1024


def family(pid):
    children = [
        int(child) for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
    ]
    return [pid, *(each for child in children for each in family(child))]


class Table:
    def __init__(self, discord):
        self.discord = discord
        self.gm = User("gm", manager=True)
        self.channel = Channel()
        self.tracker = None
        self.redraws_before_last_hit = -1

    async def do(self, command, /, **options):
        return answered(await self.discord.slash(self.gm, self.channel, command, **options))

    async def set_up(self):
        await self.do("table setup", rules="doombc")
        for name in PARTY:
            await self.do("sheet new", name=name, stats=STATS, owner=self.gm)
        await self.do("sheet edit", character="Ogryn", react="auto")
        await self.do("weapon add", character="Ada", weapon="Lasgun")

    async def start_fight(self):
        await self.do("spawn", template="Cultist Rabble", count=ENEMIES)
        await self.do("fight start")
        reply = await self.do("fight next")
        # An answer that is late comes as a follow-up, so the tracker need not be the original message.
        await until(lambda: "Next turn" in str(reply.messages[-1].buttons))
        self.tracker = reply.messages[-1]

    async def damage(self):
        return await self.do("damage", target="Ogryn", damage=HIT)

    async def attack(self):
        return await self.do("attack", target="Ogryn", attacker="Ada", roll=20)

    async def hit_in_fight(self):
        self.redraws_before_last_hit = self.tracker.edits
        reply = await self.do("damage", target="Ogryn", damage=WOUNDING_HIT)
        if "Already dead" in reply.text:  # Extreme Damage kills an Ogryn now and then, and no redraw follows this hit
            self.redraws_before_last_hit = -1
        return reply

    @property
    def redraws(self):
        return self.tracker.edits if self.tracker else 0

    async def odds_and_picture(self):
        odds = await self.discord.slash(self.gm, self.channel, "odds", target="Ogryn", damage="2d10+6 X Pen 4 Tearing")
        sheet = await self.discord.slash(self.gm, self.channel, "sheet show", character="Ogryn")
        if not (odds.files and sheet.files):
            raise RuntimeError(f"no picture: {odds.text}\n{sheet.text}")


class Flood(NamedTuple):
    rate: float
    cpu_microseconds: float
    redraws_a_hit: float

    def __str__(self):
        return f"{self.rate:4.0f}/s at {self.cpu_microseconds:4.0f} µs of CPU"


class Load:
    """One bot's tables, which take their commands in rotation."""

    def __init__(self, discord, tables):
        self.discord = discord
        self.tables = [Table(discord) for _ in range(tables)]
        self._rotation = itertools.cycle(self.tables)

    async def at_every_table(self, action):
        async def send(first):
            for table in self.tables[first::SENDERS]:
                await action(table)

        await asyncio.gather(*map(send, range(SENDERS)))

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.discord.process.pid}/stat").read_text().rpartition(")")[2].split()
        user_ticks, system_ticks = fields[11:13]
        return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")

    def redraws(self):
        return sum(table.redraws for table in self.tables)

    async def trackers_caught_up(self):
        await until(lambda: all(table.redraws > table.redraws_before_last_hit for table in self.tables))

    async def flood(self, action, seconds):
        """Send as fast as the bot answers. The clock stops when the last tracker has been redrawn."""

        async def send():
            done = 0
            while time.perf_counter() < start + seconds:
                await action(next(self._rotation))
                done += 1
            return done

        redraws = self.redraws()
        cpu = self.cpu_seconds()
        start = time.perf_counter()
        done = sum(await asyncio.gather(*(send() for _ in range(SENDERS))))
        await self.trackers_caught_up()
        rate = done / (time.perf_counter() - start)
        return Flood(rate, (self.cpu_seconds() - cpu) / done * 1e6, (self.redraws() - redraws) / done)

    async def latency(self, action, seconds):
        async def paced(number):
            await asyncio.sleep(number / PACE)
            return (await action(next(self._rotation))).answered_in * 1000

        cuts = statistics.quantiles(await asyncio.gather(*map(paced, range(int(PACE * seconds)))), n=100)
        await self.trackers_caught_up()
        return f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"

    async def latency_beside_worker(self, action, seconds):
        """Measure latency while odds and pictures are made back to back."""
        await self.tables[0].odds_and_picture()  # starts the worker
        measuring = asyncio.create_task(self.latency(action, seconds))
        while not measuring.done():
            await next(self._rotation).odds_and_picture()
        return measuring.result()

    def memory(self):
        """Give each process's peak RSS, and their PSS together, which counts shared pages once."""
        pids = family(self.discord.process.pid)
        peaks = " + ".join(f"{megabytes(f'/proc/{pid}/status', 'VmHWM'):.0f}" for pid in pids)
        together = sum(megabytes(f"/proc/{pid}/smaps_rollup", "Pss") for pid in pids)
        return f"peak RSS {peaks} MB, PSS in all {together:.0f} MB"


@asynccontextmanager
async def running(command, options):
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        async with Discord() as discord:
            discord.deadline = 30  # a late answer is to be measured, not refused
            await discord.launch(command, Path(folder))
            yield Load(discord, options.tables)
            if discord.faults:
                raise RuntimeError(discord.faults[:5])


async def compare(null, bot, action, options):
    """The two bots take turns, so that a slow spell of the machine falls on both."""
    null_runs = []
    runs = []
    for _ in range(options.runs):
        null_runs.append(await null.flood(Table.damage, options.seconds))
        runs.append(await bot.flood(action, options.seconds))
        print(f"  fixed embed {null_runs[-1]}, Woundkeeper {runs[-1]}")
    ratios = [ours.rate / theirs.rate for ours, theirs in zip(runs, null_runs, strict=True)]
    null_median = Flood(*map(statistics.median, zip(*null_runs, strict=True)))
    median = Flood(*map(statistics.median, zip(*runs, strict=True)))
    print(f"  median: fixed embed {null_median}, Woundkeeper {median}, {median.redraws_a_hit:.2f} redraws a hit")
    print(f"  ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    if options.latency:
        print(f"  latency: {await bot.latency(action, options.latency)}")


async def play_turns(discord, turns):
    """Play from the tracker as a party does: open Act, attack, answer the hit, and Next turn."""
    table = Table(discord)
    await table.set_up()
    await table.do("spawn", template="Cultist Rabble", count=ENEMIES)
    tracker = await table.do("fight start")
    for _ in range(turns):
        await discord.click(table.gm, tracker, "Act")
        # A low damage die, since Extreme Damage could leave Bor unable to react.
        attack = await table.do("attack", attacker="Ada", target="Bor", roll=5, rolled="1")
        await discord.click(table.gm, attack, "Take")
        earlier = tracker.original
        tracker = answered(await discord.click(table.gm, tracker, "Next turn"))
        await until(lambda earlier=earlier: "Next turn" not in str(earlier.buttons))
        await until(lambda attack=attack: attack.original.edits)
    edits = sum(message.edits for message in discord.shown_in(table.channel))
    counted = discord.global_requests[table.channel.id]
    print(f"a turn: {edits / turns:.2f} edits, and {counted / turns:.2f} requests toward the global limit")


async def measure(options):
    async with running(NULL_BOT, options) as null, running(WOUNDKEEPER, options) as bot:
        await bot.at_every_table(Table.set_up)
        gc.disable()  # or this process's collections over the replies that it keeps count as the bot's time
        if options.latency:
            print(f"latency of the fixed embed: {await null.latency(Table.damage, options.latency)}")
        if "damage" in options.cases:
            print("/damage outside a fight")
            await compare(null, bot, Table.damage, options)
        if "attack" in options.cases:
            print("/attack outside a fight")
            await compare(null, bot, Table.attack, options)
        if "fight" in options.cases:
            print("/damage in a fight of ten")
            await bot.at_every_table(Table.start_fight)
            await compare(null, bot, Table.hit_in_fight, options)
            await play_turns(bot.discord, options.turns)
        print(f"memory after the hits: {bot.memory()}")
        if options.latency:
            print(f"/damage beside odds and pictures: {await bot.latency_beside_worker(Table.damage, options.latency)}")
            print(f"memory after those: {bot.memory()}")
        print(f"answers with status 429: {bot.discord.rate_limited.total()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--tables", type=int, default=1000, help="with few, hits share their redraws")
    parser.add_argument("--seconds", type=float, default=2.5, help="for each flood")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--latency", type=float, default=LATENCY_SECONDS, help="seconds for each; 0 leaves it out")
    parser.add_argument("--turns", type=int, default=20, help="over which the requests are counted")
    parser.add_argument(
        "--folder", type=os.path.abspath, help="on the disk to be measured; by default the system's temporary one"
    )
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
