"""These steps tell what happened to a table's library. Its entries in the journal are secret."""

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


class CatalogueKept(Step, frozen=True, tag="catalogue-kept"):
    """Foundry entries with a catalogue name and other figures were held back."""

    count: int
    names: tuple[str, ...]


class CatalogueAlike(Step, frozen=True, tag="catalogue-alike"):
    """Foundry entries were not added, since the catalogue has them with the same figures."""

    count: int


class HeldBack(Step, frozen=True, tag="held-back"):
    """An import's report shows the figures of an entry that was held back beside those of the catalogue's."""

    kind: str
    theirs: str
    ours: str


class EncountersAffected(Step, frozen=True, tag="encounters-affected"):
    """These encounters name an NPC that has just left the library."""

    names: tuple[str, ...]
