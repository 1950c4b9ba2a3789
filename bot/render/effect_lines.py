"""This module shows a table's own effect: as a line that can be typed back in, and in plain words."""

from collections.abc import Iterator, Sequence

from bot.render.kit.step_writer import Writer
from bot.render.kit.text import signed
from rules import time
from rules.bonuses import Bonus
from rules.effects import EFFECT_WORDS, Consequence, Declaration
from rules.effects.consequence import OWN_EFFECT
from rules.effects.declaration import INSTANT
from rules.effects.notation.dialect import HEAD_OF, OWN, as_bonuses, ending_test
from rules.effects.notation.printing import Printer


def _with_sign(number: int) -> str:
    return signed(number) if number < 0 else f"+{number}"


class _Translated(Printer):
    def __init__(self, writer: Writer) -> None:
        super().__init__(lambda given: writer.style.bonuses(writer, given))
        self.writer = writer

    def word(self, key: str) -> str:
        return self.writer.term("clause", key)

    def bar(self, action: str) -> str:
        return self.writer.term("clause-bar", action)

    def duration(self, duration: str) -> str:
        formula, unit = time.duration(duration)
        count = int(formula) if formula.isdecimal() else self.dice(formula)  # Dice take the default plural.
        return self.writer(f"clause-unit-{unit}", count=count)

    def period(self, duration: str) -> str:
        formula, unit = time.duration(duration)
        if formula == "1":
            return self.writer.term("clause-every_one", unit)
        return self.writer("clause-every", time=self.duration(duration))

    def built_in(self, kind: str) -> str:
        """Some effects that only a rule gives have a shown name that cannot be typed, and so keep the English one."""
        name = self.writer.term("effect", kind)
        return name if EFFECT_WORDS.get(name) == kind and "," not in name else super().built_in(kind)

    def damage_line(self, line: str) -> str:
        return self.writer.style.line(self.writer, None, line)

    def dice(self, formula: str) -> str:
        return self.writer.style.dice(formula).replace("*", "×")

    def quote(self, text: str) -> str:
        return self.writer.quote(text)


def line(writer: Writer, declaration: Declaration) -> str:
    """Return the standard line of an own effect in the reader's language."""
    return _Translated(writer).line(declaration)


def happening(writer: Writer, consequence: Consequence) -> str:
    """Return one thing that an own effect does, as its line spells it."""
    return _Translated(writer).happening(consequence)


class _PlainWords:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.printer = _Translated(writer)

    def _figures(self, names: Sequence[str]) -> str:
        return ", ".join(self.writer.style.figure_name(self.writer, name) for name in names)

    def _effect(self, key: str) -> str:
        return self.writer.quote(key.removeprefix(OWN)) if key.startswith(OWN) else self.writer.term("effect", key)

    def _bonus(self, bonus: Bonus) -> str:
        writer = self.writer
        amount = _with_sign(bonus.amount)
        if bonus.to == "to_be_hit":
            return writer("plain-to-be-hit", amount=amount, kind=bonus.only or "any")
        if bonus.to == "tests" and bonus.but:
            return writer("plain-tests-but", amount=amount, names=self._figures(bonus.but))
        if bonus.to == "tests" and bonus.only:
            return writer("plain-tests-of", amount=amount, name=self._figures([bonus.only]))
        if bonus.to == "tests":
            return writer("plain-tests", amount=amount)
        subject = writer.style.bonuses(writer, (bonus,))[1:].removesuffix(f"{bonus.amount:+}]")
        return writer("plain-bonus", amount=amount, name=self._figures([bonus.to]) if subject == bonus.to else subject)

    def _test(self, test: Consequence) -> str:
        return f"{self._figures(test.of)} {_with_sign(test.modifier)}"

    def _happening(self, each: Consequence) -> str:
        writer = self.writer
        amount = self.printer.dice(each.amount)
        if each.do == "test":
            return writer("plain-test", test=self._test(each), what=", ".join(map(self._happening, each.then)))
        if each.do == "harm":
            return writer("plain-harm", line=self.printer.damage_line(f"{each.amount} {each.text}".strip()))
        if each.do == "heal":
            return writer("plain-heal", amount=amount)
        if each.do == "characteristic_damage":
            return writer("plain-characteristic-damage", amount=amount, names=self._figures(each.of))
        name = self._effect(OWN + each.text if each.do == OWN_EFFECT else each.do)
        gains = writer("plain-gains", effect=f"{name} +{amount}" if amount else name)
        return f"{gains} {self.printer.word('for')} {self.printer.duration(each.lasts)}" if each.lasts else gains

    def _when(self, when: str, happenings: Sequence[Consequence]) -> str:
        return f"{when}: {'; '.join(map(self._happening, happenings))}."

    def _ending(self, declaration: Declaration) -> Iterator[str]:
        tests = [test for trigger in declaration.triggers if (test := ending_test(trigger))]
        if declaration.lasts == INSTANT:
            yield self.writer("plain-instant")
        elif declaration.lasts:
            yield self.writer("plain-lasts", time=self.printer.duration(declaration.lasts))
        elif not tests:
            yield self.writer("plain-stays")
        yield from (self.writer("plain-until", test=self._test(test)) for test in tests)

    def sentences(self, declaration: Declaration) -> Iterator[str]:
        writer = self.writer
        yield from (self._bonus(bonus) for modifier in declaration.modifiers for bonus in as_bonuses(modifier))
        if declaration.bars:
            yield writer("plain-bars", actions=", ".join(writer.term("plain-bar", each) for each in declaration.bars))
        if declaration.immune:
            yield writer("plain-immune", names=", ".join(map(self._effect, declaration.immune)))
        for trigger in declaration.triggers:
            if trigger.every:
                period = self.printer.period(trigger.every)
                yield self._when(period[0].upper() + period[1:], trigger.then)
            elif not ending_test(trigger):
                yield self._when(writer.term("plain-when", HEAD_OF[trigger.on]), trigger.then)
        yield from self._ending(declaration)
        if declaration.afterwards:
            yield self._when(writer.term("plain-when", "then"), declaration.afterwards)


def plain_words(writer: Writer, declaration: Declaration) -> list[str]:
    """Return a sentence for each thing that an own effect does, as the bot has understood it."""
    return list(_PlainWords(writer).sentences(declaration))
