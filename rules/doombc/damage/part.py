"""This module supplies the critical tables and ablative pools, as the service asks for them."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.hordes import magnitude
from rules.doombc.notation import words
from rules.orders import RowRuling
from rules.parts import Ablative, Criticals, Uses


class DoomCriticals(Criticals[Sheet]):
    uses: Uses = {
        "adjust": ["waive", "row"],
        "crit show": [],
        "crit set": ["character", "text", "use_level", "without"],
        "crit reset": ["character"],
    }
    consequences: Mapping[str, str] = {
        folded: str(vocabulary.get(folded))
        for vocabulary in (DECLARED.words, words.CONSEQUENCES)
        for folded in vocabulary.spellings
    }

    def row_rulings(self, sheet: Sheet) -> tuple[RowRuling, ...]:
        return sheet.rulings

    def with_row_rulings(self, sheet: Sheet, rulings: tuple[RowRuling, ...]) -> Sheet:
        magnitude.refuse(sheet, character=True)
        return replace(sheet, rulings=rulings)


class DoomAblative(Ablative[Sheet]):
    def sources(self, sheet: Sheet) -> list[str]:
        return [pool.source for pool in sheet.pools]
