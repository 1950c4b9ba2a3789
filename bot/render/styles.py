"""Each rule set's renderer."""

from collections.abc import Callable
from typing import Any

from bot.render import common_steps, doombc, klo, portraits  # noqa: F401  (importing them registers their steps)
from bot.render.pictures.figures import Figure
from bot.render.words import Words
from bot.render.writer import Style, Writer
from bot.service.views import Clock
from rules.registry import RulesKey

STYLES: dict[RulesKey, Style] = {"doombc": doombc, "klo": klo}
PORTRAITS: dict[RulesKey, Callable[[Writer, Any], Figure]] = {"doombc": portraits.body, "klo": portraits.life_table}


def writer_for(words: Words, rules: RulesKey | None, clock: Clock | None = None) -> Writer:
    """With no table there are only plain rolls, which any style words alike."""
    return Writer(words, STYLES[rules] if rules else doombc, clock)
