"""This module gives an entry's sections as players see them. docs/secrets.md lists what they may observe."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from bot.service.attacks.requests import Damage
from bot.service.attacks.steps import Attacks, HitsSummed, Incoming
from bot.service.care.requests import Rest
from bot.service.corrections.steps import Withheld
from bot.service.fights.steps import TurnEnds
from bot.service.journal import shown_steps
from bot.service.journal.entry import Entry, Section
from rules.steps import Died, Outcome, Remarked, Step, Struck


def _veiled(steps: Iterable[Step]) -> list[Step]:
    """However many remarks there are, players get one notice of them, at the top."""
    seen = [shown for step in steps if (shown := step.veiled())]
    if seen == [TurnEnds()]:  # a heading with nothing under it would tell that something was rolled
        return []
    others = [step for step in seen if not isinstance(step, Remarked)]
    return others if len(others) == len(seen) else [Remarked(), *others]


def _summed_up(entry: Entry, steps: list[Step]) -> list[Step]:
    """Tell what several hits did once, after them all. The place of a critical effect among them would tell Wounds.

    The hits stop at a death, so a `/damage` that kills shows only the first of them.
    """
    request = entry.body.request
    repeated = isinstance(request, Damage) and (request.situation.hits or 1) > 1
    starts = [place for place, step in enumerate(steps) if isinstance(step, Outcome)]
    if not starts or not (repeated or len(starts) > 1):
        return steps
    first_only = repeated and len(starts) > 1 and any(isinstance(step, Died) for step in steps)
    listed_until = starts[1] if first_only else len(steps)
    hits = steps[: starts[0]]
    consequences: list[Step] = []
    for place, step in enumerate(steps[starts[0] :], starts[0]):
        if step.stays_with_its_hit or step.while_waiting():
            if place < listed_until:
                hits.append(step)
        elif step not in consequences:
            consequences.append(step)
    return [*hits, HitsSummed(), *consequences]


def _each_once(steps: list[Step]) -> list[Step]:
    """How often an effect acts in a rest can follow from a figure, such as T.b."""
    once: list[Step] = []
    for step in steps:
        if step not in once:
            once.append(step)
    return once


def _has(section: Section, kind: type[Step]) -> bool:
    return any(isinstance(step, kind) for step in section.steps)


def _aimed_at(entry: Entry, section: Section) -> str:
    """Return where the first hit on this character was sent, which their armour has had no part in."""
    sent = (each.strike.locations[0] for each in entry.body.landed.values() if each.target == section.name)
    location = next(sent, "")
    return "" if location == "random" else location


def _dice_alone(entry: Entry, section: Section) -> Section:
    """Only the first hit is kept, since the number of hits would tell which of them kills."""
    kept: list[Step] = []
    for step in section.steps:
        if isinstance(step, Outcome) and any(isinstance(each, Outcome) for each in kept):
            break
        if isinstance(step, Struck) and step.location:
            kept.append(Struck(_aimed_at(entry, section)))
        elif shown := step if isinstance(step, Attacks | Incoming) else step.while_waiting():
            kept.append(shown)
    return replace(section, steps=[*kept, Withheld()])


def _without_outcome(entry: Entry, sections: Sequence[Section], secret: Container[int]) -> list[Section]:
    """`secret` holds the places of the sections that have a hidden character on either side."""
    if attack := next((section for section in sections if _has(section, Attacks)), None):
        return [_dice_alone(entry, attack)]  # even that it hits can depend on the target's figures
    strikes = any(_has(section, Incoming) for section in sections)
    return [
        _dice_alone(entry, section) if place in secret else section
        for place, section in enumerate(sections)
        if _has(section, Incoming) or not strikes  # a hit can also end a turn, which would tell
    ]


def for_players(
    entry: Entry, sections: Iterable[Section], known: Iterable[int] = (), hidden: Container[int] = ()
) -> list[Section]:
    """`known` are the reader's own characters, and `hidden` those that have been hidden since.

    Of a change that was only proposed, and has a hidden character in it, they see the dice alone.
    """
    own = set(known)
    seen: list[Section] = []
    secret: set[int] = set()
    for section in sections:
        if section.offstage:
            continue
        steps: list[Step] = section.steps
        if (section.hidden or section.character in hidden) and section.character not in own:
            steps = _summed_up(entry, _veiled(steps))
            if isinstance(entry.body.request, Rest):
                steps = _each_once(steps)
            secret.add(len(seen))
        if not own.issuperset(section.facing):
            steps = [shown for step in steps if (shown := step.without_foreign())]
            secret.add(len(seen))
        seen.append(section if steps is section.steps else replace(section, steps=steps))
    if secret and not shown_steps.happened(entry):
        seen = _without_outcome(entry, seen, secret)
    # With nothing to see at all, the names still say whom it concerned.
    return [section for section in seen if section.steps] or seen
