"""A hit has a strength, loses some to armour and Wytrzymałość, and marks a box."""

from collections.abc import Mapping
from math import ceil

from rules.dice import Pool, Thrown, evaluate, throw
from rules.figures import total
from rules.klo import armour, steps
from rules.klo.notation import WoundLine, stored_wound
from rules.klo.sheet import BOXES_ADDED, LAST_BOX, MORTAL, Sheet, first_box, rung_of
from rules.orders import Strike
from rules.sheet import Training
from rules.steps import Step
from rules.work import Work

WOUND_DIE: dict[Training, int] = {"untrained": 4, "proficient": 6, "specialist": 8, "master": 10, "grandmaster": 12}
USUAL_TRAINING: Training = "proficient"
USUAL_CLASS_STEP = "10"


def dice_needed(line: WoundLine, training: Training | None) -> list[int]:
    """Return the size of each die, in the order rolled."""
    sides: list[int] = []

    def pool(each: Pool) -> Thrown:
        sides.extend([each.sides] * each.count)
        return 1, ""

    evaluate(line.points.root, pool, lambda _: pool(Pool(1, WOUND_DIE[training or USUAL_TRAINING])))
    return sides


def final_class(sheet: Sheet, line: WoundLine, points: int, house: Mapping[str, str]) -> tuple[int, list[Step]]:
    """Return the rung of the wound, or -1 if armour stops the hit outright, with the working."""
    met = armour.protection(sheet, line, house)
    working = list[Step]()
    rung = line.rung - met.klo
    if met.klo:
        working.append(steps.ClassLowered(met.klo, line.rung, max(-1, rung)))
    if rung < 0:
        return -1, working
    toughness = sheet.effective("WYT")
    left = points - met.points - toughness
    class_step = int(house.get("class_step", USUAL_CLASS_STEP))
    if left >= 0:
        shift = left // class_step
    else:
        shift = ceil(left / class_step) if house.get("negative_points") == "lower" else 0
    final = max(0, min(MORTAL, rung + shift))
    reduced = steps.PointsReduced(
        points=points,
        armour=met.general,
        type_modifier=met.modifier,
        toughness=toughness,
        left=left,
        bonuses=tuple(sheet.given("WYT")),
        beside=met.beside,
        ignores_armour=line.ignores_armour,
        type=met.type if len(line.types) > 1 else "",
    )
    working.append(reduced)
    working.append(steps.ClassShifted(left, class_step, rung, final))
    return final, working


def box_after(box: int, rung: int) -> int:
    return min(LAST_BOX, max(box + BOXES_ADDED[rung], first_box(rung))) if rung > 0 else box


def mark(work: Work[Sheet], box: int) -> None:
    before = work.sheet.box
    work.change(box=box, rested=work.sheet.rested if box else 0)
    work.note(steps.BoxMarked(before, box, work.sheet.penalty))
    if rung_of(box) < MORTAL:
        work.end(lambda effect: effect.cause == "mortal")


def _roll_strength(work: Work[Sheet], line: WoundLine, strike: Strike) -> int:
    training = strike.training or USUAL_TRAINING
    first = len(work.dice.draws)

    def thrown(pool: Pool) -> Thrown:
        return throw(pool, [work.dice.roll(pool.sides, "damage") for _ in range(pool.count)])

    points, working = evaluate(line.points.root, thrown, lambda _: thrown(Pool(1, WOUND_DIE[training])))
    drawn = work.dice.draws[first:]
    if added := total(strike.bonuses):
        points = points + added
        working = f"{working} {'+' if added > 0 else '−'} {abs(added)}"
    shown = working if drawn or added else ""
    typed = any(draw.typed for draw in drawn)
    work.note(steps.StrengthRolled(str(line), shown, line.rung, points, typed, strike.bonuses))
    if line.points.names:
        work.note(steps.WoundDie(training, WOUND_DIE[training], assumed=strike.training is None))
    return points


def _land_one(work: Work[Sheet], strike: Strike, line: WoundLine) -> None:
    start = len(work.steps)
    points = _roll_strength(work, line, strike)
    rung, working = final_class(work.sheet, line, points, work.scene.house)
    work.steps += working
    mark(work, box_after(work.sheet.box, rung))
    work.steps.insert(start, steps.Wounded(rung, work.sheet.box))
    armour.wear_out(work, line)
    if rung > 0 and rung_of(work.sheet.box) == MORTAL:
        work.note(steps.MortallyWounded())


def land(work: Work[Sheet], strike: Strike) -> None:
    line = stored_wound(strike.line)
    scope = work.dice.scope
    needed = len(dice_needed(line, strike.training))
    for index in range(len(strike.locations)):
        work.dice.scope = f"{scope}hit {index + 1} " if index else scope
        work.dice.supply("damage", strike.dice[index * needed :][:needed])
        _land_one(work, strike, line)
    work.dice.scope = scope
