"""An entry's sections as players see them. docs/adjudicating.md lists what they may observe."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from bot.service.journal import Section
from bot.service.steps import Attacks, Incoming
from bot.service.steps.corrections import Withheld
from rules.steps import Outcome, Remarked, Step


def _veiled(steps: Iterable[Step]) -> list[Step]:
    """However many remarks there are, players get one notice of them, at the top."""
    seen = [shown for step in steps if (shown := step.veiled())]
    others = [step for step in seen if not isinstance(step, Remarked)]
    return others if len(others) == len(seen) else [Remarked(), *others]


def _has(section: Section, kind: type[Step]) -> bool:
    return any(isinstance(step, kind) for step in section.steps)


def _dice_alone(section: Section) -> Section:
    """Only the first hit is kept, since the number of hits would tell which of them kills."""
    kept: list[Step] = []
    for step in section.steps:
        if isinstance(step, Outcome) and any(isinstance(each, Outcome) for each in kept):
            break
        if shown := step if isinstance(step, Attacks | Incoming) else step.while_waiting():
            kept.append(shown)
    return replace(section, steps=[*kept, Withheld()])


def _without_outcome(sections: Sequence[Section], secret: Container[int]) -> list[Section]:
    """`secret` holds the places of the sections that have a hidden character on either side."""
    if attack := next((section for section in sections if _has(section, Attacks)), None):
        return [_dice_alone(attack)]  # even that it hits can depend on the target's figures
    strikes = any(_has(section, Incoming) for section in sections)
    return [
        _dice_alone(section) if place in secret else section
        for place, section in enumerate(sections)
        if _has(section, Incoming) or not strikes  # a hit can also end a turn, which would tell
    ]


def for_players(
    sections: Iterable[Section], known: Iterable[int] = (), hidden: Container[int] = (), outcome: bool = True
) -> list[Section]:
    """`known` are the reader's own characters, and `hidden` those that have been hidden since.

    Without `outcome` it is a change that was only proposed. If a hidden character is in it, they see its dice alone.
    """
    own = set(known)
    seen: list[Section] = []
    secret: set[int] = set()
    for section in sections:
        if section.offstage:
            continue
        steps: list[Step] = section.steps
        if (section.hidden or section.character in hidden) and section.character not in own:
            steps = _veiled(steps)
            secret.add(len(seen))
        if not own.issuperset(section.facing):
            steps = [shown for step in steps if (shown := step.without_foreign())]
            secret.add(len(seen))
        seen.append(section if steps is section.steps else replace(section, steps=steps))
    if secret and not outcome:
        seen = _without_outcome(seen, secret)
    # With nothing to see at all, the names still say whom it concerned.
    return [section for section in seen if section.steps] or seen
