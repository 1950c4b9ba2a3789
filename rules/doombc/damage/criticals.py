"""A critical row is carried out here."""

from collections.abc import Iterable
from typing import Literal, cast

from msgspec.structs import replace

from rules.doombc.attack.steps import Burst
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import BODY_PART, CHARACTERISTICS, Sheet
from rules.doombc.checks import d100
from rules.doombc.damage import crit_table, death
from rules.doombc.damage.steps import Critical, Withstood
from rules.doombc.effects import DECLARED, engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import Reminder, Spared, Triggered
from rules.doombc.infamy import pool
from rules.effects import Consequence, Effect
from rules.effects.consequence import leaves, walk
from rules.effects.run import Run
from rules.nearby import Nearby
from rules.work import Work

# These happen to others or to the ground, so neither death nor immunity stops them.
_AROUND = frozenset(
    {"nearby", "in_path", "in_path_smaller", "terrain", "overpenetrate", "stray_shot", "burning_run"}
    | {"detonate_ammo", "detonate_grenades", "detonate_held"}
)
# No row's line promises one of these, so it stays true of a character who is spared them.
_UNTOLD = frozenset({"stunned", "fatigue", "prone", "knockback", "drop", "bleeding", "blood_loss"})
_AMMUNITION_BLAST = 5
Why = Literal["waived", "ruling", "slaanesh"]


def _brought_by(kinds: Iterable[str]) -> list[str]:
    declared = (DECLARED.by_kind[kind] for kind in kinds if kind in DECLARED.by_kind)
    return list(dict.fromkeys(brought for declaration in declared for brought in declaration.brings))


def _kinds(consequences: Iterable[Consequence]) -> tuple[str, ...]:
    kinds = [kind for kind in leaves(consequences) if kind not in _AROUND and kind != "forced_shot"]
    return tuple(dict.fromkeys([*kinds, *_brought_by(kinds)]))


def told_by_line(row: Iterable[Consequence]) -> set[str]:
    """Return the kinds of consequence that a row's line may take for granted."""
    return set(leaves(each for each in row if each.do not in ("test", "if"))) - _UNTOLD - _AROUND


def _applies_despite_slaanesh(kind: str) -> bool:
    """Tell whether one of Slaanesh's own suffers this even after spending a point."""
    return kind == "death" or "beyond_bliss" in DECLARED.tags(kind)


def _for_those_near(rolled: Consequence) -> Nearby:
    """A row gives its damage to others as a type and an amount, which here become a hit."""
    then = [
        Consequence("harm", amount=each.amount, text=each.of[0], about=("shielded",)) if each.do == "damage" else each
        for each in rolled.then
    ]
    return Nearby(tuple(then), int(rolled.amount or 0))


def _exploding_ammunition(rolled: Consequence) -> Burst:
    """It reaches others as any blast does. Whether the victim carried any is for the GM to say."""
    line = f"{rolled.amount} X Blast({_AMMUNITION_BLAST})"
    strike = Strike(line=line, locations=("torso",), evadable=True, meets_cover=True, minor=True)
    return Burst((), _AMMUNITION_BLAST, strike)


class RowRun(Run[Sheet]):
    """This run carries out one row on one victim.

    What is waived, or what the victim is immune to, is left out before it is rolled.
    """

    def __init__(self, work: Work[Sheet], location: str, source: str, dropped: dict[str, Why], bypass: bool) -> None:
        super().__init__(EFFECTS, work)
        self.location = location
        self.source = source
        self.dropped = dropped
        self.bypass = bypass
        self.unrolled: dict[str, tuple[str, str]] = {}
        """These are the dice and purpose of `metres` and `same`, where their own consequence was spared."""
        self.in_helmet = False

    def _spared(self, kind: str, for_good: bool = False) -> Spared | None:
        if kind in self.dropped:
            return Spared(kind, self.dropped[kind])
        immune = engine.is_immune(self.work.sheet, kind, self.bypass, from_row=kind not in _AROUND, for_good=for_good)
        return Spared(kind, "immune") if immune else None

    def carry_out(self, each: Consequence, path: str) -> None:
        kinds = list(dict.fromkeys(leaves([each])))
        severs = "lost_limb" in DECLARED.tags(each.do)  # it matters to one who is brought back
        if self.work.sheet.dead and not severs and not set(kinds) <= _AROUND | {"knockback"}:
            return
        spared = [self._spared(kind, each.until == "permanent") for kind in kinds]
        if all(spared):  # a test whose failure could do nothing is not rolled
            self.work.steps += filter(None, spared)
            if each.do == "knockback":
                self.unrolled["metres"] = each.amount, path
            elif each.rounds not in ("", "same"):
                self.unrolled["same"] = each.rounds, path
        elif not _lingers(each):
            self.dispatch(each, path)
            if each.do == "test" and not self.rolled["DoF"]:
                self._note_pass(each)
        elif each.of[0] == "next_turn":
            self.remind(each, path)
        else:
            self.work.gain(replace(self.effect_of(each, path), cause=self.source))

    def _note_pass(self, test: Consequence) -> None:
        """Tell what failing this test would have done."""
        avoided = [each for each in test.then if not self._spared(each.do)]
        if avoided:
            damaged = tuple(name for each in avoided for name in each.of if name in CHARACTERISTICS)
            self.work.note(Withstood(test.of[0], tuple(each.do for each in avoided), damaged))

    def softens(self, row: Iterable[Consequence]) -> bool:
        """Tell whether the victim lacks the limb, or is spared something else that the row's line takes for granted."""
        if any(lost.part == self.location for lost in self.work.sheet.tagged("whole_limb_lost")):
            return True
        return any(self._spared(kind, each.until == "permanent") for each in row for kind in told_by_line([each]))

    def spared(self, each: Consequence) -> bool:
        return False  # `carry_out` has asked already

    def inflict(self, each: Consequence, path: str) -> None:
        effect = replace(self.effect_of(each, path), cause="helmet" if self.in_helmet else "")
        engine.suffer(self.work, effect, path)

    def holds(self, each: Consequence) -> bool | None:
        holds = super().holds(each)
        if holds is not None:
            self.in_helmet = holds and each.of[0] == "sealed_helmet"
        return holds

    def amount(self, text: str, purpose: str) -> int:
        if text in self.unrolled and text not in self.rolled:
            return super().amount(*self.unrolled[text])
        return super().amount(text, purpose)

    def remind(self, each: Consequence, path: str) -> None:
        rolled = self.rolled_ahead(each, path)
        if each.do == "knockback":
            self.rolled["metres"] = int(rolled.amount)
        self.work.note(_for_those_near(rolled) if each.do == "nearby" else Reminder(rolled))
        if each.do == "detonate_ammo":
            self.work.note(_exploding_ammunition(rolled))


def apply(
    work: Work[Sheet],
    damage_type: str,
    location: str,
    level: int,
    *,
    extreme: bool = False,
    bypass: bool = False,
    waived: Iterable[str] = (),
    chosen: int | None = None,
) -> Critical | None:
    """Carry out row `level`, as the table has ruled it, and return its step unless it was cancelled.

    `waived` and `chosen` are a GM's ruling on this one hit.
    """
    part = BODY_PART[location]
    level = min(level, crit_table.LAST_ROW)
    ruling = crit_table.ruling_for((*work.sheet.rulings, *work.scene.rulings), damage_type, part, chosen or level)
    used = (ruling.use_level if ruling else None) or chosen or level
    row = crit_table.row(damage_type, part, used)
    text = ruling.text if ruling else ""
    path = "extreme" if extreme else "critical"
    step = Critical(damage_type, location, level, extreme, _kinds(row), used if used != level else None, text)
    place = len(work.steps)
    benefit = pool.meet_row(work, step, path)
    if benefit == "never_die":
        work.steps[place] = replace(step, softened=True)
        return None
    dropped: dict[str, Why] = dict.fromkeys(ruling.without if ruling else (), "ruling")
    dropped |= dict.fromkeys(waived, "waived")
    if benefit == "slaanesh":
        dropped |= {kind: "slaanesh" for kind in _kinds(row) if not _applies_despite_slaanesh(kind)}
    before = work.sheet.effects
    run = RowRun(work, location, f"{damage_type} {part} {used}", dropped, bypass)
    if work.steps and run.softens(row):  # odds keep no steps
        step = replace(cast(Critical, work.steps[place]), softened=True)
        work.steps[place] = step
    run.run(row, path)
    brought = _brought_by(effect.key for effect in work.sheet.effects if effect not in before)
    run.run([Consequence(kind) for kind in brought if not work.sheet.has(kind)], "limb")
    return step


def _lingers(each: Consequence) -> bool:
    return "from_row" in DECLARED.tags(each.do)


def lingering_of(effect: Effect) -> Consequence | None:
    """Return what a lingering effect does each time, or None for any other effect and for one that names no row."""
    if not effect.cause or "from_row" not in DECLARED.of(effect).tags:
        return None
    damage_type, part, level = effect.cause.split()
    return next(each for each in walk(crit_table.row(damage_type, part, int(level))) if _lingers(each))


def fire(work: Work[Sheet], *events: str, only_remind: bool = False) -> None:
    """Let the lingering effects that wait for these events act."""
    for effect in work.sheet.under.having("from_row"):
        consequence = lingering_of(effect)
        if consequence is None or consequence.of[0] not in events or work.sheet.dead:
            continue
        if "use_this_arm" in events and effect.part not in d100.usable_arms(work.sheet):
            continue
        # It got onto the sheet, so whatever left it was past any daemonic trait.
        run = RowRun(work, effect.part, effect.cause, {}, bypass=True)
        path = f"lingering {effect.cause}"
        if only_remind:
            run.remind(replace(consequence, rounds="", until=None), path)
        else:
            first = len(work.steps)
            before = work.sheet
            run.run(consequence.then, path)
            death.blame(work, before, [effect])
            work.steps.insert(first, Triggered(effect=effect.kind))
        helmet_off = any(held.kind in leaves([consequence]) for held in work.sheet.under.having("bares_head"))
        if consequence.of[0] == "own_turn_end" or helmet_off:
            work.change(effects=tuple(held for held in work.sheet.effects if held != effect))
