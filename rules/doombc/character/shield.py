"""A hand shield's AP and places are a plain value, which is a part of a melee weapon."""

from collections.abc import Callable

from msgspec import Struct

from rules.doombc.character.sheet import LOCATIONS

Places = tuple[str, ...]
PAIRS = {"arms": ("right_arm", "left_arm"), "legs": ("right_leg", "left_leg")}
WORDS = frozenset({*LOCATIONS, *PAIRS, "window"})
"""A shield's figures are spelt with these words."""
_OPPOSITE = {one: other for pair in PAIRS.values() for one, other in (pair, pair[::-1])}


def in_order(places: set[str]) -> Places:
    return tuple(each for each in LOCATIONS if each in places)


def paired(places: Places) -> list[str]:
    """Return these locations with `arms` or `legs` in place of a pair."""
    found = list(places)
    for pair, (right, left) in PAIRS.items():
        if right in found and left in found:
            found[found.index(right)] = pair
            found.remove(left)
    return found


def _mirrored(places: Places) -> Places:
    return in_order({_OPPOSITE.get(each, each) for each in places})


class Shield(Struct, frozen=True):
    points: int
    always: Places
    raised: tuple[Places, ...] = ()
    """In the defensive stance it also covers one of these sets, which is the first unless it is held low."""
    window: bool = False

    @property
    def on_the_right(self) -> bool:
        return "right_arm" in self.always and "left_arm" not in self.always

    def in_the_other_hand(self) -> "Shield":
        return Shield(self.points, _mirrored(self.always), tuple(map(_mirrored, self.raised)), self.window)

    def spelt(self, word: Callable[[str], str]) -> str:
        def joined(places: Places) -> str:
            return "+".join(word(each).replace("_", " ") for each in paired(places))

        choices = "/".join(f"({joined(each)})" for each in self.raised)
        parts = (joined(self.always), choices, word("window") if self.window else "")
        return f"AP {self.points} {'+'.join(filter(None, parts))}"
