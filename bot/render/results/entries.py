"""This module renders a journal entry as text: in short, or with its whole working."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, gist, tone
from bot.render.rest import report as rest_report
from bot.render.results.circumstances import attack_heading, hit_heading
from bot.render.results.digest import standing
from bot.render.results.short import Short, has_short_form
from bot.service.attacks.steps import Attacks, Awaits, HitsSummed, Incoming
from bot.service.fights.steps import TurnBegan
from bot.service.journal.entry import Section
from bot.service.views import EntryView
from rules.dice.source import SHARED_DAMAGE, Draw
from rules.effects.steps import Opposed, OpposedSeen
from rules.follow_ups import Offered
from rules.orders import Adjustment
from rules.steps import DiceRolled, Died, Looks, Outcome, Step

_HITS = ("damage", "attack", "reaction")
_DAMAGE_OF_A_HIT = re.compile(r"strike \d+ hit \d+ damage")
_DICE_LISTED = 300
_REMINDER = "📍"


@dataclass(slots=True)
class Written:
    title: str
    blocks: Iterable[str]
    """Worded only as they are asked for."""
    tone: Tone
    gap: str


def command_title(writer: Writer, command: str) -> str:
    return writer.term("title", command.replace(" ", "-"))


def _heading(writer: Writer, section: Section, step: Step) -> str:
    """Return the heading of a step that is a sentence about its character."""
    name = writer.quote(section.name)
    if isinstance(step, Attacks):
        return attack_heading(writer, step, name, writer.names(step.names))
    incoming = section.steps[0] if isinstance(section.steps[0], Incoming) else Incoming()
    weapon = incoming.weapon if incoming.weapon and (incoming.weapon.name or incoming.weapon.key) else None
    source = writer.gear_name("weapon", weapon) if weapon else writer.quote(incoming.attacker)
    hit = hit_heading(writer, step, source, name)
    if source and any(each.doubts_the_hit for each in section.steps):
        hit = writer("hit-if", source=source, name=name)
    result = describe(step, writer)
    if isinstance(step, HitsSummed):
        hit = f"{name} · {result}"
        result = ""
    *_, last_hit = (each for each in section.steps if isinstance(each, Outcome))
    if not result and step is last_hit and isinstance(looks := section.steps[-1], Looks):
        result = standing(looks, writer, True)
    return f"{hit}: {result}" if result else hit


def _block(writer: Writer, section: Section, title_step: Step | None, names: list[str]) -> str:
    """`names` are all of whom this is said, unless the title names them."""
    steps = [step for step in section.steps if not isinstance(step, Incoming)]
    lines: list[str] = []
    if any(names) and not (steps and isinstance(steps[0], Outcome | Attacks | Awaits)):
        lines.append(f"**{writer.numbered(names)}**")
    if not steps:
        lines.append(writer("sheet-hidden"))
    for step in steps:
        if step is title_step:
            continue
        if isinstance(step, Outcome | Attacks):
            lines.append(f"__**{_heading(writer, section, step)}**__")
        elif isinstance(step, Awaits):
            lines.append(f"⏳ {writer.step(step, name=writer.quote(section.name))}")
        elif (text := describe(step, writer)).startswith(" · ") and lines:
            first, newline, below = lines[-1].partition("\n")
            lines[-1] = first + text + newline + below
        elif isinstance(step, Offered) and text in lines:  # one line serves for all its buttons
            continue
        elif len(steps) == len(lines) == 1 and text.startswith(_REMINDER):  # a name would stand alone above it
            lines[-1] += f" · {text}"
        else:
            lines.append(text.removeprefix(" · "))
    return "\n".join(lines)


def _title(writer: Writer, entry: EntryView) -> tuple[str, Step | None, bool]:
    """Return the title, the step that it stands for, and whether it names the only character concerned."""
    steps = [(section, step) for section in entry.sections for step in section.steps]
    outcomes, attacks = ([each for each in steps if isinstance(each[1], kind)] for kind in (Outcome, Attacks))
    if entry.asked in _HITS and 1 in (len(outcomes), len(attacks)):
        section, step = outcomes[0] if len(outcomes) == 1 else attacks[0]
        gists = [] if len(outcomes) == 1 else [text for _, each in steps if (text := gist(each, writer))]
        title = ": ".join([_heading(writer, section, step), *(gists[-1:] if len(entry.sections) <= 2 else gists[:1])])
        if len(entry.sections) <= 2 and any(isinstance(each, Died) for each in entry.sections[-1].steps):
            title += f" · {writer('look-dead')}"
        return title, step, len(entry.sections) == 1
    if entry.asked == "roll" and steps and isinstance(step := steps[0][1], DiceRolled):
        return f"{step.notation.replace('*', '×')} = {step.total}", None, False
    if entry.asked == "fight next" and (began := [step for _, step in steps if isinstance(step, TurnBegan)]):
        return (
            writer("title-turn", name=writer.quote(began[0].name), round=began[0].round),
            began[0] if began[0] is steps[-1][1] else None,
            False,
        )
    title = command_title(writer, entry.asked)
    winners = [section for section, step in steps if isinstance(step, Opposed | OpposedSeen) and step.won]
    if entry.asked == "test" and len(winners) == 1:
        return writer("title-winner", name=writer.quote(winners[0].name)), None, False
    names = {section.name for section in entry.sections}
    if len(names) == 1 and (name := names.pop()):
        return f"{title}: {writer.quote(name)}", None, True
    return title, None, False


def _ruling(writer: Writer, name: str, ruling: Adjustment, of_a_hit: bool) -> str:
    changes = {
        "target": ruling.target and writer.quote(ruling.target),
        "damage" if of_a_hit else "amount": ruling.damage and writer.quote(ruling.damage),
        "location": ruling.location and writer.term("location", ruling.location),
        "cover": None if ruling.cover is None else str(ruling.cover),
        "type": ruling.type and writer.style.damage_type(writer, ruling.type),
        "row": str(ruling.row) if ruling.row else None,
        "waive": ", ".join(writer.term("effect", kind) for kind in ruling.waive or ()),
    }
    parts = [writer(f"ruled-{what}", value=value) for what, value in changes.items() if value]
    changed = writer("ruled-missed") if ruling.missed else " · ".join(parts) or writer("ruled-nothing")
    return f"{writer.quote(name)} · {changed}" if name else changed


def status(writer: Writer, entry: EntryView) -> str:
    mark = entry.mark
    if entry.owner_asked:
        return writer("mark-pending-owner", user=writer.user(entry.owner_asked))
    return writer(f"mark-{mark.status}", user=writer.user(mark.user), entry=mark.entry) if mark else ""


def _notes(writer: Writer, entry: EntryView) -> str:
    lines = [status(writer, entry)]
    if entry.replays:
        lines.append(
            writer(
                "replay-" + entry.command,
                user=writer.user(entry.actor),
                author=writer.user(entry.author),
                entry=entry.replays,
            )
        )
    lines += [describe(step, writer) for step in entry.notes]
    of_a_hit = entry.asked in _HITS
    lines += [writer("ruling", ruling=_ruling(writer, name, ruling, of_a_hit)) for name, ruling in entry.rulings]
    return "\n".join(filter(None, lines))


def _each_once(draws: Sequence[Draw]) -> list[Draw]:
    """Leave out the dice of each hit that only repeat a shared damage roll."""
    shared = {(draw.sides, draw.value) for draw in draws if draw.purpose.endswith(SHARED_DAMAGE)}

    def repeats(draw: Draw) -> bool:
        return not draw.typed and (draw.sides, draw.value) in shared and bool(_DAMAGE_OF_A_HIT.fullmatch(draw.purpose))

    return [draw for draw in draws if not repeats(draw)]


def _dice(writer: Writer, entry: EntryView) -> str:
    draws = _each_once(entry.draws)
    shown = [f"d{draw.sides}\xa0{draw.value}{'✎' if draw.typed else ''}" for draw in draws[:_DICE_LISTED]]
    if len(draws) > _DICE_LISTED:
        shown.append("…")
    return writer("details-dice", dice=", ".join(shown)) if shown else ""


def headline(writer: Writer, entry: EntryView) -> str:
    return _title(writer, entry)[0]


def _what_is_said(section: Section) -> object:
    """Neighbours that are equal in this share a paragraph. Hits and attacks have names in their own lines."""
    own_lines = any(isinstance(step, Outcome | Attacks | Awaits) for step in section.steps)
    return id(section) if own_lines or not section.name else section.steps


def _working(writer: Writer, entry: EntryView, title_step: Step | None, named: bool) -> Iterator[str]:
    held = _notes(writer, entry)
    for _, alike in groupby(entry.sections, _what_is_said):
        section, *others = alike
        names = list(dict.fromkeys(each.name for each in (section, *others)))
        block = _block(writer, section, title_step, [] if named else names)
        if section.steps and isinstance(section.steps[-1], Awaits):  # one line, which belongs with its attack
            held += f"\n{block}"
        else:
            yield held
            held = block
    yield held
    yield _dice(writer, entry)


def write(writer: Writer, entry: EntryView, full: bool = True) -> Written:
    blocks: Iterable[str]
    if not full and entry.asked == "rest":
        title = command_title(writer, entry.asked)
        gap = "\n"
        blocks = chain([_notes(writer, entry)], rest_report.lines(writer, entry.sections))
    elif not full and has_short_form(entry):
        short = Short(writer, entry.sections, entry.circumstances)
        title = short.title(command_title(writer, entry.asked))
        gap = "\n"
        blocks = chain([_notes(writer, entry)], short.lines())
    else:
        title, title_step, named = _title(writer, entry)
        blocks = _working(writer, entry, title_step, named)
        gap = "\n\n"
    gravest = max((tone(step) for section in entry.sections for step in section.steps), default=Tone.NEUTRAL)
    if entry.mark and entry.mark.status == "pending":
        return Written(title, blocks, Tone.WAITING, gap)
    return Written(f"~~{title}~~", blocks, Tone.NEUTRAL, gap) if entry.mark else Written(title, blocks, gravest, gap)
