"""This is the effects engine of `doombc`, with its immunities, its ways of shrugging an effect off, and its steps."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Barred, Gaining, Threat
from rules.doombc.effects import DECLARED
from rules.doombc.effects.steps import Reminder, Spared, Triggered
from rules.effects import Consequence, Effect
from rules.effects.declaration import NOTHING
from rules.effects.engine import Engine
from rules.errors import Refusal, Term
from rules.work import Work

_USUAL_PENALTY = 10
Check = Callable[[Sheet, Effect], None]
_CHECKS: dict[str, Check] = {}


def is_immune(sheet: Sheet, kind: str, bypass: bool = False, from_row: bool = False, for_good: bool = False) -> bool:
    """`bypass` is a weapon against which daemonic traits fail."""
    tags = DECLARED.tags(kind)
    if kind in sheet.immune or (sheet.horde and "for_hordes" not in tags):
        return True
    if f"spares_{sheet.patron}" in tags or not sheet.under.immune.isdisjoint((kind, *tags)):
        return True
    if any(each != kind and is_immune(sheet, each, bypass) for each in DECLARED.by_kind.get(kind, NOTHING).stopped_by):
        return True
    return bool(hooks.IMMUNE.by(Threat(sheet, kind, bypass, from_row, for_good)))


def spares(work: Work[Sheet], kind: str, bypass: bool = False) -> bool:
    if immune := is_immune(work.sheet, kind, bypass):
        work.note(Spared(kind, "immune"))
    return immune


def suffer(work: Work[Sheet], effect: Effect, draw: str = "") -> None:
    """Add an effect to one who is not immune to it, and may still shrug it off."""
    if not any(hooks.SHRUGS_OFF.results(Gaining(work, effect.key, draw or effect.kind))):
        EFFECTS.impose(work, effect)


def afflict(work: Work[Sheet], effect: Effect, bypass: bool = False) -> None:
    if work.sheet.dead or (not effect.own_words and spares(work, effect.kind, bypass)):
        return
    if effect.rounds:
        threat = Threat(work.sheet, effect.key, bypass, from_row=False)
        effect = replace(effect, rounds=hooks.DURATION.total(threat, effect.rounds))
    suffer(work, EFFECTS.shortened(work, effect))


def fatigue_level(sheet: Sheet) -> int:
    """Return the levels of Fatigue, with those that other effects include."""
    return sheet.under.level("fatigue")


def fatigue_limit(sheet: Sheet) -> int:
    """Return the level of Fatigue at which the character collapses."""
    return max(1, hooks.figure(sheet, "fatigue_limit", sheet.bonus("T") + sheet.bonus("W")))


def barred(sheet: Sheet, *actions: str) -> Effect | None:
    """Return the effect that bars the first of these actions that is barred, unless a talent lifts that bar."""
    for action in actions if sheet.effects else ():
        for effect in sheet.under.barring(action):
            if not hooks.LIFTS_BAR.by(Barred(sheet, action, effect.key)):
                return effect
    return None


def checks_by_hand(tag: str) -> Callable[[Check], Check]:
    """Register a function that refuses `/effect add` of an effect with this tag, for one who cannot have it."""

    def register(check: Check) -> Check:
        _CHECKS[tag] = check
        return check

    return register


def add_by_hand(work: Work[Sheet], effect: Effect) -> None:
    """Add an effect by `/effect add`, which no immunity stops unless it has `stopped_by`."""
    declaration = DECLARED.of(effect)
    if not effect.own_words:
        name = Term("effect", effect.kind)
        if work.sheet.horde and "for_hordes" not in declaration.tags:
            raise Refusal("horde-has-no-conditions", effect=name)
        if declaration.by_hand == "refused":
            raise Refusal("effect-row-bound", effect=name)
        fits = effect.part if declaration.needs_part == "any" else effect.part.endswith(declaration.needs_part)
        if not fits:
            raise Refusal("effect-needs-location", effect=name)
        for tag in _CHECKS.keys() & declaration.tags:
            _CHECKS[tag](work.sheet, effect)
    if any(is_immune(work.sheet, each) for each in declaration.stopped_by):
        work.note(Spared(effect.kind, "immune"))
        return
    if declaration.needs:
        needed = [each for each in work.sheet.under.having(declaration.needs) if effect.part in ("", each.part)]
        if not needed:
            raise Refusal("effect-needs", effect=Term("effect", effect.kind), needed=Term("effect", declaration.needs))
        effect = replace(effect, part=needed[0].part)
    if declaration.level_is_penalty:
        effect = replace(effect, level=-(effect.level or _USUAL_PENALTY))
    EFFECTS.impose(work, effect)
    EFFECTS.bring_along(work, effect)


class _Effects(Engine[Sheet]):
    def spares(self, work: Work[Sheet], kind: str) -> bool:
        return spares(work, kind)

    def afflict(self, work: Work[Sheet], effect: Effect) -> None:
        afflict(work, effect)

    def impose(self, work: Work[Sheet], effect: Effect) -> None:
        """Each level of Fatigue that is gained above the limit is a moment, `overtired`."""
        before = fatigue_level(work.sheet) if work.in_play and "overtired" in work.sheet.under.moments else None
        super().impose(work, effect)
        if before is not None:
            for _ in range(fatigue_level(work.sheet) - max(before, fatigue_limit(work.sheet))):
                self.fire(work, "overtired")

    def is_halved(self, work: Work[Sheet], effect: Effect) -> Iterator[bool]:
        yield from super().is_halved(work, effect)
        threats = (Threat(work.sheet, name, bypass=False, from_row=False) for name in (effect.key, effect.cause))
        yield any(map(hooks.HALVES_DURATION.by, threats))

    def announce(self, work: Work[Sheet], effect: Effect) -> None:
        if effect.own_words:
            super().announce(work, effect)
        else:
            work.note(Triggered(effect=effect.kind))

    def remind(self, work: Work[Sheet], consequence: Consequence) -> None:
        work.note(Reminder(consequence))


EFFECTS = _Effects(DECLARED, lambda sheet: sheet.figures)
