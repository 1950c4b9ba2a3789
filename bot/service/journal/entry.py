"""An entry is what the journal holds about one command."""

from functools import cache
from typing import TYPE_CHECKING, Literal, Union

from msgspec import Struct, field, json
from msgspec.structs import replace

from bot.discovery import import_from_features
from bot.service.corrections.steps import AttackRuled, Revised
from bot.service.model import Request
from db.records import EntryRow
from rules.dice import Draw
from rules.infamy import Purchase
from rules.orders import Adjustment
from rules.registry import AnyStrike, RulesKey, step_types
from rules.steps import Step
from rules.time.turns import Moment

if TYPE_CHECKING:
    AnyStep = Step
    AnyRequest = Request
else:
    import_from_features("bot.service", "requests", "steps")  # their classes make up these unions
    AnyStep = Union[tuple(step_types())]  # noqa: UP007
    AnyRequest = Union[tuple(Request.__subclasses__())]  # noqa: UP007

MarkStatus = Literal["pending", "undone", "adjusted", "applied", "rejected", "dropped", "rerolled"]
Snapshot = dict[str, str | None]
"""A snapshot has stored JSON by its state key, such as `character 3`, and None for what does not exist."""


class Section(Struct, omit_defaults=True):
    """A section holds the steps about one character, or about the table."""

    steps: list[AnyStep]
    character: int | None = None
    name: str = ""
    hidden: bool = False
    offstage: bool = False
    facing: tuple[int, ...] = ()
    """These hidden characters are on the other side of an attack, so their figures are in these steps too."""


class Landed(Struct, frozen=True):
    """This is a strike as it was resolved, for Adjust to start from."""

    target: str
    strike: AnyStrike
    waivable: tuple[str, ...] = ()


class Follows(Struct, frozen=True):
    """An entry takes this follow-up of this character."""

    character: int
    key: str
    opponent: int | None


class Head(Struct, frozen=True, omit_defaults=True):
    """A head holds the little that undo needs to know of every later entry."""

    command: str
    state_keys: tuple[str, ...] = field(default=(), name="things")
    reverts: tuple[int, ...] = ()
    rolled: bool = False
    source: int | None = None
    """The entry took an offer of this one, and so stands on it even if they share no state."""


class Script(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A script is all that it takes to play an entry again. A new field is stored and replayed with no other edit."""

    request: AnyRequest
    """For Adjust and Apply, this is the request that they played again."""
    author: int | None = None
    """This user made the request that was played again."""
    draws: list[Draw] = []
    spare_draws: list[Draw] = []
    """These are dice of an earlier version that this one did not need. A further ruling may need them."""
    pinned: dict[str, list[int]] = {}
    """Names and defaults came to these ids, so that playing the entry again means the same characters."""
    library: tuple[str, ...] = ()
    """These are the entries of the library that the request named, as they then were."""
    fight: int | None = None
    now: Moment | None = None
    adjustments: dict[int, Adjustment] = {}
    ruled_amount: str = ""
    attack_ruling: AttackRuled | None = None
    bought: tuple[Purchase, ...] = ()
    follows: Follows | None = None
    stand_ins: dict[int, tuple[Follows, ...]] = {}
    """These allies meet the strike at each place."""


class Body(Script, frozen=True, kw_only=True, omit_defaults=True):
    """A body is an entry's script together with what came of it. Both are stored as one flat JSON object."""

    sections: list[Section]
    rules: RulesKey
    """The steps are in the notation of this rule set, which was the table's at the time."""
    turn_names: dict[int, str] = {}
    landed: dict[int, Landed] = {}
    replays: int | None = None
    verdicts: tuple[int, ...] = ()
    waiting_on: tuple[int, ...] = ()
    offers_to: tuple[int, ...] = ()
    """These characters were offered a follow-up."""
    offers_private: bool = False
    """A GM made the entry, and so could be shown the offers of hidden characters in private."""
    proposed: bool = False
    """The entry only awaited a GM, whatever its mark has become since."""
    revised: Revised | None = None
    corrects: int | None = None
    """Keep the rest took back or adjusted this entry. Its own sections then only tell of other entries."""
    amends: int | None = None
    """Keep the rest changed the request or the rulings of this entry."""

    @property
    def script(self) -> Script:
        """Return the script alone, with its own copy of the pinned ids, since playing it may pin more."""
        script = Script(**{name: getattr(self, name) for name in Script.__struct_fields__})
        return replace(script, pinned=dict(self.pinned))

    @property
    def undoes(self) -> int | None:
        """Return the entry that Keep the rest took back, unless it adjusted one."""
        return None if self.amends == self.corrects else self.corrects

    @property
    def subjects(self) -> list[int]:
        return list(dict.fromkeys(section.character for section in self.sections if section.character))


class Mark(Struct, frozen=True):
    """An entry without a mark is in force."""

    status: MarkStatus
    user: int = 0
    entry: int = 0


class States(Struct, frozen=True, omit_defaults=True):
    before: Snapshot
    after: Snapshot
    base: Snapshot = {}
    """After an Adjust, the request was played on these states, where they differ from `before`."""


class Entry(Struct, frozen=True):
    number: int
    actor: int
    at: int
    secret: bool
    mark: Mark | None
    head: Head
    body: Body


def encode(value: object) -> str:
    return json.encode(value).decode()


@cache
def _body_decoder() -> json.Decoder[Body]:
    return json.Decoder(Body)


def body_of(record: str | None) -> str:
    return (record or "").partition("\n")[0]


def read_body(record: str) -> Body:
    return _body_decoder().decode(body_of(record))


def read_entry(row: EntryRow, mark: str | None) -> Entry:
    marked = json.decode(mark, type=Mark) if mark else None
    head = json.decode(row.head, type=Head)
    body = _body_decoder().decode(row.body)
    return Entry(row.number, row.actor_id, row.at, bool(row.secret), marked, head, body)
