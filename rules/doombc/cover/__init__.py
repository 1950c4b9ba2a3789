"""Cover is an effect on whoever is behind it, and a hand shield is a part of a weapon. Both add to AP."""
