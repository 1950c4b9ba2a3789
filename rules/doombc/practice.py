"""These are the fighters of a first fight."""

from rules.practice import Carried, Practice, ReadyMade, Spawned

PRACTICE = Practice(
    hero=ReadyMade(
        "WS 38 BS 44 S 36 T 35 A 37 I 30 P 33 W 35 F 28 Wounds 12 Dodge+10",
        (Carried("weapon", "bolter"), Carried("weapon", "chainsword"), Carried("armour", "reinforced_flak")),
    ),
    enemies=Spawned("cultist_rabble", 2),
)
