"""Phenomena and Perils are rolled here, and carried out from the rows of `tables.toml`."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.dice import parse, roll
from rules.doombc import hooks
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import TraitActs
from rules.doombc.psykers import rating
from rules.doombc.psykers.steps import DaemonSpared, NotOfChaos, PerilsRolled, PhenomenaRolled, WarpShock, WarpStirs
from rules.effects import Consequence
from rules.effects.run import Run
from rules.figures import Figure, total
from rules.nearby import Nearby
from rules.work import Work

_DOUBLES_EVERY = 11
_ALWAYS_PHENOMENA = 99
_SHOCK_METRES_PER_PR = 5
_ONE_COR = Consequence("corruption", amount="1")
_COR_OF_PERILS = Consequence("corruption", amount="1d5")
_AGAINST_THE_SHOCK = Consequence("test", of=("W",), then=(_ONE_COR,))
WAYS = d100.SIDES**3
"""The one or two d100 of Phenomena and that of Perils can fall in this many ways."""


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    up_to: int
    key: str
    radius: str = ""
    """The radius is in metres."""
    dice: str = ""
    """These dice are rolled once for everyone. A consequence takes the result as `same`."""
    all: tuple[Consequence, ...] = ()
    """These befall the psyker and those who are near."""
    psyker: tuple[Consequence, ...] = ()
    others: tuple[Consequence, ...] = ()
    gift: tuple[Consequence, ...] = ()
    """These do the psyker no harm, so a daemonic one has them too."""
    rebounds: bool = False
    """The power turns on the psyker."""


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    phenomena: tuple[Row, ...]
    perils: tuple[Row, ...]


TABLES = msgspec.toml.decode(files("rules.doombc.psykers").joinpath("tables.toml").read_bytes(), type=Tables)


def _row_at(rows: Sequence[Row], result: int) -> Row | None:
    return next((row for row in rows if result <= row.up_to), None)


def is_of_chaos(sheet: Sheet) -> bool:
    """A sheet has no word for its side, so a patron, Infamy or a daemon's nature stands for it."""
    return bool(sheet.patron or sheet.maxima.get("Inf") or sheet.trait("daemonic") or sheet.nature == "daemonic")


def _causes_phenomena(words: Mapping[str, int], test: Tested) -> bool:
    if "safe" in words:
        return False
    double = test.roll % _DOUBLES_EVERY == 0
    return "push" in words or (double and test.passed) or test.roll == _ALWAYS_PHENOMENA


def _with_amount(consequences: Sequence[Consequence], amount: int) -> tuple[Consequence, ...]:
    def filled(formula: str) -> str:
        return str(amount) if formula == "same" else formula

    return tuple(replace(each, amount=filled(each.amount), rounds=filled(each.rounds)) for each in consequences)


def _carry_out(work: Work[Sheet], row: Row, perils: bool) -> None:
    run = Run(EFFECTS, work)
    # The row's own line gives these two, so their dice are no steps.
    metres = roll(parse(row.radius or "0"), work.dice, f"{row.key} radius").total
    amount = roll(parse(row.dice or "0"), work.dice, f"{row.key} dice").total
    work.note(WarpStirs(row.key, perils, metres, amount))
    run.run(row.gift, f"{row.key} gift")
    own = _with_amount((*row.all, *row.psyker), amount)
    if own and not perils and rating.terms_of(work.sheet).spared:
        work.note(DaemonSpared())
    else:
        run.run(own, row.key)
    if others := _with_amount((*row.all, *row.others), amount):
        work.note(Nearby(others, metres))


def _corrupt_unless_of_chaos(work: Work[Sheet], corruption: Consequence) -> None:
    if not (work.sheet.dead or is_of_chaos(work.sheet)):
        work.note(NotOfChaos())
        Run(EFFECTS, work).run([corruption], "warp shock")


def _perils(work: Work[Sheet], psy_rating: int) -> bool:
    rolled = work.percentile("perils", *(row.up_to for row in TABLES.perils))
    row = _row_at(TABLES.perils, rolled)
    assert row is not None, "the table covers the d100"
    work.note(PerilsRolled(rolled))
    _carry_out(work, row, perils=True)
    _corrupt_unless_of_chaos(work, _COR_OF_PERILS)
    work.note(WarpShock(_SHOCK_METRES_PER_PR * psy_rating))
    work.note(Nearby((Consequence("warp_shock"),)))
    return row.rebounds


def follow(work: Work[Sheet], words: Mapping[str, int], test: Tested) -> bool:
    """Carry out whatever a power's test has stirred up, and return whether the power turns on the psyker."""
    psy_rating = rating.effective(work.sheet, words)
    if work.sheet.under.has("brings_perils"):
        return _perils(work, psy_rating)
    if not _causes_phenomena(words, test):
        return False
    modifiers = rating.phenomena_modifiers(work.sheet, words)
    added = total(modifiers)
    thresholds = [row.up_to - added for row in TABLES.phenomena if row.up_to > added]
    rolled = work.percentile("phenomena", *thresholds)
    for figure in hooks.SHEET["phenomena_rolls"].figures(work.sheet, 1):
        second = work.percentile("phenomena again", *thresholds)
        work.note(TraitActs(figure.reason, f"{rolled}, {second}"))
        rolled = min(rolled, second)
    work.note(PhenomenaRolled(rolled, modifiers))
    row = _row_at(TABLES.phenomena, rolled + added)
    if row is None:
        return _perils(work, psy_rating)
    _carry_out(work, row, perils=False)
    _corrupt_unless_of_chaos(work, _ONE_COR)
    return False


def _faces_that_rebound() -> int:
    rows = (_row_at(TABLES.perils, face) for face in d100.FACES)
    return sum(row.rebounds for row in rows if row)


def rebounding_ways(sheet: Sheet, words: Mapping[str, int], test: Tested) -> int:
    """Return in how many of `WAYS` a power with this test turns on the psyker, for odds."""
    if sheet.under.has("brings_perils"):
        return d100.SIDES * d100.SIDES * _faces_that_rebound()
    if not _causes_phenomena(words, test):
        return 0
    without_perils = TABLES.phenomena[-1].up_to - total(rating.phenomena_modifiers(sheet, words))
    perilous = d100.SIDES - max(0, without_perils)
    second_die = perilous if hooks.SHEET["phenomena_rolls"].total(sheet, 1) > 1 else d100.SIDES
    return perilous * second_die * _faces_that_rebound()


@EFFECTS.consequence("tear_the_veil")
def _tear_the_veil(run: Run[Sheet], each: Consequence, path: str) -> None:
    """A passed test of W, with the sheet's whole PR, adds the Peril that `of` names."""
    work = run.work
    figures = [Figure("", each.modifier), Figure("psy_rating", rating.PER_PR * work.sheet.present_psy_rating)]
    if d100.roll_test(work, "W", figures, draw=path).passed:
        (row,) = (row for row in TABLES.perils if row.key in each.of)
        _carry_out(work, row, perils=True)


@EFFECTS.consequence("warp_shock", changes={"Cor"})
def _warp_shock(run: Run[Sheet], each: Consequence, path: str) -> None:
    if not is_of_chaos(run.work.sheet):
        run.run([_AGAINST_THE_SHOCK], path)
