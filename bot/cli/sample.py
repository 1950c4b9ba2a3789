"""`woundkeeper try` starts with this small fight."""

from typing import NamedTuple

from bot.locales import Language
from bot.render.kit.text import Words
from bot.service.attacks.requests import Attack
from bot.service.care.requests import Give
from bot.service.characters.requests import EditSheet, NewSheet, Spawn
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.help.queries import ready_made
from bot.service.model import Request
from bot.service.tables.requests import Setup
from rules.orders import Situation
from rules.registry import RulesKey, order_of


class Sample(NamedTuple):
    requests: list[Request]
    """These are what a GM would have typed before the game, and the first round of a fight."""
    first_hit: dict[str, str]
    """These are the options of a `/damage` that is already in the channel."""


def _first_round(kael: str, mira: str, group: str, leader: str, blow: Situation, rolled: str) -> list[Request]:
    """Play the round up to the leader's turn. Kael has struck at them, so that Again has something to repeat."""
    return [
        StartFight(kael),
        *(JoinFight(name, initiative) for name, initiative in ((kael, 12), (mira, 9), (group, 6), (leader, 3))),
        Attack(leader, attacker=kael, situation=blow, rolled=rolled),
        *[NextTurn()] * 3,
    ]


def _doombc(words: Words, player: int) -> Sample:
    kael = words("sample-fighter")
    mira = words("sample-companion")
    requests = [
        *ready_made("doombc", kael, player),
        Give(kael, order_of("ablative add", amount="2", source=words("sample-pool"))),
        NewSheet(mira, "WS 31 BS 40 S 29 T 33 A 42 I 45 P 38 W 36 F 34 Wounds 10 Medicae+10", owner=player),
        AddGear("weapon", "frag", mira),
        AddGear("weapon", "lasgun", mira),
        AddGear("armour", "mesh_armour", mira),
        Spawn("cultist_devotee", 3, words("sample-cultist")),
        Spawn("cultist_zealot", 1, words("sample-zealot")),
        Give(f"{words('sample-cultist')} 3", order_of("cover", amount="8")),
        *_first_round(
            kael, mira, f"{words('sample-cultist')} 1-3", f"{words('sample-zealot')} 1", Situation(roll=45), "1 1"
        ),
    ]
    return Sample(requests, {"target": kael, "damage": words("weapon-bolter"), "rolled": "8 3"})


def _klo(words: Words, player: int) -> Sample:
    kael = words("sample-fighter")
    mira = words("sample-companion")
    bandit = words("sample-bandit")
    requests = [
        *ready_made("klo", kael, player),
        NewSheet(mira, "Atak 4 Obrona 5 IN 5 WYT 4", owner=player),
        AddGear("weapon", "longbow", mira, training="master"),
        AddGear("armour", "mail", mira),
        NewSheet(bandit, "Atak 3 Obrona 3 IN 2 WYT 5", npc=True),
        AddGear("weapon", "dagger", bandit, training="proficient"),
        Spawn(bandit, 2),
        EditSheet(bandit, name=words("sample-chief")),
        *_first_round(kael, mira, f"{bandit} 1-2", words("sample-chief"), Situation(), "1"),
    ]
    return Sample(requests, {"target": kael, "damage": "S+21 slashing"})


def sample(rules: RulesKey, language: Language, player: int) -> Sample:
    requests, first_hit = {"doombc": _doombc, "klo": _klo}[rules](Words(language), player)
    return Sample([Setup(rules, language), *requests], first_hit)


def first_steps(rules: RulesKey, language: Language) -> str:
    """Return what to try first. It is in the table's language, as are the page's buttons."""
    return Words(language, markdown=False)("sample-steps", rules=rules)
