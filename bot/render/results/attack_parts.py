"""The sections of an attack are sorted here into attacks, strikes and asides, for the short form to word."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.render.kit.step_writer import Writer
from bot.render.results.digest import Digest, digest_of
from bot.service.attacks.steps import Attacks, Incoming
from bot.service.journal.entry import Section
from rules.steps import Outcome, Step


@dataclass(slots=True)
class AttackPart:
    name: str
    step: Attacks
    digest: Digest

    @property
    def missed(self) -> bool:
        return self.digest.hits == 0


@dataclass(slots=True)
class StrikePart:
    """This is what one attack, or one `/damage`, did to one target."""

    name: str
    incoming: Incoming
    before: Digest
    """This is what comes before the first hit: the reaction, or the wait for one."""
    hits: list[tuple[Outcome, Digest]] = field(default_factory=list)

    @property
    def digests(self) -> list[Digest]:
        return [self.before, *(digest for _, digest in self.hits)]


@dataclass(slots=True)
class Aside:
    """Anything else that is said of a character, such as that they cannot attack."""

    name: str
    digest: Digest


Part = AttackPart | StrikePart | Aside


def _strike(writer: Writer, section: Section, incoming: Incoming, alone: bool) -> StrikePart:
    runs: list[list[Step]] = [[]]
    for step in section.steps:
        if isinstance(step, Outcome):
            runs.append([])
        if step is not incoming:
            runs[-1].append(step)
    strike = StrikePart(section.name, incoming, digest_of(writer, runs[0], alone))
    for outcome, *steps in runs[1:]:
        assert isinstance(outcome, Outcome)
        strike.hits.append((outcome, digest_of(writer, steps, alone, in_a_hit=True)))
    return strike


def _first(section: Section, kind: type[Step]) -> Step | None:
    for step in section.steps:
        if isinstance(step, kind):
            return step
    return None


def part_of(writer: Writer, section: Section, alone: bool, one_attacker: bool) -> Part:
    if isinstance(attacks := _first(section, Attacks), Attacks):
        others = (step for step in section.steps if step is not attacks)
        return AttackPart(section.name, attacks, digest_of(writer, others, one_attacker))
    if isinstance(incoming := _first(section, Incoming), Incoming):
        return _strike(writer, section, incoming, alone)
    return Aside(section.name, digest_of(writer, section.steps, alone=False))


def split_at_aside(section: Section) -> tuple[Section, Section]:
    """Return an attacker's attack, and what then befell the attacker. Any other section is left whole."""
    steps = section.steps
    places = (place for place, step in enumerate(steps) if step.opens_an_aside and _first(section, Attacks))
    place = next(places, len(steps))
    return replace(section, steps=steps[:place]), replace(section, steps=steps[place:])
