"""Medicines, drugs and poisons use these consequences and conditions."""

from msgspec.structs import replace

from rules.doombc.character import characteristics, sources
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.checks import d100
from rules.doombc.damage import poison, wounds
from rules.doombc.effects import DECLARED, engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation.craftsmanship import grade_spellings
from rules.effects import Consequence
from rules.effects.consequence import leaves
from rules.effects.forms import USUAL
from rules.effects.run import Run
from rules.figures import Figure
from rules.steps import Step

_BY_QUALITY = {"poor_quality": 10, "good_quality": -10, "best_quality": -20}
"""A poison's quality adds this to the test against it."""

for _grade in _BY_QUALITY:
    DECLARED.forms.add(_grade, grade_spellings(_grade))
DECLARED.forms.add(USUAL, grade_spellings("common_quality"))
DECLARED.forms.add("quick", ["in one turn", "fast", "w jedną turę", "szybko", "за один ход", "быстро"])


class NoAfterEffect(Step, frozen=True, tag="no-after-effect"):
    pass


@EFFECTS.consequence("after_effect")
def _after_effect(run: Run[Sheet], each: Consequence, path: str) -> None:
    if engine.is_immune(run.work.sheet, "poisoned"):
        run.work.note(NoAfterEffect())
    else:
        run.run(each.then, path)


def _as_suffered(sheet: Sheet, each: Consequence) -> Consequence:
    """Return what a poison does to this character. A hit of C(Tx) is halved as it lands, and so not here."""
    if each.do == "harm":
        return replace(each, amount=poison.on_own_dice(sheet, each.amount))
    if each.do == "characteristic_damage":
        return replace(each, amount=poison.lessened(sheet, each.amount))
    return each


@EFFECTS.consequence("resist_poison", reads={"T", "poison_die"})
def _resist_poison(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Test T against poison, at the quality that the effect's form gives."""
    work = run.work
    if engine.spares(work, "poisoned"):
        run.run(each.otherwise, path)
        return
    quality = run.effect.form if run.effect else ""
    figures = [Figure("", each.modifier), Figure(quality, _BY_QUALITY.get(quality, 0))]
    about = ("poisoned", *each.about, *leaves(each.then))
    result = d100.roll_test(work, "T", figures, draw=path, about=about)
    run.rolled["DoF"] = 0 if result.passed else result.degrees
    run.rolled["DoS"] = result.degrees if result.passed else 0
    run.run(each.otherwise if result.passed else [_as_suffered(work.sheet, child) for child in each.then], path)


@EFFECTS.consequence("follow_values")
def _follow_values(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Lift the effects of characteristics at 0 while their damage is ignored, and otherwise lay on those missing."""
    work = run.work
    for name in CHARACTERISTICS:
        if work.sheet.value(name) == 0:
            characteristics.follow_zero(work, name)


@EFFECTS.consequence("pool", changes={"wounds"})
def _pool(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Set the effect's own pool of ablative Wounds to `amount`. At 0 the pool is gone."""
    assert run.effect is not None, "the pool is named after its effect"
    name = run.effect.kind if run.effect.own_words else run.effect.kind.replace("_", " ").capitalize()
    wounds.set_pool(run.work, name, run.amount(each.amount, path))


@EFFECTS.condition("damaged_by")
def _is_damaged_by(run: Run[Sheet], source: str) -> bool:
    return sources.damage_from(run.work.sheet, source) > 0


@EFFECTS.condition("psyker")
def _is_psyker(run: Run[Sheet], argument: str) -> bool:
    return run.work.sheet.psy_rating > 0
