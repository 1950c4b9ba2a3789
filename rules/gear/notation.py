"""The gear reader needs to know this of a rule set's lines. All rule sets share the words here."""

from typing import NamedTuple, Protocol, get_args

from rules.packaged import vocabularies
from rules.sheet import Gear, GearKind, Training

_WORDS = vocabularies("rules.gear")
NOTHING = _WORDS["nothing"]
UNITS = _WORDS["units"]
JOINTS = _WORDS["joints"]
OTHER_FIGURES = _WORDS["other_figures"]
DESIGNATIONS = _WORDS["designations"]
ARMOUR = _WORDS["armour"]
_TRAININGS: tuple[Training, ...] = get_args(Training)


class Completed(NamedTuple):
    """This is a gear line in standard spelling, and what it took to make it."""

    line: str
    melee_assumed: bool = False
    left_out: tuple[str, ...] = ()
    """Remarks among the figures that were not understood."""
    name: str = ""
    """This name stood at the head of the figures, as in a pasted row."""


class GearNotation(Protocol):
    def is_line_word(self, kind: GearKind, text: str) -> bool:
        """Returns whether a line of figures may hold this word, as it does a quality or a damage type."""

    def is_label(self, text: str) -> bool:
        """Returns whether a number after these words is a figure of armour other than its protection."""

    def seems_a_gun(self, name: str, line: str) -> bool:
        """Returns whether the name or the line of a weapon that was taken as melee says that it may shoot."""

    def continues(self, kind: GearKind, text: str) -> bool:
        """Returns whether the text can only be more figures of the item before it."""

    def completed(self, kind: GearKind, name: str, line: str, known: str) -> Completed:
        """Reads the figures beside a name. `known` is the line of the entry with that name, which fills any gaps."""

    def with_inflicted(self, line: str, names: tuple[str, ...]) -> str:
        """Returns a weapon's line that also inflicts the own effects of these names."""

    def unwielded(self, line: str) -> str:
        """Returns a weapon's line in a form to which nobody's strength is added."""

    def grade_named(self, text: str) -> str | None:
        """Returns the key of the grade of craftsmanship that is the whole of this text."""

    def without_grade(self, text: str) -> tuple[str, str]:
        """Returns an item's text without its grade of craftsmanship, and the grade's key if there is one."""

    def graded(self, kind: GearKind, line: str, grade: str) -> str:
        """Returns the line with this grade in place of any other."""

    def round_named(self, text: str) -> str | None:
        """Returns the key of the special ammunition with this name."""

    def loaded(self, gear: Gear, round_name: str) -> Gear:
        """Returns the weapon loaded with that ammunition, or refuses if it cannot fire it."""


def training_named(text: str) -> Training | None:
    word = _WORDS["training"].get(text)
    return next((each for each in _TRAININGS if each == word), None)
