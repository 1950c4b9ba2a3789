"""Each rule set's renderer."""

from bot.render import common_steps, doombc, klo  # noqa: F401  (importing them registers their steps)
from bot.render.words import Words
from bot.render.writer import Style, Writer
from bot.service.views import Clock
from rules.registry import RulesKey

STYLES: dict[RulesKey, Style] = {"doombc": doombc, "klo": klo}


def writer_for(words: Words, rules: RulesKey | None, clock: Clock | None = None) -> Writer:
    """With no table there are only plain rolls, which any style words alike."""
    return Writer(words, STYLES[rules] if rules else doombc, clock)
