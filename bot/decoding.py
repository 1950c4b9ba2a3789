"""This module turns an uploaded file's bytes into text."""

import re
from collections.abc import Iterable

from bot.locales import Language

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES: dict[Language, tuple[str, ...]] = {"pl": ("cp1250",), "ru": ("cp1251",)}
_ANY_CODE_PAGE = ("cp1252", "cp1250", "cp1251")
_ASCII_LINE = re.compile(rb"^[\x01-\x09\x0b-\x7f]*\n", re.MULTILINE)
"""Such a line is the same in every code page, and English headers would outweigh the names."""


def decode(data: bytes, languages: Iterable[Language] = ()) -> tuple[str, str]:
    """Return the text and its encoding. Raise ValueError for what is no text, and UnicodeError for any other encoding.

    A few names are too little to tell code pages apart, so `languages` narrow them. English says nothing of the names.
    """
    import chardet  # here, so that reading a workbook or a pack does not cost its 26 MB

    pages = [page for language in languages for page in _CODE_PAGES.get(language, ())] or _ANY_CODE_PAGE
    encoding = chardet.detect(
        _ASCII_LINE.sub(b"", data),
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *pages],
        no_match_encoding="utf-8",
    )["encoding"]
    if encoding is None:
        raise ValueError("Not text")
    return data.decode(encoding), encoding
