"""This module finds a word that no alphabet spells, such as `Pawe³`, `Îđě` or `Mьller`."""

import re

_SYMBOL = "[³¹¿¯£¥¨¸˙№€‚¤¦¬]"
_WORD = re.compile(rf"(?:[^\W\d_]|{_SYMBOL})+")
_SIGNS = (
    f".{_SYMBOL}|{_SYMBOL}.",
    "[œŒŸĺĹŕŔЂЃЅЈЉЊЋЌЏђѓѕјљњћќџ]",  # These letters are far rarer in names than those that are mistaken for them.
    "ñ(?![aeiouáéíóú])",  # Spanish has it only before a vowel, and Polish has `ń` anywhere else.
    "^(?=.*[Ѐ-ӿ])(?=.*[bdfghjl-nq-tvwzDFGJLNQRSU-WZ])",  # Cyrillic beside a Latin letter that is no look-alike
    "^[а-я][А-Я]{2}",
    "^(?![ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]+$)[À-ž]{2,}$",  # Only a Polish word may have an accent on every letter.
)
_MISSPELT = re.compile("|".join(_SIGNS))


def misspelt_word(text: str) -> str | None:
    return next((word for word in _WORD.findall(text) if _MISSPELT.search(word)), None)
