"""These are the words for how an attack is aimed, and from how far."""

from typing import Literal

Aim = Literal["half", "full"]
Range = Literal["point_blank", "short", "normal", "long", "extreme"]
WeakSpot = Literal["joint", "eye"]
USUAL_RANGE: Range = "normal"
