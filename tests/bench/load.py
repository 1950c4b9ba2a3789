"""/damage on the real process, side by side with a bot that only sends a fixed embed. Needs Linux's /proc.

uv run python -m tests.bench.load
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

from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, User

NULL_BOT = [sys.executable, str(Path(__file__).with_name("null_bot.py"))]
STATS = "WS 40 BS 40 S 40 T 40 A 40 I 40 P 40 W 40 F 40 Wounds 900 AP 4/4/3/3"
HIT = "1d5+5 R Pen 1"
SENDERS = 50
PACE = 200
"""Commands a second while latency is measured."""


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


class Load:
    def __init__(self, discord, tables, seconds, attacks=False):
        self.discord, self.seconds, self.attacks = discord, seconds, attacks
        self.seats = [(User(f"gm{n}", manager=True), Channel()) for n in range(tables)]
        self._next_seat = itertools.cycle(self.seats).__next__

    async def set_up_tables(self):
        async def set_up(first):
            for seat in self.seats[first::SENDERS]:
                answered(await self.discord.slash(*seat, "table setup", rules="doombc"))
                answered(await self.discord.slash(*seat, "sheet new", name="Ogryn", stats=STATS))
                if self.attacks:
                    answered(await self.discord.slash(*seat, "sheet edit", character="Ogryn", react="auto"))
                    answered(await self.discord.slash(*seat, "sheet new", name="Ada", stats=STATS))
                    answered(await self.discord.slash(*seat, "weapon add", character="Ada", weapon="Lasgun"))

        await asyncio.gather(*map(set_up, range(SENDERS)))

    async def hit(self):
        if self.attacks:
            shot = {"target": "Ogryn", "attacker": "Ada", "roll": 20}
            return answered(await self.discord.slash(*self._next_seat(), "attack", **shot))
        return answered(await self.discord.slash(*self._next_seat(), "damage", target="Ogryn", damage=HIT))

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.discord.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def throughput(self):
        """Commands a second, and microseconds of the bot's CPU for each."""

        async def flood():
            done = 0
            while time.perf_counter() < start + self.seconds:
                await self.hit()
                done += 1
            return done

        start, cpu = time.perf_counter(), self.cpu_seconds()
        done = sum(await asyncio.gather(*(flood() for _ in range(SENDERS))))
        return done / (time.perf_counter() - start), (self.cpu_seconds() - cpu) / done * 1e6

    async def latency(self):
        """p50 and p99 in milliseconds."""

        async def paced(n):
            await asyncio.sleep(n / PACE)
            return (await self.hit()).answered_in * 1000

        cuts = statistics.quantiles(await asyncio.gather(*map(paced, range(int(PACE * self.seconds)))), n=100)
        return cuts[49], cuts[98]

    async def odds_and_picture(self):
        seat = self._next_seat()
        odds = await self.discord.slash(*seat, "odds", target="Ogryn", damage="2d10+6 X Pen 4 Tearing")
        sheet = await self.discord.slash(*seat, "sheet show", character="Ogryn")
        if not (odds.files and sheet.files):
            raise RuntimeError(f"no picture: {odds.text}\n{sheet.text}")

    async def latency_beside_heavy_work(self):
        """The same, and how many odds and how many sheets were drawn meanwhile, back to back."""
        await self.odds_and_picture()  # starts the worker
        measuring, made = asyncio.create_task(self.latency()), 0
        while not measuring.done():
            await self.odds_and_picture()
            made += 1
        return *measuring.result(), made

    def memory(self):
        """Each process's peak RSS, and their PSS together, which counts shared pages once."""
        pids = family(self.discord.process.pid)
        peaks = [megabytes(f"/proc/{pid}/status", "VmHWM") for pid in pids]
        return peaks, sum(megabytes(f"/proc/{pid}/smaps_rollup", "Pss") for pid in pids)


@asynccontextmanager
async def running(command, options):
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        async with Discord() as discord:
            discord.deadline = 30  # a late answer is to be measured, not refused
            await discord.launch(command, Path(folder))
            load = Load(discord, options.tables, options.seconds, options.attack and command is not NULL_BOT)
            if command is not NULL_BOT:
                await load.set_up_tables()
            gc.disable()  # or this process's collections over the replies that it keeps count as the bot's latency
            try:
                yield load
            finally:
                gc.enable()
            if discord.faults:
                raise RuntimeError(discord.faults[:5])


def show_memory(when, peaks, together):
    print(f"memory {when}: peak RSS {' + '.join(f'{peak:.0f}' for peak in peaks)} MB, PSS in all {together:.0f} MB")


async def one_run(options):
    async with running(NULL_BOT, options) as null:
        null_rate, null_cpu = await null.throughput()
        null_p50, null_p99 = await null.latency()
    print(f"null bot {null_rate:5.0f}/s, {null_cpu:4.0f} µs of CPU each, p50 {null_p50:.1f} ms, p99 {null_p99:.1f} ms")
    async with running(WOUNDKEEPER, options) as bot:
        rate, cpu = await bot.throughput()
        p50, p99 = await bot.latency()
        print(f"this bot {rate:5.0f}/s, {cpu:4.0f} µs of CPU each, p50 {p50:.1f} ms, p99 {p99:.1f} ms")
        show_memory("after hits", *bot.memory())
        ratios = {"throughput": rate / null_rate, "p50": p50 / null_p50, "p99": p99 / null_p99}
        if not options.hits_only:
            p50, p99, made = await bot.latency_beside_heavy_work()
            print(f"beside {made} odds and {made} pictures: p50 {p50:.1f} ms, p99 {p99:.1f} ms")
            show_memory("after those", *bot.memory())
            ratios["p99 beside odds and pictures"] = p99 / null_p99
    return ratios


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=3, help="for each measurement")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--folder", type=os.path.abspath, help="on the disk to be measured; by default the system's temporary one"
    )
    parser.add_argument("--hits-only", action="store_true", help="leave odds and pictures out")
    parser.add_argument("--attack", action="store_true", help="send /attack, a shot that hits, in place of /damage")
    options = parser.parse_args()
    runs = [asyncio.run(one_run(options)) for _ in range(options.runs)]
    print(f"\nAs a multiple of the null bot's, median of {len(runs)} (lowest to highest):")
    for name in runs[0]:
        ratios = [run[name] for run in runs]
        print(f"{name}: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
