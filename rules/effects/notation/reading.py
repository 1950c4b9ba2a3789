"""This module reads the line of a table's own effect, clause by clause."""

import re
from collections.abc import Iterable, Iterator

from rules import bonuses, limits, time
from rules.dice import parse
from rules.effects.consequence import Consequence
from rules.effects.declaration import INSTANT, Declaration, Trigger
from rules.effects.notation import phrases
from rules.effects.notation.dialect import BARS, HEADS, MOMENTS, UNITS, EffectNotation, as_modifier, ending_trigger
from rules.effects.notation.happenings import Happenings
from rules.effects.notation.phrases import Names, cut, link, scan
from rules.effects.notation.printing import standard_line
from rules.errors import Refusal
from rules.parsing.scanner import Scanner, nearest, spot
from rules.parsing.splitting import masked
from rules.parsing.text import clean, skeleton

_LISTING_HEADS = (*MOMENTS, "every", "then", "immune")
"""What follows one of these heads is a list, which runs to the clause's end."""
_NEXT_HEAD = re.compile(rf", ?(?={HEADS.pattern.pattern})|(?<=[0-9]) (?={HEADS.pattern_of('for')} [0-9dkд])")
"""People also part clauses with a comma, or write `S+10 for 3 rounds`."""
_PERIOD = re.compile(rf"[^:]*?(?<![^\W\d]){UNITS.pattern.pattern}\.?")
_BETWEEN_BARS = rf"(?:{link('and')}|{link('or')}|ani|nor|/)"


def _clauses(text: str) -> Iterator[str]:
    for row in text.splitlines():
        for clause in cut(clean(row), ";"):
            rest = clause.rstrip(" .,")
            while scan(rest).word(HEADS) not in _LISTING_HEADS and (found := _NEXT_HEAD.search(masked(skeleton(rest)))):
                yield rest[: found.start()]
                rest = rest[found.end() :]
            yield rest


class _Reading:
    """This is what the clauses of one line have said so far."""

    def __init__(self, notation: EffectNotation, own: Iterable[str] | None) -> None:
        self.notation = notation
        self.names = Names(notation, own)
        self.happenings = Happenings(notation, self.names)
        self.amounts: dict[tuple[str, str, tuple[str, ...]], int] = {}
        self.bars: list[str] = []
        self.immune: list[str] = []
        self.lasts: dict[str, str] = {}
        self.until: dict[str, tuple[str, int]] = {}
        self.moments: dict[str, tuple[Consequence, ...]] = dict.fromkeys((*MOMENTS, "then"), ())
        self.periods: dict[str, tuple[Consequence, ...]] = {}

    def read(self, clause: str) -> None:
        line = scan(clause)
        head = line.word(HEADS)
        line.take(":")
        rest = line.text[line.at :].strip()
        if head and not rest:
            raise line.refusal("line-incomplete")
        if head in self.moments:
            self.moments[head] += self.happenings.read(rest)
        elif head == "every":
            self._period(line)
        elif head == "until":
            self._until(line)
        elif head == "immune":
            self._immunities(rest)
        elif head == "no":
            self._bars(line)
        elif head == "for" or phrases.is_duration(clause):
            line.once(self.lasts, "for", phrases.duration(self.notation, rest), line.said or clause)
        else:
            self._bonuses(line)

    def _period(self, line: Scanner) -> None:
        found = line.take(_PERIOD)
        if found is None:
            head = line.text.partition(":")[0]
            if not HEADS.get(head) and (near := nearest(head, HEADS.spellings)):
                raise line.refusal_at(0, "word-misspelt", word=head, suggestion=near)
            raise line.refusal("clause-unit")
        period = phrases.duration(self.notation, line.text[found.start() : found.end()])
        if parse(time.duration(period).formula, limits.SPELT_OUT).pools:
            raise line.refusal_at(found.start(), "clause-period-dice")
        line.take(":")
        happenings = self.happenings.read(line.text[line.at :].strip())
        if period == "1 turn":
            self.moments["each_turn"] += happenings
        else:
            self.periods[period] = self.periods.get(period, ()) + happenings

    def _until(self, line: Scanner) -> None:
        head = line.said
        test = phrases.scan_test(self.notation, line)
        if test is None or line.more():
            raise line.refusal("clause-until", rules=self.notation.rules)
        line.once(self.until, "until", test, head)

    def _immunity(self, name: str) -> str | None:
        return self.notation.immunities.get(name) or self.names.declined(name)

    def _immunities(self, text: str) -> None:
        for item in cut(text, ","):
            for name in [item] if self._immunity(item) else phrases.cut_at_and(item):
                key = self._immunity(name)
                if key is None:
                    raise self.names.misspelt(name) or Refusal("clause-effect-unknown", name=name)
                self.immune.append(key)

    def _bars(self, line: Scanner) -> None:
        while True:
            action = line.word(BARS)
            if action is None:
                raise line.unknown(BARS)
            if action not in self.notation.bars:
                raise line.refusal_at(line.at - len(line.said), "clause-not-here", word=line.said)
            self.bars.append(action)
            if not line.more():
                return
            line.take(_BETWEEN_BARS)
            line.take(HEADS.pattern_of("no"))

    def _bonuses(self, line: Scanner) -> None:
        try:
            given = bonuses.read_bonuses(line.text, self.notation.bonus_subject)
        except Refusal as refusal:
            raise self._why_no_bonus(line, refusal) from None
        for bonus in given:
            line.once(self.amounts, (bonus.to, bonus.only, bonus.but), bonus.amount, line.text)
        limits.at_most("bonuses", len(self.amounts), bonuses.MOST)

    def _why_no_bonus(self, line: Scanner, as_bonus: Refusal) -> Refusal:
        """Return the likeliest cause for which a clause without a head is not understood."""
        try:
            self.happenings.read(line.text)
        except Refusal:
            pass
        else:
            return line.refusal("clause-when", clause=line.text)
        as_head = line.unknown(HEADS)
        has_amount = re.search(r"[+-] ?[0-9]", line.text) and ":" not in line.text
        if has_amount or as_bonus.code == "bonus-amount":
            return as_bonus
        return as_head if as_head.code == "word-misspelt" else line.refusal("clause-unknown", rules=self.notation.rules)

    def declaration(self) -> Declaration:
        triggers = [
            Trigger(on=moment, then=self.moments[head]) for head, moment in MOMENTS.items() if self.moments[head]
        ]
        triggers += [Trigger(every=period, then=happenings) for period, happenings in self.periods.items()]
        triggers += [ending_trigger(*test) for test in self.until.values()]
        given = (bonuses.Bonus(to, amount, only, but) for (to, only, but), amount in self.amounts.items())
        declaration = Declaration(
            modifiers=tuple(map(as_modifier, given)),
            bars=tuple(dict.fromkeys(self.bars)),
            immune=tuple(dict.fromkeys(self.immune)),
            triggers=tuple(triggers),
            lasts=self.lasts.get("for", ""),
            afterwards=self.moments["then"],
        )
        if self.moments["at_once"] and declaration == Declaration(triggers=(triggers[0],)):
            # Nothing is left for it to do, so it does not stay on the sheet.
            return Declaration(triggers=declaration.triggers, lasts=INSTANT)
        return declaration


def _placed(refusal: Refusal, clause: str) -> Refusal:
    """Make a refusal show its clause. One that points into a part of the clause keeps pointing there."""
    before, _, after = str(refusal.facts.get("spot", "")).strip("…").partition("▸")
    named = (str(refusal.facts[fact]) for fact in ("word", "name", "amount") if fact in refusal.facts)
    part = before + after or next(named, "")
    found = clause.rfind(part) if part else -1
    refusal.facts["spot"] = spot(clause, found + len(before) if found >= 0 else 0)
    refusal.facts["whole_clause"] = clause
    return refusal


def read_effect(notation: EffectNotation, text: str, own: Iterable[str] | None = ()) -> Declaration:
    """Read a line into a declaration, or refuse it with a fault for each clause that is not understood.

    `own` holds the names of the table's own effects. With None, as for a stored line, any quoted name is taken.
    """
    limits.at_most("line", len(clean(text)), limits.SPELT_OUT)
    clauses = list(filter(None, _clauses(text)))
    if not clauses:
        raise Refusal("clause-unknown", rules=notation.rules)
    reading = _Reading(notation, own)
    faults = []
    for clause in clauses:
        try:
            reading.read(clause)
        except Refusal as refusal:
            faults.append(_placed(refusal, clause))
    if faults:
        faults[0].further = tuple(faults[1:])
        raise faults[0]
    declaration = reading.declaration()
    limits.retypable(standard_line(notation, declaration))
    return declaration
