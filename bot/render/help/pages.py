"""This module renders the pages of `/help`."""

from typing import get_args

from bot.render.kit import component_ids
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Reader, Reply
from bot.render.kit.text import Words
from bot.service.help.queries import HelpView
from rules.registry import RulesKey

CHAPTERS = ("start", "sheets", "fight", "gm")


class SetUp(Action, frozen=True, tag="setup"):
    """Its `table` is 0, as there is none yet."""

    rules: RulesKey


class Practise(Action, frozen=True, tag="practise"):
    pass


class StartFight(Action, frozen=True, tag="begin"):
    pass


class ShowTracker(Action, frozen=True, tag="tracker"):
    pass


class OwnCharacter(Action, frozen=True, tag="own"):
    """It opens the form for a new sheet."""


def welcome(reader: Reader, in_a_server: bool) -> Reply:
    words = reader.words("en", private=True)
    buttons = [Button(words.term("rules", rules), SetUp(0, rules), "primary") for rules in get_args(RulesKey)]
    card = Card(words("help-welcome.title"), words("help-welcome", server=in_a_server))
    return Reply([card], [buttons] if in_a_server else [], private=True)


def _next_step(words: Words, view: HelpView) -> list[Button]:
    kinds = {"practise": Practise, "ready_made": Practise, "start": StartFight, "act": ShowTracker}
    if view.step not in kinds:
        return []
    return [Button(words.term("button-help", view.step), kinds[view.step](view.about.table), "success")]


def _first_hit(words: Words, view: HelpView) -> str:
    parts = [words.term("help-next", view.step)]
    if view.may_join:
        hero = view.new_hero
        parts.append(words("help-own"))
        parts.append(words("help-start", rules=view.about.rules, hero=hero, enemy=view.new_enemy, gm=view.is_gm))
    return "\n\n".join(parts)


def help_page(reader: Reader, view: HelpView, chapter: str = "start") -> Reply:
    words = reader.words(view.about.language, private=True)
    about = view.about
    chapters = [each for each in CHAPTERS if view.is_gm or each != "gm"]
    chapter = chapter if chapter in chapters else "start"
    if chapter == "start":
        text = _first_hit(words, view)
    else:  # the name stands in a command, which a backtick would cut short
        text = words(f"help-{chapter}", rules=about.rules, hero=view.hero.partition("`")[0], gm=view.is_gm)
    others = [
        Button(words(f"help-{each}.title"), component_ids.HelpChapter(about.table, each))
        for each in chapters
        if each != chapter
    ]
    steps = _next_step(words, view) if chapter == "start" else []
    if view.may_join and chapter in ("start", "sheets"):
        steps.append(Button(words("button-help-own"), OwnCharacter(about.table), "primary"))
    return Reply([Card(words(f"help-{chapter}.title"), text)], [steps, others], private=True)
