"""The fighters of a first fight. The catalogue has no NPCs to spawn."""

from rules.practice import Carried, Practice, ReadyMade

PRACTICE = Practice(
    hero=ReadyMade(
        "Atak 5 Obrona 4 IN 3 WYT 6",
        (Carried("weapon", "long_sword", "specialist"), Carried("armour", "studded_leather")),
    ),
    enemies=ReadyMade("Atak 3 Obrona 3 IN 2 WYT 5", (Carried("weapon", "dagger", "proficient"),)),
)
