"""This module renders hits and attacks in short: the outcome, then only what changed something."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from bot.render.results.attack_parts import Aside, AttackPart, StrikePart, part_of, split_at_aside
from bot.render.results.circumstances import attack_heading, circumstance_name, hit_heading, reason_of
from bot.render.results.digest import Digest, standing
from bot.service.attacks.steps import Attacks, HitsSummed, Incoming
from bot.service.journal.entry import Section
from bot.service.views import EntryView
from rules.sheet import Gear
from rules.steps import Looks, Outcome, Struck

_LEADING = (Attacks, Incoming, Outcome)
"""These steps open an attack, a strike and a hit."""
_ROLLS_LISTED = 2
_LONGEST_TAIL = 70
"""Consequences of one hit that take more letters than this get a line each."""


def _section_text(writer: Writer, section: Section) -> str:
    lines = [f"\n**{writer.quote(section.name)}**"]
    lines += (describe(step, writer).removeprefix(" · ") for step in section.steps)
    return "\n".join(filter(None, lines))


def _weapon(writer: Writer, weapon: Gear | None) -> str:
    return writer.gear_name("weapon", weapon) if weapon and (weapon.name or weapon.key) else ""


def _consequences(digest: Digest) -> str:
    return f"▸ {joined(*digest.consequences)}" if digest.consequences else ""


def _consequence_lines(digests: list[Digest]) -> Iterator[str]:
    """Consequences share a line, but for those that are set apart."""
    shared: list[str] = []
    for digest in digests:
        for text in digest.consequences:
            if text not in digest.set_apart:
                shared.append(text)
                continue
            if shared:
                yield f"▸ {joined(*shared)}"
            yield f"▸ {text}"
            shared = []
    if shared:
        yield f"▸ {joined(*shared)}"


def _in_a_line(digest: Digest, *figures: str) -> str:
    """Word a digest that has only a part of a line."""
    text = f"{joined(*figures)} {_consequences(digest)}".strip()
    return joined(text, *dict.fromkeys(digest.notes)).replace("\n> ", " · ").replace("\n-# ", " · ")


class Short:
    def __init__(self, writer: Writer, sections: list[Section], circumstances: tuple[str, ...] = ()) -> None:
        self.writer = writer
        self.circumstances = circumstances
        halves = [split_at_aside(section) for section in sections]
        sections = [attack for attack, _ in halves]
        self.befallen = [aside for _, aside in halves if aside.steps]
        steps = [step for section in sections for step in section.steps]
        leading = [step for step in steps if isinstance(step, _LEADING)]
        attacks, strikes, hits = (sum(isinstance(step, kind) for step in leading) for kind in _LEADING)
        self.in_doubt = any(step.doubts_the_hit for step in steps)
        self.ruled_misses = sum(step.denies_the_hit for step in steps)
        self.alone = max(attacks, strikes, hits) <= 1
        self.parts = [part_of(writer, section, self.alone, attacks == 1) for section in sections]
        self.attacks = [part for part in self.parts if isinstance(part, AttackPart)]
        self.strikes = [part for part in self.parts if isinstance(part, StrikePart)]
        self.targets = list(dict.fromkeys(strike.name for strike in self.strikes))

    # The title

    def title(self, otherwise: str) -> str:
        writer = self.writer
        strikes = self.strikes
        if self.alone and strikes and strikes[0].hits:
            title = self._hit_title(strikes[0])
        elif len(self.attacks) > 1:
            names = writer.numbered(each.name for each in self.attacks)
            hit = sum(not each.missed for each in self.attacks) - self.ruled_misses
            message = "short-volley-if" if self.in_doubt else "short-volley"
            title = writer(message, names=names, hit=hit, count=len(self.attacks))
        elif self.attacks:
            (attack,) = self.attacks
            names = writer.numbered(attack.step.names)
            heading = attack_heading(writer, attack.step, writer.quote(attack.name), names)
            evaded = strikes[0].before.outcome if len(strikes) == 1 else ""
            title = ": ".join(filter(None, [heading, evaded or self._outcome(attack)]))
        elif len(strikes) == 1 and strikes[0].before.outcome:
            title = f"{self._between(strikes[0], bold=False)}: {strikes[0].before.outcome}"
        else:
            title = ": ".join(filter(None, [otherwise, writer.numbered(self.targets)]))
        died = len(self.targets) == 1 and any(digest.dead for strike in strikes for digest in strike.digests)
        return f"{title} · {writer('look-dead')}" if died else title

    def _outcome(self, attack: AttackPart) -> str:
        """One roll at several targets, as a blast has, is told by how many of them it reached."""
        digest = attack.digest
        count = len(attack.step.names)
        if count == 1 or not digest.hits or attack.step.off_hand or len(digest.passes) > 1:
            return digest.outcome
        reached = {strike.name for strike in self.strikes if not strike.before.outcome}
        return self.writer("short-reached", reached=len(reached), count=count)

    def _hit_title(self, strike: StrikePart) -> str:
        writer = self.writer
        ((outcome, digest),) = strike.hits
        source = writer.quote(strike.incoming.attacker) or _weapon(writer, strike.incoming.weapon)
        name = writer.quote(strike.name)
        hit = hit_heading(writer, outcome, source, name)
        if self.in_doubt:
            hit = writer("hit-if", source=source, name=name)
        result = describe(outcome, writer)
        if not result and isinstance(digest.health, Looks):
            result = standing(digest.health, writer, True)
        elif digest.grave and not digest.dead:
            result = ", ".join(filter(None, [result, digest.grave]))
        return f"{hit}: {result}" if result else hit

    # The lines

    def lines(self) -> Iterator[str]:
        yield from self._one_hit() if self.alone else self._several()
        digests = [
            digest
            for part in self.parts
            for digest in (part.digests if isinstance(part, StrikePart) else [part.digest])
        ]
        named = {reason for digest in digests for reason in digest.named}
        language = self.writer.language
        unnamed = (circumstance_name(language, each) for each in self.circumstances if reason_of(each) not in named)
        if small_print := joined(*unnamed, *dict.fromkeys(text for digest in digests for text in digest.small_print)):
            yield f"-# {small_print}"
        if not self.alone:
            yield self._standings()
        for section in self.befallen:
            yield _section_text(self.writer, section)

    def _one_hit(self) -> Iterator[str]:
        writer = self.writer
        strike = next(iter(self.strikes), None)
        digests = [*(attack.digest for attack in self.attacks), *(strike.digests if strike else ())]
        hit = strike.hits[0][1] if strike and strike.hits else None
        source = ""
        if strike and not (self.attacks and hit is None):  # otherwise the title names it
            weapon = _weapon(writer, strike.incoming.weapon)
            source = weapon if weapon and strike.incoming.attacker else hit.line if hit else ""
            if hit and isinstance(strike.hits[0][0], Struck) and _repeats(hit.sum, source):
                source = ""
        # The title of a hit has no room for the manoeuvre.
        manoeuvres = [attack.step.manoeuvre for attack in self.attacks if hit and attack.step.manoeuvre]
        named = (writer.term("manoeuvre", key) for key in manoeuvres)
        rolls = [roll for digest in digests for roll in digest.rolls]
        if any(attack.step.manoeuvre for attack in self.attacks):  # its opposed test comes after the evasion
            rolls = [roll for digest in digests for roll in digest.rolls[: digest.until_arrival]]
            rolls += (roll for digest in digests for roll in digest.rolls[digest.until_arrival :])
        yield joined(source, *named, *rolls)
        if hit:
            yield hit.sum
            if hit.health and not isinstance(hit.health, Looks):  # which is in the title
                yield describe(hit.health, writer)
        yield from _consequence_lines(strike.digests if strike else digests)
        for attack in self.attacks if strike else ():
            # Without its name, what befell the attacker would be read as the target's.
            if befell := _consequences(attack.digest):
                yield f"• **{writer.quote(attack.name)}**: {befell}"
        notes = [note for digest in digests for note in digest.notes]
        if strike and any(strike.name not in attack.step.names for attack in self.attacks):
            # The title names the target, but this strike has come to someone else, such as the attacker.
            name = writer.quote(strike.name)
            notes = [f"**{name}**: {note}" if note in strike.before.notes else note for note in notes]
        if notes:
            yield from _notes(notes)
        yield from self._asides()

    def _several(self) -> Iterator[str]:
        if len(self.attacks) == 1:
            digest = self.attacks[0].digest
            rolls = digest.rolls
            count = len(digest.passes)
            if count > _ROLLS_LISTED and not self.attacks[0].step.off_hand:  # as a horde's are
                rolls = [self.writer("short-rolls", passed=sum(digest.passes), count=count)]
            yield _in_a_line(digest, *rolls)
        for strike in self.strikes:
            yield from self._strike_lines(strike)
        if len(self.attacks) > 1 and (missed := [attack.name for attack in self.attacks if attack.missed]):
            yield self.writer("short-missed", names=self.writer.numbered(missed))
        yield from self._asides()

    def _between(self, strike: StrikePart, bold: bool = True) -> str:
        name = self.writer.quote(strike.name)
        attacker = self.writer.quote(strike.incoming.attacker)
        name = f"**{name}**" if bold else name
        if len(self.attacks) == 1 and self.attacks[0].step.off_hand:
            return f"{_weapon(self.writer, strike.incoming.weapon)} → {name}".removeprefix(" → ")
        return f"{attacker} → {name}" if attacker and len(self.attacks) != 1 else name

    def _strike_lines(self, strike: StrikePart) -> Iterator[str]:
        before = strike.before
        several_aimed_at = any(len(attack.step.names) > 1 for attack in self.attacks)
        who = self._between(strike) if len(self.strikes) > 1 or len(self.attacks) > 1 or several_aimed_at else ""
        reaction = _in_a_line(before, *before.rolls, before.outcome)
        if reaction and not (who and strike.hits):
            yield f"• {who}: {reaction}" if who else reaction
            reaction = ""
        lines = []
        for outcome, digest in strike.hits:
            lines.append(self._hit_line(who, outcome, digest, reaction))
            reaction = ""
        for line, alike in groupby(filter(None, lines)):
            count = len(list(alike))
            first, newline, below = line.partition("\n")
            yield f"{first} ×{count}{newline}{below}" if count > 1 else line

    def _hit_line(self, who: str, outcome: Outcome, digest: Digest, reaction: str) -> str:
        writer = self.writer
        location = getattr(outcome, "location", "")
        where = writer.term("location", location) if location else ""
        result = describe(outcome, writer)
        if isinstance(outcome, HitsSummed):
            if not (digest.consequences or digest.notes):
                return ""
            where = result
            figures = ""
        elif result:
            figures = f"**{result}** ({digest.sum})"
        else:
            figures = writer("short-dealt", total=digest.sum) if digest.sum else writer("short-hit")
        heading = ", ".join(filter(None, [who, where.lower() if who else where]))
        start = f"• {heading}: " if heading else "• "
        if len(_in_a_line(digest)) <= _LONGEST_TAIL and not digest.set_apart:
            return start + _in_a_line(digest, reaction, *digest.rolls, figures)
        below = [*(f"▸ {text}" for text in digest.consequences), *dict.fromkeys(digest.notes)]
        return "\n> ".join([(start + joined(reaction, *digest.rolls, figures)).rstrip(), *below])

    def _asides(self) -> Iterator[str]:
        """Those of whom the same is to be said share a line."""
        said: dict[str, list[str]] = {}
        for part in self.parts:
            if isinstance(part, Aside):
                health = self._health(part.digest)
                text = _in_a_line(part.digest, *part.digest.rolls, part.digest.sum, health)
            elif isinstance(part, AttackPart) and len(self.attacks) > 1:
                text = _in_a_line(part.digest)
            else:
                continue
            said.setdefault(text, []).append(part.name)
        for text, names in said.items():
            if text:
                yield f"• **{self.writer.numbered(dict.fromkeys(names))}**: {text}" if any(names) else text

    def _health(self, digest: Digest) -> str:
        if isinstance(digest.health, Looks):
            return standing(digest.health, self.writer, False)
        return describe(digest.health, self.writer) if digest.health else ""

    def _standings(self) -> str:
        writer = self.writer
        latest = dict[str, str]()
        changed = set[str]()
        for strike in self.strikes:
            for _, digest in strike.hits:
                if digest.dead:
                    latest[strike.name] = writer("look-dead")
                elif isinstance(digest.health, Looks):
                    if not digest.health.unchanged:
                        changed.add(strike.name)
                    looks = replace(digest.health, unchanged=strike.name not in changed)
                    latest[strike.name] = standing(looks, writer, False)
                elif digest.health:
                    latest[strike.name] = standing(digest.health, writer, len(self.targets) == 1)
        alike: dict[str, list[str]] = {}
        for name, text in latest.items():
            alike.setdefault(text, []).append(name)
        everyone = joined(*(self._standing(names, text) for text, names in alike.items()))
        return writer("short-standings", everyone=everyone) if everyone else ""

    def _standing(self, names: list[str], state: str) -> str:
        writer = self.writer
        if state == writer("look-dead"):
            return writer("short-dead", names=writer.numbered(names), count=len(names))
        if not state[:1].isalpha():  # a figure may be negative, so no dash goes before it
            return f"**{writer.numbered(names)}** {state}"
        return writer("name-and-state", names=writer.numbered(names), state=state)


def _repeats(total: str, line: str) -> bool:
    """Say whether a damage line is a plain figure, which the total then gives a second time."""
    return f" {total}".replace("**", "").replace("\xa0", " ").endswith(" " + line.replace("\xa0", " "))


def _notes(notes: list[str]) -> Iterator[str]:
    """Reminders share a line."""
    reminders = [note for note in notes if note.startswith("📍 ") and "\n" not in note]
    yield joined(*reminders[:1], *(note.removeprefix("📍 ") for note in reminders[1:]))
    yield from (note for note in notes if note not in reminders)


def has_short_form(entry: EntryView) -> bool:
    return any(isinstance(step, Attacks | Incoming) for section in entry.sections for step in section.steps)
