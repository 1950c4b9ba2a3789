"""This is the order of `/hazard`."""

from typing import NamedTuple

from rules.dice import TypedDice
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED, exposure, falls, hazards
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.steps import Spared
from rules.doombc.hazards import protection
from rules.doombc.hazards.steps import Exposed, HazardPace, KeptOff, Shielded
from rules.doombc.hordes import magnitude
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.errors import Refusal, Term
from rules.figures import total
from rules.hazards import Circumstance, HazardKind, Shelter
from rules.orders import Order
from rules.steps import DiceRolled, DiceUnneeded, EffectGained
from rules.work import Work


class _Takes(NamedTuple):
    """A kind of hazard has a use for these options, these words of `situation` and `shelter`, and these dice."""

    options: tuple[str, ...]
    words: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()


_TEST = ("modifier", "roll")
_TAKES: dict[HazardKind, _Takes] = {
    "fall": _Takes(("level", *_TEST, "rolled"), ("jump",), (10,)),
    "vacuum": _Takes((*_TEST, "rolled"), ("held_breath", "goggles"), (5,)),
    "decompression": _Takes(("rolled",), dice=(10, 10)),
    "radiation": _Takes(("level",), tuple(protection.SHELTERS)),
    "heat": _Takes(("level", *_TEST, "rolled"), ("short_of_water", "thirst"), (5,)),
    "cold": _Takes(("minutes", *_TEST, "rolled"), ("hunger",), (5,)),
    "bad_air": _Takes(("minutes", *_TEST)),
    "no_air": _Takes(_TEST, ("underwater",)),
}
_EFFECT_OF = {"radiation": "rad"}
_BLAST = "decompression"


class Expose(Order, frozen=True, tag="hazard"):
    telling = ("modifier", "roll", "rolled", "minutes")
    kind: HazardKind
    level: int | None = None
    modifier: int | None = None
    roll: int | None = None
    rolled: str | None = None
    minutes: int | None = None
    situation: Circumstance | None = None
    shelter: Shelter | None = None

    @property
    def is_for_one(self) -> bool:
        """One blast has one roll of its damage for everyone."""
        return self.roll is not None or (self.rolled is not None and self.kind != "decompression")

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        self._require_sense()
        if self.kind == "decompression":
            with work.dice.real(None, self.rolled):  # the blast is rolled for the first whom it harms
                self._decompress(work)
            return
        is_fall = self.kind == "fall"
        with work.dice.real(None if is_fall else self.roll, self.rolled) as left:
            if is_fall:
                self._fall(work)
            else:
                self._stay_in(work)
        if unneeded := len(left.percentile) + len(left.others):
            work.note(DiceUnneeded(unneeded))

    def _require_sense(self) -> None:
        takes = _TAKES[self.kind]
        hazard = Term("kind", self.kind)
        for option in ("level", "modifier", "roll", "rolled", "minutes"):
            if getattr(self, option) is not None and option not in takes.options:
                raise Refusal("hazard-takes-no-option", hazard=hazard, name=option, names=list(takes.options))
        for family, word in (("situation", self.situation), ("shelter", self.shelter)):
            if word is not None and word not in takes.words:
                raise Refusal("hazard-takes-no-word", hazard=hazard, word=Term(family, word))
        if self.kind == "vacuum" and self.rolled is not None and self.situation is None:
            raise Refusal("option-needs", name="rolled", other="situation")
        typed = TypedDice(self.rolled)
        typed.deal(takes.dice)
        typed.finish()

    def _fall(self, work: Work[Sheet]) -> None:
        if self.level is None:
            raise Refusal("fall-needs-metres")
        work.note(Exposed(self.kind, self.level))
        landing = falls.Landing(self.situation == "jump", self.modifier or 0, self.roll)
        falls.fall(Run(EFFECTS, work), self.level, "fall", landing)

    def _decompress(self, work: Work[Sheet]) -> None:
        work.note(Exposed(self.kind))
        if exposure.resists(work.sheet, self.kind):
            work.note(Spared("vacuum", "immune"))
        elif suit := protection.void_suit(work.sheet):
            work.note(KeptOff(suit))
        else:
            Run(EFFECTS, work).carry_out(Consequence("harm", amount=_blast(work), text="X unsoakable"), self.kind)

    def _effect(self, sheet: Sheet) -> Effect:
        """Return the hazard as an effect. It keeps the time and the Fatigue that an earlier copy has counted."""
        kind = _EFFECT_OF.get(self.kind, self.kind)
        earlier = next(iter(sheet.of_kind(kind)), Effect(kind=kind))
        scope = tuple(word for word in (self.situation, self.shelter) if word)
        effect = Effect(kind=kind, level=self.level or 0, scope=scope, progress=earlier.progress, counts=earlier.counts)
        return effect.with_count(exposure.MODIFIER, self.modifier or 0).with_count(exposure.MINUTES, self.minutes or 0)

    def _stay_in(self, work: Work[Sheet]) -> None:
        effect = self._effect(work.sheet)
        hazards.require_level(work.sheet, effect)
        if exposure.resists(work.sheet, effect.kind):
            work.note(Spared(effect.kind, "immune"))
            return
        if earlier := work.sheet.of_kind(effect.kind):
            work.swap(earlier[0], effect)
            work.note(EffectGained(effect))
        else:
            EFFECTS.impose(work, effect)
        acts = _tell_pace(work, effect)
        is_ignored = all(held.effect.kind != effect.kind for held in work.sheet.under.acting)
        if acts and not is_ignored and (self.roll is not None or self.rolled is not None):
            # Real dice are for a test that is made now.
            EFFECTS.carry_out(work, effect, DECLARED.of(effect).periodic[0].then, effect.kind, announced=False)


def _blast(work: Work[Sheet]) -> str:
    """Return the damage of a decompression, which is rolled once for all whom the command names."""
    dice = work.dice
    faces = [draw.value for draw in dice.draws if draw.purpose == _BLAST]
    if not faces:
        scope = dice.scope
        dice.scope = ""
        faces = [dice.roll(sides, _BLAST) for sides in _TAKES["decompression"].dice]
        dice.scope = scope
    work.note(DiceRolled("2d10", str(faces), sum(faces)))
    return str(sum(faces))


def _tell_pace(work: Work[Sheet], effect: Effect) -> bool:
    """Note what protects the character and how often the hazard acts, and tell whether it acts at all."""
    sheet = work.sheet
    is_radiation = exposure.is_radiation(effect)
    if is_radiation and (shielding := protection.shielding(sheet, effect.scope)):
        work.note(Shielded(effect.level, shielding, exposure.intensity(sheet, effect)))
    if protector := exposure.protector(sheet, effect):
        work.note(KeptOff(protector))
    seconds = exposure.period(sheet, effect)
    if seconds is not None:
        amount = exposure.dose(sheet, effect) if is_radiation else total(exposure.figures(effect))
        work.note(HazardPace(effect.kind, seconds, amount))
    return seconds is not None
