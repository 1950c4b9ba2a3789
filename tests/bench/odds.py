"""CPU time of the odds for every catalogue weapon, in every mode, against two of the catalogue's NPCs.

uv run python -m tests.bench.odds
"""

import argparse
import statistics
import time
from itertools import product
from typing import get_args

from msgspec.structs import replace

from rules.doombc.attack.modes import Mode
from rules.errors import Refusal
from rules.odds.question import Question, showing
from rules.orders import Situation
from rules.registry import RULE_SETS, odds
from rules.work import Scene

RULES = RULE_SETS["doombc"]
TARGETS = ("cultist_militant", "plaguebearer")
VETERAN = "WS 105 BS 105 S 45 T 40 W 45 PR 4 Wounds 12"
"""Good enough for bursts to score all their hits, which is the most work."""


def sheet(stats):
    return RULES.new_sheet(stats, Scene(showing(()))).sheet


def seconds(question):
    start = time.process_time()
    assert odds("doombc", question).spread
    return time.process_time() - start


def main(options):
    catalogue = RULES.catalogue
    times = {}
    for weapon, mode, npc in product(options.weapons or catalogue.weapon, get_args(Mode), TARGETS):
        gear = catalogue.gear("weapon", weapon)
        target = sheet(catalogue.npc[npc].stats)
        question = Question(target=target, attacker=sheet(VETERAN), blow=gear, situation=Situation(mode=mode))
        if gear.line.startswith("power") and mode == "standard":
            question = replace(question, situation=Situation())
        try:
            taken = seconds(question)
        except Refusal as refusal:
            if refusal.code == "odds-too-large":
                print("too large:", weapon, mode, npc)
            elif refusal.code not in ("mode-unavailable", "mode-balance", "option-not-for-weapon"):
                raise
        else:
            times[weapon, mode, npc] = taken if taken < 0.7 else min(taken, seconds(question))
    print(f"{len(times)} questions, median {statistics.median(times.values()):.3f} s")
    for case in sorted(times, key=times.get, reverse=True)[:5]:
        print(f"{times[case]:.2f} s", *case)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("weapons", nargs="*", help="keys of the catalogue; by default all")
    main(parser.parse_args())
