"""This module prints a declaration as the line that is read back into it."""

from collections.abc import Callable, Iterator, Sequence

from rules.bonuses import Bonus
from rules.effects.consequence import OWN_EFFECT, Consequence
from rules.effects.declaration import INSTANT, Declaration
from rules.effects.notation.dialect import HEAD_OF, OWN, EffectNotation, as_bonuses, ending_test
from rules.parsing.splitting import quoted, split

_ENGLISH_BARS = {
    "attack": "attacks",
    "evade": "evasion",
    "act": "actions",
    "move": "movement",
    "dodge": "dodging",
    "parry": "parrying",
    "shoot": "shooting",
    "power": "powers",
    "run": "running",
    "charge": "charging",
}


class Printer:
    """This prints in English, which is how a line is stored. A renderer overrides the words for other languages."""

    def __init__(self, spell_bonuses: Callable[[tuple[Bonus, ...]], str]) -> None:
        self.spell_bonuses = spell_bonuses

    # The words

    def word(self, key: str) -> str:
        return key.replace("_", " ")

    def bar(self, action: str) -> str:
        return _ENGLISH_BARS.get(action, action)

    def duration(self, duration: str) -> str:
        return duration

    def period(self, duration: str) -> str:
        return f"every {duration.removeprefix('1 ')}"

    def built_in(self, kind: str) -> str:
        return kind.replace("_", " ")

    def damage_line(self, line: str) -> str:
        return line

    def dice(self, formula: str) -> str:
        return formula

    def quote(self, text: str) -> str:
        return text

    # The line

    def effect(self, key: str) -> str:
        return self.quote(quoted(key.removeprefix(OWN))) if key.startswith(OWN) else self.built_in(key)

    def test(self, test: Consequence) -> str:
        return f"{self.quote(test.of[0])}{test.modifier:+}"

    def happening(self, each: Consequence) -> str:
        amount = self.dice(each.amount)
        if each.do == "test":
            return f"{self.test(each)} {self.word('or')} {', '.join(map(self.happening, each.then))}"
        if each.do == "harm":
            # A comma would let a quality be taken for an effect of the same name.
            return " ".join(split(self.damage_line(f"{each.amount} {each.text}".strip()), ","))
        if each.do == "heal":
            return f"{self.word('heal')} {amount}"
        if each.do == "characteristic_damage":
            return f"{amount} {self.word('damage_to')} {'/'.join(each.of)}"
        named = f"{amount} {self.effect(OWN + each.text if each.do == OWN_EFFECT else each.do)}".strip()
        return f"{named} {self.word('for')} {self.duration(each.lasts)}" if each.lasts else named

    def _listing(self, head: str, happenings: Sequence[Consequence]) -> Iterator[str]:
        """What follows a test would depend on it, so whatever does not gets a clause of its own."""
        listed: list[str] = []
        after_test = False
        for each in happenings:
            if after_test and each.do != "test":
                yield f"{head}: {', '.join(listed)}"
                listed = []
            listed.append(self.happening(each))
            after_test = each.do == "test"
        if listed:
            yield f"{head}: {', '.join(listed)}"

    def clauses(self, declaration: Declaration) -> Iterator[str]:
        if given := tuple(bonus for modifier in declaration.modifiers for bonus in as_bonuses(modifier)):
            yield self.spell_bonuses(given).removeprefix("[").removesuffix("]")
        yield from (f"{self.word('no')} {self.bar(action)}" for action in declaration.bars)
        if declaration.immune:
            yield f"{self.word('immune')}: {', '.join(map(self.effect, declaration.immune))}"
        if declaration.lasts not in ("", INSTANT):
            yield f"{self.word('for')} {self.duration(declaration.lasts)}"
        for trigger in declaration.triggers:
            if test := ending_test(trigger):
                yield f"{self.word('until')} {self.test(test)}"
            else:
                head = self.period(trigger.every) if trigger.every else self.word(HEAD_OF[trigger.on])
                yield from self._listing(head, trigger.then)
        yield from self._listing(self.word("then"), declaration.afterwards)

    def line(self, declaration: Declaration) -> str:
        return "; ".join(self.clauses(declaration))


def standard_line(notation: EffectNotation, declaration: Declaration) -> str:
    """Return the English line of a declaration that was read from one."""
    return Printer(notation.spell_bonuses).line(declaration)
