"""What happened to a table's library. Its entries in the journal are secret."""

from rules.steps import Step


class LibraryKept(Step, frozen=True, tag="library-kept"):
    kind: str
    name: str


class LibraryReplaced(Step, frozen=True, tag="library-replaced"):
    names: tuple[str, ...]


class EncounterListed(Step, frozen=True, tag="encounter-listed"):
    members: str


class LibraryRemoved(Step, frozen=True, tag="library-removed"):
    kind: str
    name: str


class LibraryCleared(Step, frozen=True, tag="library-cleared"):
    kind: str
    count: int


class LibraryImported(Step, frozen=True, tag="library-imported"):
    kind: str
    count: int


class LibrarySkipped(Step, frozen=True, tag="library-skipped"):
    count: int


class LibraryRemarked(Step, frozen=True, tag="library-remarked"):
    count: int


class LibraryAsked(Step, frozen=True, tag="library-asked"):
    count: int
    replaced: int
