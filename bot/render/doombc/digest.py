"""This module says what a `doombc` result shows at a glance."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.render.doombc.checks import name_of_test, secret_modifier, why_forced
from bot.render.doombc.damage import soak_change
from bot.render.doombc.notation import brief_line
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from bot.render.results.digest import Digest, condense, standing
from rules.doombc.attack.steps import AttacksAgain, Evaded, FellInCharge, HandUsed, HitsScored, ModeUsed, RoundFired
from rules.doombc.character.steps import CharacteristicChanged, CharacteristicHurt
from rules.doombc.checks.steps import AttackRolled, Rerolled, Tested, TestSeen
from rules.doombc.damage.steps import (
    BreachChecked,
    Critical,
    CriticalSeen,
    DamageRolled,
    DamageUnseen,
    ExtremeScratch,
    FieldHeld,
    FieldRolled,
    GritHeld,
    Soaked,
    Standing,
    WoundsChanged,
)
from rules.doombc.effects.steps import ChanceRolled, Spared, Triggered
from rules.doombc.features.steps import FigureChanged, TraitActs
from rules.doombc.notation import read_damage
from rules.figures import Figure
from rules.steps import Step

_GOES_WITHOUT_SAYING = ("standard",)


def _plain(text: str) -> str:
    return text.replace("**", "").removeprefix(" · ").removeprefix("▸ ")


def _named(writer: Writer, changes: Iterable[Figure]) -> str:
    return ", ".join(
        figures.modifier(writer, each) for each in changes if each.value and each.reason not in _GOES_WITHOUT_SAYING
    )


def _note_changes(digest: Digest, of: str, changes: str) -> None:
    if changes:
        digest.small_print.append(f"{of}: {changes}")


# Tests


_Test = Tested | TestSeen | AttackRolled
_DECIDING_ARRIVAL = ("attack", "dodge", "parry")


def _roll(writer: Writer, step: _Test, name: str, figures_too: bool) -> str:
    if isinstance(step, TestSeen) or not (figures_too or step.passed is None):
        return writer("short-test", test=name, passed=bool(step.passed))
    if step.passed is None or (step.purpose == "attack" and step.passed):  # as the title says
        return writer("short-attack", roll=step.roll, target=step.target)
    return writer("short-roll", test=name, roll=step.roll, target=step.target, passed=step.passed)


@condense.register
def _(step: _Test, writer: Writer, digest: Digest) -> None:
    name = writer.term("purpose", step.purpose) if step.purpose else name_of_test(writer, step)
    if digest.in_a_hit and step.passed:
        if digest.cause:  # whatever called for the test is seen to have been resisted
            digest.small_print.append(f"{', '.join(digest.cause)}: {writer('short-test', test=name, passed=True)}")
        digest.cause.clear()
    elif digest.in_a_hit:
        digest.cause.append(writer("short-test", test=name, passed=False))
    else:
        digest.rolls.append(_roll(writer, step, name, digest.alone))
        if step.purpose in _DECIDING_ARRIVAL:
            digest.until_arrival = len(digest.rolls)
        digest.passes += [step.passed] if step.purpose == "attack" and step.passed is not None else []
    if isinstance(step, TestSeen):
        return
    if step.purpose == "attack":
        digest.named.update(each.reason or "modifier" for each in step.modifiers if each.value)
    changes = [
        # In a hit, a modifier without a name is the row's or the quality's own.
        _named(writer, (each for each in step.modifiers if each.reason or not digest.in_a_hit)),
        secret_modifier(writer, step),
        why_forced(writer, step.forced_by),
        writer("typed-in") if step.typed else "",
    ]
    _note_changes(digest, name, ", ".join(filter(None, changes)))


@condense.register
def _(step: HandUsed | AttacksAgain, writer: Writer, digest: Digest) -> None:
    digest.rolls.append(f"**{writer.gear_name('weapon', step.weapon)}**")


@condense.register
def _(step: HitsScored, writer: Writer, digest: Digest) -> None:
    digest.hits = (digest.hits or 0) + step.hits
    digest.outcome = _plain(writer.step(HitsScored(digest.hits)))


@condense.register
def _(step: FellInCharge, writer: Writer, digest: Digest) -> None:
    digest.hits = 0
    digest.outcome = _plain(describe(step, writer))


@condense.register
def _(step: ModeUsed, writer: Writer, digest: Digest) -> None:
    digest.rolls.append(describe(step, writer))


@condense.register
def _(step: Evaded, writer: Writer, digest: Digest) -> None:
    if step.left:
        digest.rolls.append(describe(step, writer))
    else:
        digest.outcome = _plain(describe(step, writer))


# The sum


@condense.register
def _(step: DamageRolled, writer: Writer, digest: Digest) -> None:
    digest.sum = str(step.total)
    digest.named.update(each.reason for each in step.bonuses)
    if digest.alone:
        digest.line = brief_line(writer, None, step.line)
        working = "" if step.working == str(step.total) else f" ({writer.working(step.working)})"
        digest.sum = writer("short-damage", total=step.total, type=read_damage(step.line).type) + working
    remarks = {"typed-in": step.typed, "die-swapped": step.swapped, "damage-doubled": step.doubled}
    changes = [*figures.credits(writer, step.bonuses), *(writer(remark) for remark, holds in remarks.items() if holds)]
    _note_changes(digest, writer("form-damage"), ", ".join(filter(None, changes)))


@condense.register
def _(step: DamageUnseen, writer: Writer, digest: Digest) -> None:
    if digest.alone and step.line:
        digest.line = brief_line(writer, None, step.line)
    digest.small_print.append(writer("step-damage-unseen"))


def _soak_parts(writer: Writer, step: Soaked) -> str:
    if step.way != "usual":
        return _plain(writer.step(step, armour="")).partition(" ")[2]
    cover = writer("soak-cover", cover=step.cover) if step.cover else ""
    parts = [f"AP\xa0{step.armour}", cover, f"Pen\xa0{step.pen}" if step.pen else "", f"T.b\xa0{step.bonus}"]
    return ", ".join(filter(None, parts))


@condense.register
def _(step: Soaked, writer: Writer, digest: Digest) -> None:
    if digest.alone:
        digest.sum += f" − {writer('short-soak', total=f'**{step.total}**')} ({_soak_parts(writer, step)})"
        digest.named.update(["cover"] if step.cover else [])
    else:
        digest.sum += f" − {writer('short-soak', total=step.total)}"
    changes = [*(soak_change(writer, each) for each in step.changes), _named(writer, step.besides)]
    _note_changes(digest, writer("topic-soak"), ", ".join(filter(None, changes)))


@condense.register
def _(step: WoundsChanged, writer: Writer, digest: Digest) -> None:
    first = digest.health
    if not isinstance(first, WoundsChanged):
        digest.health = step
        return
    lost = step.before - step.after + sum(pool.before - pool.after for pool in step.pools)
    if digest.in_a_hit or lost > 0:  # the days of a rest are told as one change
        digest.follows(writer("short-more-damage" if lost >= 0 else "short-regained", amount=abs(lost)))
    digest.health = replace(step, before=first.before, pools=(*first.pools, *step.pools))


@standing.register
def _(health: WoundsChanged, writer: Writer, alone: bool) -> str:
    now = Standing(health.after, health.maximum, 0)
    return describe(now, writer) if alone else f"{now.wounds}/{now.maximum}"


# What follows from it


@condense.register
def _(step: BreachChecked | ChanceRolled, writer: Writer, digest: Digest) -> None:
    """Whatever they lead to is a step of its own."""


@condense.register
def _(step: Spared, writer: Writer, digest: Digest) -> None:
    digest.cause.clear()


@condense.register
def _(step: FieldRolled | FieldHeld, writer: Writer, digest: Digest) -> None:
    if isinstance(step, FieldHeld) or step.held:
        digest.follows(_plain(describe(FieldHeld(), writer)))


@condense.register
def _(step: Triggered | TraitActs, writer: Writer, digest: Digest) -> None:
    digest.follows()
    digest.cause.append(_plain(describe(step, writer)))


@condense.register
def _(step: Critical | CriticalSeen, writer: Writer, digest: Digest) -> None:
    heading, _, text = describe(step, writer).partition("\n> ")
    digest.follows()
    digest.follows(f"{heading}: *{text}*" if text else heading)
    if text:
        digest.set_apart.add(digest.consequences[-1])
    digest.grave = digest.grave or ("" if step.extreme else writer("short-critical"))


@condense.register
def _(step: CharacteristicChanged | CharacteristicHurt, writer: Writer, digest: Digest) -> None:
    """Changes of one characteristic that follow on each other from one cause are told as one."""
    subject = " ".join([*digest.cause, step.characteristic])
    place, earlier = digest.running.get(subject, (0, None))
    merged = _continued(earlier, step)
    digest.follows(_plain(describe(merged or step, writer)))
    if merged:
        digest.consequences[place] = digest.consequences.pop()
    digest.running[subject] = place if merged else len(digest.consequences) - 1, merged or step


def _continued(earlier: Step | None, step: Step) -> Step | None:
    if isinstance(earlier, CharacteristicChanged) and isinstance(step, CharacteristicChanged):
        goes_on = (earlier.after, earlier.permanent) == (step.before, step.permanent)
        return replace(step, before=earlier.before) if goes_on else None
    return step if step == earlier else None


@condense.register
def _(step: Rerolled, writer: Writer, digest: Digest) -> None:
    """The roll that no longer counts is struck out, or one test would read as two."""
    if digest.rolls and not digest.in_a_hit:
        digest.rolls[-1] = f"~~{digest.rolls[-1]}~~"
    digest.small_print.append(_plain(describe(step, writer)))


@condense.register
def _(
    step: GritHeld | ExtremeScratch | FigureChanged | RoundFired,
    writer: Writer,
    digest: Digest,
) -> None:
    digest.small_print.append(_plain(describe(step, writer)))
