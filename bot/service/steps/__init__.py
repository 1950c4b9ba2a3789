"""Steps that the service takes itself, beside those of the rules.

A feature may keep its own in a module of this package, where the journal finds them.
"""

from bot.locales import Language
from rules.effects import Effect
from rules.orders import RowRuling
from rules.sheet import Gear
from rules.steps import OpenStep, Step, visible


class TableSet(OpenStep, frozen=True, tag="table-set"):
    rules: str
    language: Language
    new: bool
    gm_role: int | None = None


class GmSet(OpenStep, frozen=True, tag="gm-set"):
    user: int
    removed: bool


class HouseRuleSet(OpenStep, frozen=True, tag="house-rule-set"):
    rule: str
    value: str


class Linked(OpenStep, frozen=True, tag="linked"):
    channel: int


class Unlinked(OpenStep, frozen=True, tag="unlinked"):
    pass


class Created(OpenStep, frozen=True, tag="created"):
    user: int | None
    npc: bool


class Renamed(OpenStep, frozen=True, tag="renamed"):
    name: str


class OwnerSet(OpenStep, frozen=True, tag="owner-set"):
    user: int


class OptionSet(OpenStep, frozen=True, tag="option-set"):
    option: str
    choice: str


class Deleted(OpenStep, frozen=True, tag="deleted"):
    pass


class Spawned(OpenStep, frozen=True, tag="spawned"):
    names: tuple[str, ...]


class Attacks(OpenStep, frozen=True, tag="attacks"):
    weapon: Gear
    names: tuple[str, ...]
    off_hand: Gear | None = None


class Incoming(OpenStep, frozen=True, tag="incoming"):
    """Opens a strike's section."""

    weapon: Gear | None = None
    attacker: str = ""


class Awaits(OpenStep, frozen=True, tag="awaits"):
    hits: int


class SkippedDead(OpenStep, frozen=True, tag="skipped-dead"):
    pass


class CountedOnce(OpenStep, frozen=True, tag="counted-once"):
    """A name that `target` gave more than once. `hits` is whether the command has that option."""

    hits: bool


class NotFirstAid(OpenStep, frozen=True, tag="not-first-aid"):
    pass


class NothingToTreat(OpenStep, frozen=True, tag="nothing-to-treat"):
    pass


class OwnerLost(OpenStep, frozen=True, tag="owner-lost"):
    user: int


class NotAttacked(OpenStep, frozen=True, tag="not-attacked"):
    pass


class NoTargetLeft(OpenStep, frozen=True, tag="no-target-left"):
    pass


class Treats(OpenStep, frozen=True, tag="treats"):
    name: str


class StillUnder(Step, frozen=True, tag="still-under"):
    effects: tuple[Effect, ...]

    def veiled(self) -> Step:
        return StillUnder(tuple(map(visible, self.effects)))


class TimePassed(OpenStep, frozen=True, tag="time-passed"):
    minutes: int


class Joined(OpenStep, frozen=True, tag="joined"):
    names: tuple[str, ...]


class Left(OpenStep, frozen=True, tag="left"):
    names: tuple[str, ...]


class TurnBegan(OpenStep, frozen=True, tag="turn-began"):
    name: str
    round: int


class TurnEnds(OpenStep, frozen=True, tag="turn-ends"):
    pass


class FightEnded(OpenStep, frozen=True, tag="fight-ended"):
    round: int
    spawned: tuple[int, ...]


class RowRuled(OpenStep, frozen=True, tag="row-ruled"):
    ruling: RowRuling
    reset: bool


class Undid(OpenStep, frozen=True, tag="undid"):
    entry: int
    command: str
    user: int


class Rejected(OpenStep, frozen=True, tag="rejected"):
    entry: int


class OwnWords(OpenStep, frozen=True, tag="own-words"):
    """An effect in the table's own words that is one slip away from one that acts by itself."""

    suggestion: str


class ImportAsked(OpenStep, frozen=True, tag="import-asked"):
    rules: str
    count: int
    replaced: int


class TableImported(OpenStep, frozen=True, tag="table-imported"):
    rules: str
    language: Language
    names: tuple[str, ...]


class SheetsImported(OpenStep, frozen=True, tag="sheets-imported"):
    count: int
