"""The Fluent files: every word that a user reads."""

import logging
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.locales.fluent_internals import Pattern, resolve
from rules.text import fold

Language = Literal["en", "pl", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
log = logging.getLogger(__name__)
_LONG_FACT = 400


def language_of(locale: str) -> Language | None:
    code = locale[:2].lower()
    return code if code in LANGUAGES else None


def sources(language: Language) -> list[str]:
    folder = files("bot.locales").joinpath(language)
    return [file.read_text(encoding="utf-8") for file in folder.iterdir() if file.name.endswith(".ftl")]


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


def _pattern(language: Language, message: str) -> Pattern | None:
    name, _, attribute = message.partition(".")
    bundle = _bundle(language)
    if not bundle.has_message(name):
        return None
    found = bundle.get_message(name)
    return found.attributes.get(attribute) if attribute else found.value


def has(language: Language, message: str) -> bool:
    return _pattern(language, message) is not None


@lru_cache(maxsize=4096)
def text(language: Language, message: str, /, **facts: str | int) -> str:
    """`message` or `message.attribute`. A fault is logged and survived: the change that it reports is already made."""
    bundle, pattern = _bundle(language), _pattern(language, message)
    if pattern is None:
        log.error("No message %s in %s", message, language)
        return message if language == "en" else text("en", message, **facts)
    # Fluent refuses a long fact, such as a list of 200 names, so a mark holds its place.
    long = {key: value for key, value in facts.items() if isinstance(value, str) and len(value) > _LONG_FACT}
    written, errors = resolve(bundle, pattern, facts | {key: f"\0{key}\0" for key in long})
    if errors:
        log.error("Message %s in %s: %s", message, language, errors)
    for key, value in long.items():
        written = written.replace(f"\0{key}\0", value)
    return written


@cache
def spellings(family: str, keys: tuple[str, ...]) -> dict[str, str]:
    """Folded name to key, for these members of a family such as `weapon`, in all the languages."""
    names = {fold(key.replace("_", " ")): key for key in keys}
    for language in LANGUAGES:
        names |= {fold(text(language, f"{family}-{key}")): key for key in keys if has(language, f"{family}-{key}")}
    return names
