"""This module finds each rule set's renderer, which is the package that is named after it."""

from importlib import import_module

from bot.render.kit.reply import Card, Reader, Reply
from bot.render.kit.step_writer import Style, Writer
from bot.render.kit.text import Words
from bot.service.access import About
from bot.service.views import Clock
from rules.packaged import import_all
from rules.registry import DEFAULT_RULES, RULE_SETS, RulesKey

STYLES: dict[str, Style] = {key: import_module(f"bot.render.{key}").STYLE for key in RULE_SETS}
import_all("bot.render.results.steps", *(f"bot.render.{key}" for key in RULE_SETS))  # which registers their steps


def writer_for(words: Words, rules: RulesKey | None, clock: Clock | None = None) -> Writer:
    """With no table there are only plain rolls, which any style words alike."""
    return Writer(words, STYLES[rules or DEFAULT_RULES], clock)


def private_writer(reader: Reader, about: About) -> Writer:
    return writer_for(reader.words(about.language, private=True), about.rules)


def notice(reader: Reader, about: About, message: str) -> Reply:
    """Return a private line, in place of a panel or a question that is done with."""
    return Reply([Card("", private_writer(reader, about)(message))], private=True)
