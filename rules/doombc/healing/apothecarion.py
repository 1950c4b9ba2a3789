"""An apothecarion adds to Medicae tests, and an operation needs one."""

from collections.abc import Iterator, Mapping

from rules.doombc.healing.procedure import Procedure, Visit, only_one
from rules.errors import Refusal, Term
from rules.figures import Figure

APOTHECARION = "apothecarion"
"""This names the word of `situation`, and the house rule that holds the table's own."""
_BY_GRADE = {1: 10, 2: 30, 3: 50, 4: 70, 5: 90}
_BY_QUALITY = {"poor_apothecarion": -10, "good_apothecarion": 10, "best_apothecarion": 20}
WORDS = (APOTHECARION, *_BY_QUALITY)
_WITHOUT_ONE = -20
_INPATIENT_TREATMENTS = ("disease", "coma")


def _tables_own(house: Mapping[str, str]) -> Mapping[str, int]:
    grade = house.get(APOTHECARION, "")
    quality = f"{house.get('apothecarion_quality')}_{APOTHECARION}"
    return dict.fromkeys({APOTHECARION, quality}.intersection(WORDS), int(grade)) if grade.isdecimal() else {}


def with_grade(words: Mapping[str, int], procedure: Procedure, house: Mapping[str, str]) -> Mapping[str, int]:
    """Return the words with the apothecarion's grade, which is the table's own unless they give one.

    The table's own counts only for what is done nowhere else, so that first aid in the field never gains by it.
    """
    if named := only_one(words, WORDS):
        return {**words, APOTHECARION: words[named]}
    return {**words, **_tables_own(house)} if procedure.operation or procedure.key in _INPATIENT_TREATMENTS else words


def require(visit: Visit) -> None:
    if visit.medic is not None and APOTHECARION not in visit.words and not visit.medic.trait("field_surgeon"):
        raise Refusal("treatment-needs-apothecarion", treat=Term("treat", visit.treat))


def _bonuses(words: Mapping[str, int]) -> Iterator[Figure]:
    if APOTHECARION in words:
        yield Figure(APOTHECARION, _BY_GRADE[words[APOTHECARION]])
        yield from (Figure(word, amount) for word, amount in _BY_QUALITY.items() if word in words)


def daily_care_bonuses(house: Mapping[str, str]) -> Iterator[Figure]:
    """Yield what the table's own apothecarion adds to the daily care of a patient."""
    return _bonuses(_tables_own(house))


def figures(procedure: Procedure, visit: Visit) -> Iterator[Figure]:
    if APOTHECARION in visit.words:
        yield from _bonuses(visit.words)
    elif procedure.operation:
        yield Figure("field_surgeon", _WITHOUT_ONE)
