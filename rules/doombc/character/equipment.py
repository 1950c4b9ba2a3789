"""Equipment is what a sheet lists under `Gear:`, such as a medkit, a bionic or a drug."""

from typing import Literal

from msgspec import Struct

Grade = Literal["", "poor_quality", "good_quality", "best_quality"]
Side = Literal["", "left", "right"]
Variant = Literal["", "legion", "guided", "synthflesh"]

LIMBS = {"bionic_arm": "arm", "bionic_leg": "leg"}
PAIRED = (*LIMBS, "bionic_eye")
BIONICS = (*PAIRED, "bionic_hearing", "bionic_heart", "bionic_lungs")
VARIANTS: dict[str, tuple[Variant, ...]] = {**dict.fromkeys(LIMBS, ("legion",)), "medkit": ("guided", "synthflesh")}


class Equipment(Struct, frozen=True, omit_defaults=True):
    name: str
    """The name is the key of a declared piece of gear, or the table's own words."""
    grade: Grade = ""
    side: Side = ""
    variant: Variant = ""
    own_words: bool = False

    @property
    def key(self) -> str:
        """The key names the piece together with its side, as in `bionic_left_arm`."""
        return self.name.replace("_", f"_{self.side}_") if self.side else self.name

    @property
    def location(self) -> str:
        """This is where a bionic sits. Gear that is only carried has no location."""
        if self.own_words or self.name not in BIONICS:
            return ""
        if self.name in LIMBS:
            return f"{self.side}_{LIMBS[self.name]}"
        return "torso" if self.name in ("bionic_heart", "bionic_lungs") else "head"

    @property
    def is_good(self) -> bool:
        """The best grade does all that the good one does."""
        return self.grade in ("good_quality", "best_quality")
