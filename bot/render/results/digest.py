"""A digest is what a result shows of a run of steps at a glance. Details shows the steps themselves."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import singledispatch

from bot.render.kit.step_writer import Writer, describe
from bot.service.attacks.steps import Awaits, AwaitsAlly
from rules import steps
from rules.effects.steps import EffectActs
from rules.steps import Step

_ENDED = "ended"


@dataclass(slots=True)
class Digest:
    """A digest shortens an attack's rolls, a target's reaction, or one hit."""

    alone: bool
    """It has lines to itself, where one of several has a part of a line."""
    in_a_hit: bool = False
    rolls: list[str] = field(default_factory=list)
    passes: list[bool] = field(default_factory=list)
    """This says of each attack roll whether it passed."""
    until_arrival: int = 0
    """So many of the rolls, from the first, lead up to the last roll that decides whether an attack arrives."""
    outcome: str = ""
    """This is how an attack or a reaction came out: a miss, so many hits, evaded."""
    hits: int | None = None
    line: str = ""
    """This is the damage line, which stands in for a weapon that has no name."""
    sum: str = ""
    health: Step | None = None
    grave: str = ""
    """This word goes into the title."""
    dead: bool = False
    consequences: list[str] = field(default_factory=list)
    set_apart: set[str] = field(default_factory=set)
    """Each of these consequences is a sentence, and has a line to itself."""
    notes: list[str] = field(default_factory=list)
    small_print: list[str] = field(default_factory=list)
    """Talents and circumstances that changed a figure."""
    named: set[str] = field(default_factory=set)
    """These are the reasons of the figures that the digest shows, so that a circumstance is not told twice."""
    running: dict[str, tuple[int, Step]] = field(default_factory=dict)
    """Each subject has the place of a text that a long rest adds to, and the step that it now words."""
    gained: str = ""
    """This is the key of the effect that was just gained."""
    cause: list[str] = field(default_factory=list)
    """This is the quality or the failed test that the next consequence follows from."""

    def follows(self, consequence: str = "") -> None:
        if text := ": ".join(filter(None, [", ".join(self.cause), consequence])):
            self.consequences.append(text)
        self.cause.clear()


@singledispatch
def condense(step: Step, writer: Writer, digest: Digest) -> None:
    """A step that nothing is registered for is shown in full, so that none can be lost."""
    digest.follows()
    if text := describe(step, writer).removeprefix(" · "):
        digest.notes.append(text)


@singledispatch
def standing(health: Step, writer: Writer, alone: bool) -> str:
    """Return where this change of health leaves a character. One who is `alone` has room for a bar."""
    return describe(health, writer)


def digest_of(writer: Writer, run: Iterable[Step], alone: bool, in_a_hit: bool = False) -> Digest:
    digest = Digest(alone, in_a_hit)
    for step in run:
        condense(step, writer, digest)
    digest.follows()
    return digest


@condense.register
def _(step: steps.EffectGained, writer: Writer, digest: Digest) -> None:
    """Among several hits the round is enough, since the tracker says on whose turn the effect ends."""
    digest.gained = step.effect.key
    ends = step.effect.ends
    now = writer.clock.now
    if ends and now and ends.round > now.round and not (digest.alone or step.effect.fatal) and digest.in_a_hit:
        digest.follows(writer("short-until-round", effect=writer.effect_name(step.effect), round=ends.round))
    else:
        digest.follows(writer.effect(step.effect))


@condense.register
def _(step: EffectActs, writer: Writer, digest: Digest) -> None:
    """An effect that acts as it is gained has just been named."""
    digest.follows()
    if digest.gained != step.effect.key:
        digest.notes.append(describe(step, writer))
    digest.gained = ""


@condense.register
def _(step: steps.EffectEnded, writer: Writer, digest: Digest) -> None:
    """Effects that end one after another are listed together."""
    place, _ = digest.running.get(_ENDED, (None, step))
    if place == len(digest.consequences) - 1 and not digest.cause:
        digest.consequences[-1] += f", {writer.effect_name(step.effect)}"
        return
    digest.follows(describe(step, writer).removeprefix("▹ "))
    digest.running[_ENDED] = len(digest.consequences) - 1, step


@condense.register
def _(step: steps.Died, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer))
    digest.dead = True


@condense.register
def _(step: steps.Looks, writer: Writer, digest: Digest) -> None:
    digest.health = digest.health or step


@standing.register
def _(health: steps.Looks, writer: Writer, alone: bool) -> str:
    look = writer.term("look", health.look)
    return writer("health-unchanged", look=look) if health.unchanged else look


@condense.register
def _(step: Awaits, writer: Writer, digest: Digest) -> None:
    digest.notes.append(
        writer("short-awaits-ally") if isinstance(step, AwaitsAlly) else writer("short-awaits", hits=step.hits)
    )


@condense.register
def _(step: steps.DiceRolled, writer: Writer, digest: Digest) -> None:
    """What the dice came to is in the consequence that follows."""
