"""`/hazard` offers these choices."""

from typing import Literal

HazardKind = Literal["fall", "vacuum", "decompression", "radiation", "heat", "cold", "bad_air", "no_air"]
Circumstance = Literal["jump", "held_breath", "short_of_water", "thirst", "hunger", "underwater"]
Shelter = Literal["tin", "rockcrete", "bunker", "rad_bunker", "goggles"]
