"""Carrying out a critical row."""

from collections.abc import Iterable
from typing import Literal, cast

from msgspec.structs import replace

from rules.dice import parse, roll
from rules.doombc import characteristics, checks, conditions, crit_table, death, hooks, infamy, soak
from rules.doombc.crit_table import BRANCHING, Consequence
from rules.doombc.sheet import BODY_PART, Drain, Sheet
from rules.doombc.steps import ChanceRolled, Critical, Reminder, Spared, Triggered
from rules.effects import EFFECT_WORDS, Effect
from rules.orders import Characteristic
from rules.work import Work

# These happen to others or to the ground, so neither death nor immunity stops them.
_AROUND = frozenset(
    {"nearby", "in_path", "in_path_smaller", "terrain", "overpenetrate", "stray_shot", "burning_run"}
    | {"detonate_ammo", "detonate_grenades", "detonate_held"}
)
_ON_A_LIMB = frozenset(
    {*conditions.LOST_LIMBS, *conditions.USELESS_LIMBS, "lost_fingers", "broken_fingers"}
    | {"hard_to_treat", "gangrene", "scar", "lingering"}
)
Why = Literal["waived", "ruling", "slaanesh"]
_KNOWN_CONDITIONS = ("helmet", "sealed_helmet", "armoured")


def _kinds(consequences: Iterable[Consequence]) -> tuple[str, ...]:
    kinds = [kind for kind in crit_table.leaves(consequences) if kind not in _AROUND and kind != "forced_shot"]
    if any(kind in conditions.LOST_LIMBS for kind in kinds):
        kinds.append("bleeding")
    return tuple(dict.fromkeys(kinds))


def _bears_through_bliss(kind: str) -> bool:
    """What a point does not spare one of Slaanesh's own."""
    return kind in ("death", "stunned") or (kind.startswith("lost_") and kind not in ("lost_helmet", "lost_turn"))


class RowRun:
    """One row on one victim. Each die's purpose is its place in the row, so a waiver leaves the others alone."""

    def __init__(
        self,
        work: Work[Sheet],
        location: str,
        source: str,
        dropped: dict[str, Why],
        bypass: bool,
    ) -> None:
        self.work = work
        self.location = location
        self.source = source
        self.dropped = dropped
        self.bypass = bypass
        self.rolled: dict[str, int] = {}
        """What later consequences refer to: `metres`, `same` and `DoF`."""
        self.unrolled: dict[str, tuple[str, str]] = {}
        """The dice and purpose of those whose own consequence was spared."""
        self.in_helmet = False

    def run(self, consequences: Iterable[Consequence], path: str) -> None:
        for index, consequence in enumerate(consequences):
            self._carry_out(consequence, f"{path}.{index}")

    def _spared(self, kind: str) -> Spared | None:
        if kind in self.dropped:
            return Spared(kind, self.dropped[kind])
        immune = conditions.is_immune(self.work.sheet, kind, self.bypass, from_row=kind not in _AROUND)
        return Spared(kind, "immune") if immune else None

    def _carry_out(self, each: Consequence, path: str) -> None:
        kinds = list(dict.fromkeys(crit_table.leaves([each])))
        if self.work.sheet.dead and not set(kinds) <= _AROUND | {"knockback"}:
            return
        spared = [self._spared(kind) for kind in kinds]
        if all(spared):  # a test whose failure could do nothing is not rolled
            self.work.steps += filter(None, spared)
            if each.do == "knockback":
                self.unrolled["metres"] = each.amount, path
            elif each.rounds not in ("", "same"):
                self.unrolled["same"] = each.rounds, path
        elif each.do in BRANCHING:
            self._branch(each, path)
        elif each.do == "death":
            death.die(self.work, "row")
        elif each.do in ("characteristic_damage", "permanent_damage"):
            amount = self.work.amount(each.amount, path)
            for name in cast(tuple[Characteristic, ...], each.of):
                characteristics.damage(self.work, Drain(name, amount), permanent=each.do == "permanent_damage")
        elif each.do in EFFECT_WORDS.keys:
            conditions.suffer(self.work, self._effect(each, path), path)
        else:
            self.remind(each, path)

    def _branch(self, each: Consequence, path: str) -> None:
        work = self.work
        if each.do == "test":
            against = tuple(crit_table.leaves(each.then))
            result = checks.roll_test(work, cast(Characteristic, each.of[0]), each.modifier, draw=path, about=against)
            self.rolled["DoF"] = result.degrees
            failed = each.then + each.badly if result.degrees >= 3 else each.then
            self.run(each.otherwise if result.passed else failed, path)
        elif each.do == "chance":
            rolled = work.percentile(path, each.percent)
            work.note(ChanceRolled(each.percent, rolled))
            self.run(each.then if rolled <= each.percent else (), path)
        elif each.do == "roll":
            face = work.amount(each.amount, path)
            self.run(next(case.then for case in each.then if case.faces[0] <= face <= case.faces[1]), path)
        elif each.do == "lingering" and each.of[0] != "next_turn":
            work.gain(replace(self._effect(each, path), cause=self.source))
        elif each.do == "if" and each.of[0] in _KNOWN_CONDITIONS:
            holds = self._holds(each.of[0])
            self.in_helmet = holds and each.of[0] == "sealed_helmet"
            self.run(each.then if holds else each.otherwise, path)
        else:
            self.remind(each, path)

    def _holds(self, condition: str) -> bool:
        sheet = self.work.sheet
        if condition == "sealed_helmet":
            return any(hooks.SEALS.total(piece) for piece in soak.pieces_on(sheet, "head"))
        if condition == "helmet":
            return soak.worn_points(sheet, "head") > 0
        return soak.armour_points(sheet, self.location) > 0

    def _roll(self, notation: str, purpose: str) -> int:
        if notation in self.rolled:
            return self.rolled[notation]
        return self.work.amount(*self.unrolled.get(notation, (notation, purpose)))

    def _effect(self, each: Consequence, path: str) -> Effect:
        if each.rounds:
            self.rolled["same"] = self._roll(each.rounds, path)
        return Effect(
            kind=each.do,
            level=self._roll(each.amount, path) if each.amount else each.modifier,
            part=self.location if each.do in _ON_A_LIMB or "this_arm" in each.of else "",
            scope=each.of,
            cause="helmet" if self.in_helmet else "",
            rounds=self.rolled["same"] if each.rounds else None,
            turns=self._roll(each.turns, path) if each.turns else None,
            minutes=60 * self._roll(each.hours, path) if each.hours else None,
            until=each.until,
        )

    def _rolled_ahead(self, each: Consequence, path: str) -> Consequence:
        dice = self.work.dice
        return replace(
            each,
            amount=str(roll(parse(each.amount), dice, path).total) if each.amount else "",
            faces=(dice.roll(100, path),) if each.do == "chance" else (),
            then=tuple(self._rolled_ahead(child, f"{path}.{index}") for index, child in enumerate(each.then)),
        )

    def remind(self, each: Consequence, path: str) -> None:
        rolled = self._rolled_ahead(each, path)
        if each.do == "knockback":
            self.rolled["metres"] = int(rolled.amount)
        self.work.note(Reminder(rolled))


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
) -> None:
    """Row `level`, as the table has ruled it. `waived` and `chosen` are a GM's ruling on this one hit."""
    part, level = BODY_PART[location], min(level, crit_table.LAST_ROW)
    ruling = crit_table.ruling_for((*work.sheet.rulings, *work.scene.rulings), damage_type, part, chosen or level)
    used = (ruling.use_level if ruling else None) or chosen or level
    row = crit_table.row(damage_type, part, used)
    text = ruling.text if ruling else ""
    path = "extreme" if extreme else "critical"
    step = Critical(damage_type, location, level, extreme, _kinds(row), used if used != level else None, text)
    boon = infamy.meet_row(work, step, path)
    if boon == "never_die":
        return
    dropped: dict[str, Why] = dict.fromkeys(ruling.without if ruling else (), "ruling")
    dropped |= dict.fromkeys(waived, "waived")
    if boon == "slaanesh":
        dropped |= {kind: "slaanesh" for kind in _kinds(row) if not _bears_through_bliss(kind)}
    limbs = len(work.sheet.of_kind(*conditions.LOST_LIMBS))
    run = RowRun(work, location, f"{damage_type} {part} {used}", dropped, bypass)
    run.run(row, path)
    if len(work.sheet.of_kind(*conditions.LOST_LIMBS)) > limbs and not work.sheet.has("bleeding"):
        run.run([Consequence("bleeding")], "limb")


def lingering_of(effect: Effect) -> Consequence | None:
    """What a lingering effect does each time. None for one that a GM added by hand."""
    if not effect.cause:
        return None
    damage_type, part, level = effect.cause.split()
    return next(
        each for each in crit_table.walk(crit_table.row(damage_type, part, int(level))) if each.do == "lingering"
    )


def fire(work: Work[Sheet], *events: str, only_remind: bool = False) -> None:
    """Let the lingering effects that wait for these events act."""
    for effect in work.sheet.of_kind("lingering"):
        consequence = lingering_of(effect)
        if consequence is None or consequence.of[0] not in events or work.sheet.dead:
            continue
        if "use_this_arm" in events and effect.part not in checks.usable_arms(work.sheet):
            continue
        # It got onto the sheet, so whatever left it was past any daemonic trait.
        run, path = RowRun(work, effect.part, effect.cause, {}, bypass=True), f"lingering {effect.cause}"
        if only_remind:
            run.remind(replace(consequence, rounds="", until=None), path)
        else:
            first, before = len(work.steps), work.sheet
            run.run(consequence.then, path)
            death.blame(work, before, [effect])
            work.steps.insert(first, Triggered(effect="lingering"))
        helmet_off = work.sheet.has("lost_helmet") and "lost_helmet" in crit_table.leaves([consequence])
        if consequence.of[0] == "own_turn_end" or helmet_off:
            work.change(effects=tuple(held for held in work.sheet.effects if held != effect))
