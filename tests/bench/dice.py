"""Rolls a second against Avrae's d20, both from the text and with cached parses.

    uv run python -m tests.bench.dice

d20 pins a lark that ours cannot share a process with, so uv fetches it into an environment of its own.
"""

import argparse
import statistics
import subprocess
import sys
import time
import timeit

LINES = {"1d10+4": (5, 14), "2d10kh1+5": (6, 15)}
"""With their lowest and highest totals, to check that both read them alike."""


def our_roller():
    from bot.service.service import fair_die
    from rules.dice import Dice, parse, roll

    # As in the bot: the system's randomness, each die recorded, and the working written out.
    return lambda line: roll(parse(line), Dice(fair_die), "damage")


def their_roller():
    import d20

    return d20.roll


def rate(roller, line, rolls):
    totals = [roller(line).total for _ in range(5000)]
    assert (min(totals), max(totals)) == LINES[line]
    return rolls / timeit.timeit(lambda: roller(line).total, timer=time.process_time, number=rolls)


def rates(side, rolls):
    python = [sys.executable, "-m", __spec__.name]
    if side == "d20":
        python = ["uv", "run", "--quiet", "--no-project", "--isolated", "--python", sys.executable]
        python += ["--with", "d20==1.1.2", "python", __file__]
    done = subprocess.run([*python, "--side", side, "--rolls", str(rolls)], check=True, stdout=subprocess.PIPE)
    return list(map(float, done.stdout.split()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rolls", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--side", choices=["ours", "d20"], help="print only this one's rates")
    options = parser.parse_args()
    if options.side:
        roller = our_roller() if options.side == "ours" else their_roller()
        print(*(rate(roller, line, options.rolls) for line in LINES))
        return
    runs = [(rates("ours", options.rolls), rates("d20", options.rolls)) for _ in range(options.runs)]
    for place, line in enumerate(LINES):
        ours, theirs = (statistics.median(run[side][place] for run in runs) for side in (0, 1))
        print(f"{line}: {ours:,.0f} a second of CPU against d20's {theirs:,.0f}: ×{ours / theirs:.2f}")


if __name__ == "__main__":
    main()
