"""This module words steps and effects. A rule set's renderer registers the steps that need more than their fields."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import singledispatch
from typing import Any

from bot.render.kit.reply import Tone
from bot.render.kit.text import Words
from bot.render.pictures.figures import Figure
from bot.service.names import gear_name
from bot.service.views import Clock
from rules.bonuses import Bonus
from rules.changes import Item
from rules.effects import Effect
from rules.orders import RowRuling
from rules.sheet import JAMMED, Gear, GearKind
from rules.steps import Step

_DROPPED_DIE = re.compile(r"~([0-9]+)")
_TERM_FIELDS = {name: name for name in ("location", "training", "language", "look", "severity", "rules")} | {
    "obstacle": "effect"
}
_SELECTOR_FIELDS = frozenset({"kind", "why", "characteristic", "stat", "rule", "value", "way"})


@dataclass(frozen=True, kw_only=True)
class Style:
    """This is what a rule set's renderer provides, beside its steps."""

    line: Callable[["Writer", GearKind | None, str], str]
    """It words a gear line or, with no kind, a damage line, in the reader's language."""
    brief_line: Callable[["Writer", GearKind | None, str], str]
    """It words such a line without what tells a player nothing in the middle of a fight."""
    stat_line: Callable[["Writer", str], str]
    """This puts a stat line in the reader's language, still fit to be typed back in."""
    form_text: Callable[["Writer", Any], str]
    """It returns a sheet's stat line, for the form that edits it."""
    item: Callable[["Writer", Item], tuple[str, str]]
    """It returns the name and the figure of any item of a sheet but gear."""
    damage_type: Callable[["Writer", str], str]
    sheet: Callable[["Writer", Any], list[str]]
    """The lines of a sheet above its gear."""
    bonuses: Callable[["Writer", tuple[Bonus, ...]], str]
    picture: Callable[["Writer", Any], Figure]
    dice: Callable[[str], str] = lambda formula: formula
    """Dice as this game prints them."""
    figure_name: Callable[["Writer", str], str] = lambda writer, name: writer.quote(name)
    """It returns the full name of a figure of a sheet."""
    gear_topics: Callable[[GearKind, str], list[str]]
    """These topics of `/rules` explain a gear line."""
    effect_detail: Callable[["Writer", Effect], str] = lambda writer, effect: ""
    ends_sooner: Callable[[Effect], bool] = lambda effect: False
    """A rule of its own usually ends the effect, so its `until` would mislead."""
    effect_mark: Callable[[Effect], str] = lambda effect: ""
    """It returns the sign that stands before an effect on the tracker."""
    row: Callable[["Writer", RowRuling], list[str]] = lambda writer, ruling: []
    """It words a critical row as the table has it, in a rule set that has them."""


class Writer(Words):
    def __init__(self, words: Words, style: Style, clock: Clock | None = None) -> None:
        super().__init__(words.language, words.markdown)
        self.style = style
        self.house: Mapping[str, str] = {}
        """These are the table's house rules, where a text depends on them."""
        self.clock = clock or Clock()

    def working(self, working: str) -> str:
        return _DROPPED_DIE.sub(r"~~\1~~", working) if "~" in working else working

    def gear_name(self, kind: GearKind, gear: Gear) -> str:
        named = gear.name or gear.key
        return self.quote(gear_name(kind, gear, self.language)) if named else self.style.line(self, kind, gear.line)

    def gear(self, kind: GearKind, gear: Gear, brief: bool = False) -> str:
        parts = [self.gear_name(kind, gear)] if gear.name or gear.key else []
        line = self.style.brief_line if brief else self.style.line
        parts.append(line(self, kind, gear.line))
        if gear.training:
            parts.append(self.term("training", gear.training))
        if gear.round:
            parts.append(self("step-round-fired", name=self.term("round", gear.round)))
        if gear.jammed:
            parts.append(self("gear-jammed"))
        return " · ".join(parts)

    def jam(self, gear: Gear) -> str:
        """A weapon without a name is not told by its line, which may be secret."""
        named = gear.name or gear.key
        return self("jam-of", weapon=self.gear_name("weapon", gear)) if named else self.term("effect", JAMMED)

    def bare_names(self, *effects: Effect) -> str:
        """Name these effects without their levels, places and counts."""
        names = (self.quote(each.kind) if each.own_words else self.term("effect", each.kind) for each in effects)
        return ", ".join(dict.fromkeys(names))

    def effect_name(self, effect: Effect) -> str:
        name = self.bare_names(effect)
        detail = "" if effect.own_words else self.style.effect_detail(self, effect)
        form = effect.form and self.term("form", effect.form)
        where = ", ".join(filter(None, [form, effect.part and self.term("location", effect.part), detail]))
        if effect.level:
            name += f" {effect.level}"
        if effect.dice:
            name += f" {effect.dice}"
        if effect.gives:
            name += f" {self.style.bonuses(self, effect.gives)}"
        return f"{name} ({where})" if where else name

    def _ending(self, effect: Effect) -> str:
        if effect.ends:
            ends = effect.ends
            now = self.clock.now
            name = self.quote(self.clock.names.get(ends.key.joined, ""))
            if now and (ends.round, ends.key) == (now.round, now.key):
                return self("lasts-this-turn")
            if not name:
                return self("lasts-to-empty-turn", round=ends.round)
            is_next = now is not None and ends.round == (now.round if ends.key.rank > now.key.rank else now.round + 1)
            return self(
                "lasts-to-next-turn" if is_next else "lasts-to-turn", edge=ends.edge, name=name, round=ends.round
            )
        if effect.rounds is not None:
            return self("lasts-rounds", count=effect.rounds) if effect.rounds else self("lasts-this-round")
        if effect.turns is not None:
            return self("lasts-turns", count=effect.turns) if effect.turns else self("lasts-this-turn")
        if effect.minutes:
            return self(
                "lasts-time-or-aid" if effect.until == "first_aid" else "lasts-time", time=self.duration(effect.minutes)
            )
        return self.term("until", effect.until) if effect.until and not self.style.ends_sooner(effect) else ""

    def effect(self, effect: Effect) -> str:
        text = f"{self.effect_name(effect)} {self._ending(effect)}".rstrip()
        return text + self("until-dead") if effect.fatal else text

    def state(self, effect: Effect) -> str:
        """Word an effect in short, for the tracker. There it goes without saying that a state ends with the fight."""
        ending = ""
        if effect.ends and (name := self.clock.names.get(effect.ends.key.joined)):
            ending = self("tracker-ends", name=self.quote(name), round=effect.ends.round)
        elif effect.ends or effect.until != "fight_ends":
            ending = self._ending(effect)
        text = f"{self.style.effect_mark(effect)}{self.effect_name(effect)} {ending}".rstrip()
        return text + self("until-dead") if effect.fatal else text

    def fields(self, step: Step) -> dict[str, str | int]:
        """A step's fields as facts for its message, each worded by what its name says it is."""
        facts: dict[str, str | int] = {}
        for name in step.__struct_fields__:
            value = getattr(step, name)
            if name == "user":
                facts[name] = self.user(value)
            elif isinstance(value, int) or (name in _SELECTOR_FIELDS and isinstance(value, str)):
                facts[name] = value
            elif isinstance(value, str):
                family = _TERM_FIELDS.get(name)
                facts[name] = (
                    self.working(value)
                    if name == "working"
                    else self.term(family, value)
                    if family and value
                    else self.quote(value)
                )
            elif isinstance(value, tuple) and all(isinstance(each, str) for each in value):
                facts[name] = self.names(value)
        return facts

    def weapon_names(self, *weapons: Gear | None) -> str:
        return " + ".join(self.gear_name("weapon", weapon) for weapon in weapons if weapon)

    def step(self, step: Step, /, **more: str | int) -> str:
        return self(f"step-{step.__struct_config__.tag}", **self.fields(step) | more)


@singledispatch
def describe(step: Step, writer: Writer) -> str:
    """Return a step's line. One that starts with ` ·` continues the line before it."""
    return writer.step(step)


@singledispatch
def gist(step: Step, writer: Writer) -> str:
    """Return how an attack came out, for its title, if this step says so."""
    return ""


@singledispatch
def tone(step: Step) -> Tone:
    return Tone.NEUTRAL
