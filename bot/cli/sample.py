"""The party and the enemies that `woundkeeper try` starts with."""

from typing import NamedTuple

from bot.locales import Language
from bot.render.text import Words
from bot.service.requests import AddGear, EditSheet, Give, NewSheet, Request, Setup, Spawn
from rules.orders import AddPool
from rules.registry import RulesKey


class Sample(NamedTuple):
    requests: list[Request]
    """What a GM would have typed before the game."""
    first_hit: dict[str, str]
    """The options of a `/damage` that is already in the channel."""


def _doombc(words: Words, player: int) -> Sample:
    kael, mira = words("sample-fighter"), words("sample-companion")
    requests = [
        NewSheet(kael, "WS 38 BS 44 S 36 T 35 A 37 I 30 P 33 W 35 F 28 Wounds 12 Dodge+10", owner=player),
        AddGear("weapon", "chainsword", kael),
        AddGear("weapon", "bolter", kael),
        AddGear("armour", "reinforced_flak", kael),
        Give(kael, AddPool("2", words("sample-pool"))),
        NewSheet(mira, "WS 31 BS 40 S 29 T 33 A 42 I 45 P 38 W 36 F 34 Wounds 10 Medicae+10", owner=player),
        AddGear("weapon", "frag", mira),
        AddGear("weapon", "lasgun", mira),
        AddGear("armour", "mesh_armour", mira),
        Spawn("cultist_devotee", 3, words("sample-cultist")),
        Spawn("cultist_zealot", 1, words("sample-zealot")),
    ]
    return Sample(requests, {"target": kael, "damage": words("weapon-bolter"), "rolled": "8 3"})


def _klo(words: Words, player: int) -> Sample:
    kael, mira, bandit = words("sample-fighter"), words("sample-companion"), words("sample-bandit")
    requests = [
        NewSheet(kael, "Atak 5 Obrona 4 IN 3 WYT 6", owner=player),
        AddGear("weapon", "long_sword", kael, training="specialist"),
        AddGear("armour", "studded_leather", kael),
        NewSheet(mira, "Atak 4 Obrona 5 IN 5 WYT 4", owner=player),
        AddGear("weapon", "longbow", mira, training="master"),
        AddGear("armour", "mail", mira),
        NewSheet(bandit, "Atak 3 Obrona 3 IN 2 WYT 5", npc=True),
        AddGear("weapon", "dagger", bandit, training="proficient"),
        Spawn(bandit, 2),
        EditSheet(bandit, name=words("sample-chief")),
    ]
    return Sample(requests, {"target": kael, "damage": "S+21 slashing"})


def sample(rules: RulesKey, language: Language, player: int) -> Sample:
    requests, first_hit = {"doombc": _doombc, "klo": _klo}[rules](Words(language), player)
    return Sample([Setup(rules, language), *requests], first_hit)
