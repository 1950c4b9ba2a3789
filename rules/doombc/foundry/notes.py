"""Notes gather what the reading of one file has assumed or left out."""

from rules.files.importing import FileNote, noted


class Notes:
    """Gathers names by the reason for which they are mentioned."""

    def __init__(self) -> None:
        self._names: dict[str, list[str]] = {}

    def add(self, why: str, name: str) -> None:
        self._names.setdefault(why, []).append(name or "—")

    @property
    def steps(self) -> list[FileNote]:
        return [note for why, names in self._names.items() for note in noted(why, names)]
