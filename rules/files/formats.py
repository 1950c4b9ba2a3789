"""This module says how each rule set's sheets go into files and come out of them."""

from collections.abc import Container, Sequence
from typing import Any, Protocol

from rules.doombc import files as doombc
from rules.doombc.files import gear_columns as doombc_gear
from rules.files.importing import Cell, Json
from rules.gear.notation import Completed, GearNotation
from rules.klo import files as klo
from rules.klo import gear_columns as klo_gear
from rules.orders import OwnStrike
from rules.sheet import Gear, GearKind
from rules.steps import Step
from rules.work import Scene, Work


class Format(Protocol):
    """Whatever gives a `Work` notes in its steps what was assumed or skipped."""

    least_stats: str
    """This is the shortest stat line that makes a sheet."""
    own_armour_keys: tuple[str, ...]
    """Keys of the armour that `to_cells` writes itself."""
    state_fields: tuple[str, ...]
    """Fields of the sheet that have no column."""

    def sound(self, sheet: Any, scene: Scene) -> Any:
        """Return the sheet as the rules would hold it. One that they could not work with is refused."""

    def check_strike(self, strike: OwnStrike) -> None: ...

    def detail(self, sheet: Any) -> Json:
        """Return what `RuleSet.summary` leaves out."""

    def from_record(self, figures: Json, rest: Json, scene: Scene) -> Work[Any]:
        """Make a sound sheet from a summary and its detail."""

    def column(self, header: str) -> str | None:
        """Return the key of the rule set's own column with this header."""

    def from_cells(self, cells: dict[str, str], scene: Scene) -> Work[Any]:
        """Make a sheet from a row's filled cells, by key. The `armour` cell is taken out if it has been used."""

    def to_cells(self, sheet: Any) -> dict[str, Cell]: ...

    def state(self, sheet: Any) -> Json:
        """Return those of `state_fields` that the cells do not imply."""

    def from_actor(self, document: Json, scene: Scene) -> Work[Any]:
        """Make a sheet from a Foundry actor file."""


class GearFormat(Protocol):
    """Weapons and armour as people list them."""

    notation: GearNotation

    def require_wearable(self, pieces: Sequence[Gear]) -> None:
        """Refuse pieces of armour that one sheet cannot wear together."""

    def gear_column(self, header: str) -> str | None: ...

    def gear_kind(self, keys: Container[str | None]) -> GearKind | None:
        """Return what has figures in these columns."""

    def gear_line(self, kind: GearKind, cells: dict[str, str]) -> Completed: ...

    def row_figures(self, kind: GearKind, cells: dict[str, str]) -> str:
        """Returns the cells as figures to stand in brackets after a name, which may supply what they lack."""

    def from_item(self, document: Json) -> tuple[GearKind, str, list[Step]]:
        """Return the line of a Foundry item, and notes on it."""

    def is_poorer_copy(self, kind: GearKind, line: str, listed_line: str) -> bool:
        """Tell whether a line is the catalogue's without what an earlier release failed to read from a Foundry pack."""


GEAR_FORMATS: dict[str, GearFormat] = {"doombc": doombc_gear, "klo": klo_gear}
FORMATS: dict[str, Format] = {"doombc": doombc, "klo": klo}
