"""A new command must be named on a page of `/help`, in every language."""

import re
from pathlib import Path

import pytest

from bot import locales
from bot.render.help.pages import CHAPTERS
from bot.render.kit.text import Words
from rules.registry import RULE_SETS

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_command_of_the_manual_is_in_the_help(language):
    commands = set(re.findall(r"(?m)^\| `/([a-z]+)", (ROOT / "docs/commands.md").read_text(encoding="utf-8")))
    words = Words(language)
    pages = [
        words(f"help-{chapter}", rules=rules, hero="Kael", enemy="Thug", gm=True)
        for chapter in CHAPTERS
        for rules in RULE_SETS
    ]
    assert {"fear", "library"} <= commands
    assert commands - {"help"} <= set(re.findall("`/([a-z]+)", " ".join(pages)))
