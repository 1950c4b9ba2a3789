"""CPU time of the odds for every catalogue weapon, in every mode, against every catalogue NPC.

uv run python -m tests.bench.odds
"""

import statistics
import time
from itertools import product
from typing import get_args

from rules.errors import Refusal
from rules.odds import Question, showing
from rules.orders import Mode, Situation
from rules.registry import RULE_SETS, odds
from rules.work import Scene

RULES = RULE_SETS["doombc"]
VETERAN = "WS 105 BS 105 S 45 T 40 Wounds 12"
"""Good enough for bursts to score all their hits, which is the most work."""


def sheet(stats):
    return RULES.new_sheet(stats, Scene(showing(()))).sheet


def seconds(question):
    start = time.process_time()
    assert odds("doombc", question).hits_to_fell
    return time.process_time() - start


def main():
    catalogue, times = RULES.catalogue, {}
    for weapon, mode, npc in product(catalogue.weapon, get_args(Mode), catalogue.npc):
        gear, target = catalogue.gear("weapon", weapon), sheet(catalogue.npc[npc].stats)
        question = Question(target=target, attacker=sheet(VETERAN), blow=gear, situation=Situation(mode=mode))
        try:
            taken = seconds(question)
        except Refusal as refusal:
            if refusal.code != "mode-unavailable":
                raise
        else:
            times[weapon, mode, npc] = taken if taken < 0.3 else min(taken, seconds(question), seconds(question))
    print(f"{len(times)} questions, median {statistics.median(times.values()):.3f} s")
    for case in sorted(times, key=times.get, reverse=True)[:5]:
        print(f"{times[case]:.2f} s", *case)


if __name__ == "__main__":
    main()
