"""This module reads what happens at one of an effect's moments, such as `1d5 E, T-10 or 1 Fatigue`."""

import re

from msgspec.structs import replace

from rules import limits
from rules.effects.consequence import OWN_EFFECT, Consequence
from rules.effects.notation import phrases
from rules.effects.notation.dialect import OWN, EffectNotation
from rules.effects.notation.phrases import Names, cut, halves, link, scan
from rules.errors import Refusal, Term
from rules.parsing.scanner import spot
from rules.parsing.text import skeleton

MOST = 20
"""One clause holds at most this many things that happen."""
_OR = rf",? ?{link('or')}:?"
_COMMA = rf",(?! ?{link('or')})"
_DICE_FIRST = re.compile(r"[( ]*(?:[0-9]|[dkд] ?[0-9%]|\w+\.b)")
_LEVELS = re.compile(rf" {link('levels')}(?= )")
_HEALING = re.compile(rf"{link('heal')}(?P<amount>.*?)(?: {link('wounds')})?")


class Happenings:
    def __init__(self, notation: EffectNotation, names: Names) -> None:
        self.notation = notation
        self.names = names

    def read(self, text: str) -> tuple[Consequence, ...]:
        """Read a list. All that follows a test's `or`, up to the next test, happens only if that test fails."""
        groups: list[tuple[Consequence | None, list[str]]] = [(None, [])]
        for item in self._items(text):
            test, rest = self._test_before(item)
            if test:
                groups.append((test, []))
            groups[-1][1].append(rest)
        found: list[Consequence] = []
        for test, items in groups:
            happenings = self._joined(items)
            found += [replace(test, then=tuple(happenings))] if test else happenings
        if not found:
            raise Refusal("line-incomplete")
        return tuple(found)

    def _items(self, text: str) -> list[str]:
        """Split at commas, and at each `and` that is not part of one thing, as it is in `1d5 S and T damage`."""
        items = []
        for item in cut(text, _COMMA):
            pieces = phrases.cut_at_and(item)
            items += [item] if len(pieces) == 1 or self._can_happen(item) else pieces
        limits.at_most("happenings", len(items), MOST)
        return items

    def _can_happen(self, item: str) -> bool:
        try:
            self._one(self._test_before(item)[1])
        except Refusal:
            return False
        return True

    def _test_before(self, item: str) -> tuple[Consequence | None, str]:
        line = scan(item)
        test = phrases.scan_test(self.notation, line)
        if test is None or not line.take(_OR):
            return None, item
        if not line.more():
            raise line.refusal("line-incomplete")
        characteristic, modifier = test
        return Consequence("test", of=(characteristic,), modifier=modifier), line.text[line.at :]

    def _joined(self, items: list[str]) -> list[Consequence]:
        """Read items one by one. One that is nothing by itself may be a further quality of the damage before it."""
        found: list[Consequence] = []
        written = ""
        for item in items:
            try:
                found.append(self._one(item))
                written = item
            except Refusal as refusal:
                if not refusal.facts.keys() & {"spot", "word", "name", "amount"}:
                    refusal.facts["spot"] = spot(item, 0)
                if not found or found[-1].do != "harm" or _DICE_FIRST.match(skeleton(item)):
                    raise
                written = f"{written}, {item}"
                try:
                    found[-1] = self.notation.read_harm(written)
                except Refusal as as_quality:
                    raise (as_quality if as_quality.code == "word-misspelt" else refusal) from None
        return found

    def _one(self, text: str) -> Consequence:
        if effect := self._effect(text):
            return effect
        if healing := _HEALING.fullmatch(skeleton(text)):
            amount = text[slice(*healing.span("amount"))]
            if not amount.strip():
                raise Refusal("clause-happening", rules=self.notation.rules)
            return Consequence("heal", amount=phrases.formula(self.notation, amount))
        if damage := self._characteristic_damage(text):
            return damage
        try:
            return self.notation.read_harm(text)
        except Refusal as refusal:
            raise self._why_not(text, refusal) from None

    def _why_not(self, text: str, as_harm: Refusal) -> Refusal:
        """Return the likeliest cause for which a text is nothing that can happen."""
        if as_harm.code == "word-misspelt":
            return as_harm
        for name in (text, *(half for pair in halves(text) for half in pair)):
            if refusal := self.names.misspelt(name):
                return refusal
        if as_harm.code in ("damage-missing", "klo-class-missing"):
            return scan(text).refusal("clause-happening", rules=self.notation.rules)
        return as_harm

    def _effect(self, text: str) -> Consequence | None:
        """Read an effect's name, perhaps with levels before or after it, and with a duration at the end."""
        if effect := self._with_levels(text):
            return effect
        for named, rest in halves(text) if phrases.is_duration(text) else ():
            lasts = phrases.after_for(rest)
            if (lasts != rest or _DICE_FIRST.match(skeleton(rest))) and (effect := self._with_levels(named)):
                return replace(effect, lasts=phrases.duration(self.notation, lasts))
        return None

    def _with_levels(self, text: str) -> Consequence | None:
        if key := self.names.declined(text):
            return self._leaving(key, "")
        if levels := _LEVELS.search(skeleton(text)):
            text = text[: levels.start()] + text[levels.end() :]
        for before, after in halves(text):
            for name, amount in ((after, before), (before, after)):
                if name[0].isalpha() and phrases.is_dice(amount) and (key := self.names.declined(name)):
                    return self._leaving(key, phrases.formula(self.notation, amount))
        return None

    def _leaving(self, key: str, amount: str) -> Consequence:
        if key.startswith(OWN):
            if amount:
                raise Refusal("clause-no-levels", effect=key.removeprefix(OWN))
            return Consequence(OWN_EFFECT, text=key.removeprefix(OWN))
        declaration = self.notation.declared.by_kind[key]
        needs_more = declaration.needs_part or declaration.needs or declaration.counterpart
        if declaration.by_hand == "refused" or needs_more or declaration.level_is_penalty:
            raise Refusal("clause-effect-bound", effect=Term("effect", key))
        if amount and not declaration.levels:
            raise Refusal("clause-no-levels", effect=Term("effect", key))
        return Consequence(key, amount=amount or ("1" if declaration.levels else ""))

    def _characteristic_damage(self, text: str) -> Consequence | None:
        """Read `1d5 T damage`, `1d5 damage to S/T` or `damage 1d5 to T`."""
        known = self.notation.characteristics
        name = known.pattern.pattern
        names = rf"(?P<names>{name}(?:(?: ?/ ?| {link('and')} ){name})*)"
        damage = link("damage")
        shapes = (
            rf"(?P<amount>.+?) {damage} (?P<to>{link('to')} )?{names}",
            rf"(?P<amount>.+?) {names} {damage}",
            rf"{damage} (?P<amount>.+?) (?P<to>{link('to')} ){names}",
        )
        found = next(filter(None, (re.fullmatch(shape, skeleton(text)) for shape in shapes)), None)
        if found is None:
            return None
        if not self.notation.damages_characteristics:
            raise Refusal("clause-not-here", word=text)
        named = [each for part in cut(text[slice(*found.span("names"))], "/") for each in phrases.cut_at_and(part)]
        amount = text[slice(*found.span("amount"))]
        if not found.groupdict().get("to") and self._is_harm(text):
            raise Refusal("clause-type-or-characteristic", amount=amount, word=named[0])
        damaged = tuple(dict.fromkeys(filter(None, map(known.get, named))))
        return Consequence("characteristic_damage", of=damaged, amount=phrases.formula(self.notation, amount))

    def _is_harm(self, text: str) -> bool:
        try:
            self.notation.read_harm(text)
        except Refusal:
            return False
        return True
