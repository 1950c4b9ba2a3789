"""This package loads the Fluent files, which hold every word that a user reads."""

import logging
import re
import sys
import zlib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal, get_args

from fluent.syntax import FluentParser

from bot.locales.bundle import Bundle, WholeNumber
from rules.parsing.text import fold

Language = Literal["en", "pl", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
log = logging.getLogger(__name__)
_LONG_FACT = 400
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_ENTRIES_IN_A_PACK = 32
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


def language_of(locale: str) -> Language | None:
    code = locale[:2].lower()
    return code if code in LANGUAGES else None


def sources(language: Language) -> list[str]:
    folder = files("bot.locales").joinpath(language)
    return [file.read_text(encoding="utf-8") for file in folder.iterdir() if file.name.endswith(".ftl")]


@cache
def _entries(language: Language) -> dict[str, bytes]:
    """Return the compressed pack that holds each entry. Most are never asked for, and as text they would take 3 MB."""
    packs: dict[str, bytes] = {}
    for source in sources(language):
        entries = list(_ENTRY.finditer(source))
        for start in range(0, len(entries), _ENTRIES_IN_A_PACK):
            packed = entries[start : start + _ENTRIES_IN_A_PACK]
            pack = zlib.compress("\n".join(found[0] for found in packed).encode())
            packs |= {sys.intern(found[1]): pack for found in packed}
    return packs


def _source(language: Language, name: str) -> str:
    pack = zlib.decompress(_entries(language)[name]).decode()
    return next(found[0] for found in _ENTRY.finditer(pack) if found[1] == name)


@cache
def _bundle(language: Language) -> Bundle:
    return Bundle([language], use_isolating=False)


@cache
def _load(language: Language, name: str) -> None:
    """An entry is parsed when first needed: parsing them all would double the time that the bot takes to start."""
    source = _source(language, name)
    for other in (_entries(language).keys() & _REFERENCE.findall(source)) - {name}:
        _load(language, other)
    _bundle(language).add_resource(FluentParser(with_spans=False).parse(source))


def _pattern(language: Language, message: str) -> Any:
    """Return the pattern of a message or of its attribute, for the bundle to format, or None if there is none."""
    name, _, attribute = message.partition(".")
    if name not in _entries(language):
        return None
    _load(language, name)
    found = _bundle(language).get_message(name)
    return found.attributes.get(attribute) if attribute else found.value


def has(language: Language, message: str) -> bool:
    return _pattern(language, message) is not None if "." in message else message in _entries(language)


_number = lru_cache(maxsize=1024)(WholeNumber)


@lru_cache(maxsize=4096)
def text(language: Language, message: str, /, **facts: str | int) -> str:
    """Word `message` or `message.attribute`. A fault is only logged, since the change it reports is already made."""
    bundle = _bundle(language)
    pattern = _pattern(language, message)
    if pattern is None:
        log.error("No message %s in %s", message, language)
        return message if language == "en" else text("en", message, **facts)
    # Fluent refuses a long fact, such as a list of 200 names, so a mark holds its place.
    long = {key: value for key, value in facts.items() if isinstance(value, str) and len(value) > _LONG_FACT}
    arguments = {key: value if isinstance(value, str) else _number(value) for key, value in facts.items()}
    written, errors = bundle.write(pattern, arguments | {key: f"\0{key}\0" for key in long})
    if errors:
        log.error("Message %s in %s: %s", message, language, errors)
    for key, value in long.items():
        written = written.replace(f"\0{key}\0", value)
    for fact in facts.values():
        if isinstance(fact, str) and fact.endswith(".") and fact[-2:-1].isalpha():
            written = written.replace(f"{fact}.", fact)  # the dot of an abbreviation also ends its sentence
    return written


def forget_parsed() -> None:
    """Free the messages that have been parsed so far. No other thread may be wording one."""
    text.cache_clear()
    _load.cache_clear()
    _bundle.cache_clear()


@cache
def spellings(family: str, keys: tuple[str, ...]) -> dict[str, str]:
    """Folded name to key, for these members of a family such as `weapon`, in all the languages."""
    names = {fold(key.replace("_", " ")): key for key in keys}
    for language in LANGUAGES:
        names |= {fold(text(language, f"{family}-{key}")): key for key in keys if has(language, f"{family}-{key}")}
    return names
