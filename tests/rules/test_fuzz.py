"""Only a Refusal may come out of a parser, and whatever it accepts can be used and reads back the same.

For a long run: `uv run pytest tests/rules/test_fuzz.py --hypothesis-profile=long`.
"""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.dice import Dice, TypedDice, parse, roll
from rules.doombc.attack.strike import Strike
from rules.doombc.notation import read_damage, words
from rules.effects import EFFECT_WORDS, Effect, checking
from rules.effects.notation import read_effect, standard_line
from rules.effects.notation.dialect import BARS, HEADS, LINKS, UNITS
from rules.effects.own import named_in
from rules.errors import Refusal
from rules.klo.notation import STAT_WORDS, TYPES, read_wound
from rules.orders import Situation
from rules.registry import EDITORS
from rules.work import Scene
from tests.support.dice import seeded
from tests.support.effect_lines import OWN, effect_lines
from tests.support.effects import pass_rounds
from tests.support.fighter import DOOMBC, KLO, Fighter, KloFighter
from tests.support.profiles import ANY_CHARACTER

NUMBERS = ["0", "1", "2", "3", "10", "35", "100", "641", "9999", "10000"]
NOISE = [*"+-–*x/()?.,;:|=%²dkкм\u0301\u200d\n", "9" * 40]
DICE = ["1d10", "d5", "2к10", "0d6", "2d10kh1", "2d6kl", "d%", "100d2", "S.b", "Т.b", "1/2/3", "(1d5+1)", *NUMBERS]


def spellings(*vocabularies):
    return st.sampled_from([word for vocabulary in vocabularies for word in vocabulary.spellings.values()])


def joined(*parts):
    return st.tuples(*(st.sampled_from(part) if isinstance(part, list) else part for part in parts)).map("".join)


def run_of(item, most=4):
    return st.lists(joined([" ", " ", ", "], item), max_size=most).map("".join)


@cache  # Hypothesis examines each new strategy, and these are large
def mangled(sound):
    """Mostly sound lines, since raw text rarely gets past the first word."""
    slipped = st.builds(
        lambda text, at, cut, slip: text[: at % (len(text) + 1)] + slip + text[at % (len(text) + 1) + cut :],
        sound,
        st.integers(0, 300),
        st.integers(0, 2),
        st.sampled_from(["", " ", *NOISE, *NUMBERS]),
    )
    return st.one_of(sound, slipped, st.text(ANY_CHARACTER, max_size=30))


def sums(terms):
    more = st.lists(joined(["+", "-", " + ", "*", "/", "+-"], terms), max_size=2).map("".join)
    return joined(["", "", "", "+", "--"], terms, more)


ratings = st.one_of(st.just(""), joined(["("], ["-1", "1d5", *NUMBERS], [")"]))
figures = joined([" ", ": ", "+"], NUMBERS)
damage = joined(
    sums(DICE),
    ["", " X", " Р", " I(Cr)", " e (fl)", " C(Tx)", " X 4", " R Pen 2", " laser"],
    run_of(joined(spellings(words.QUALITIES, words.KEPT_QUALITIES), ratings), 3),
)
weapons = st.one_of(
    joined(
        ["", "Gun Mk 2 "],
        ["melee ", "thrown ", "grenade ", "100м S/3/– ", "9 -/-/9 ", "S.b*3 "],
        damage,
        ["", "", " Bl 1", " Bl -2", " printed"],
    ),
    joined(["power W+0 ", "moc P-10 ", "психосила "], spellings(words.POWER_FORMS), [" ", " PR+", " 2*PR+"], damage),
)
armour = joined(
    st.one_of(
        st.sampled_from(["4", "–/5/3/3", "(1/2/3/4/5/6)", "0", "9999"]),
        run_of(joined(spellings(words.PLACES), figures)),
    ),
    ["", "", " S+20", " Max.A 40", " stacks", " Gorget(8)"],
    run_of(st.one_of(spellings(words.TAGS, words.KEPT_TAGS), joined(spellings(words.TYPES), ["+3", "-9"]))),
)
boosted = st.one_of(
    spellings(words.CHARACTERISTICS, words.SKILLS),
    joined(st.one_of(st.just(""), spellings(words.BONUS_CASES)), [" "], spellings(words.BONUSES)),
)
talents = joined(
    st.one_of(spellings(words.PLAIN_TRAITS, words.RATED_TRAITS), st.sampled_from(["Iron Arm", '"Hardu"', "Żelazo"])),
    st.one_of(ratings, st.just(" (Orks, Eldar)")),
    st.one_of(st.just(""), joined([" ["], boosted, ["+", "-", " +"], NUMBERS, ["]", ", soak+1]"])),
)
skills = joined(spellings(words.SKILLS), ["", " (War)"], ["", "+10", " +30", "-20", "+15"])
stat_items = st.one_of(
    joined(["Talents:", "Черты:"], run_of(talents)),
    joined(["Skills:", "Umiejętności:"], run_of(skills)),
    joined(["Patron "], spellings(words.PATRONS)),
    joined(["PR"], figures),
    joined(["", "Unnatural "], spellings(words.CHARACTERISTICS), figures),
    joined(spellings(words.RATED_TRAITS), figures),
    joined(["", "no "], spellings(words.PLAIN_TRAITS)),
    joined(["AP "], armour),
    joined(["Field "], NUMBERS, ["", "/1"]),
    joined(["immune:"], run_of(spellings(EFFECT_WORDS, words.CONSEQUENCES))),
)
stats = joined(["Wounds 12", "Раны -2/12", "Magnitude 40"], run_of(stat_items, 6))
blocks = joined(
    ["Страж Размер 1|Раны: 19\nWS BS S Т А I\n"],
    st.lists(st.sampled_from(["–", "08", "44", "641", "100", "947"]), min_size=6, max_size=6).map(" ".join),
    run_of(
        st.one_of(
            joined(["\nБроня: Латы "], armour, ["", " T.b. 9 (4+5) | Погл. 9/14/12/12"]),
            joined(["\nWeapons: "], st.one_of(weapons, joined(["Claws ("], damage, [")"]))),
            joined(spellings(words.BLOCK), [":"], run_of(stat_items)),
        )
    ),
)
klo_types = joined([" "], st.one_of(st.just(""), spellings(TYPES)))
wounds = joined([*"LSCKŚśС", "Sm"], ["+", " - "], sums(["?", "( x3)", "(?x4+1)", "k6", "d%", *NUMBERS]), klo_types)
klo_armour = joined(["1KLO + 3", "+8", "klo", "-10"], run_of(joined(spellings(TYPES, STAT_WORDS), figures)))
klo_stats = joined(
    ["WYT 6"],
    run_of(joined(spellings(STAT_WORDS), st.one_of(figures, st.just(" Ś2")))),
    st.one_of(st.just(""), joined([" Talents: Pływak, Szermierz ["], spellings(STAT_WORDS), figures, ["]"])),
)
klo_rolls = sums(["k10", "2d6", "Atak", "Obrona", "IN", "WYT", *NUMBERS])
situations = run_of(joined(spellings(words.SITUATIONS), ["", "", " 2", " 3", " 0"]), 3)
effect_words = st.one_of(
    spellings(HEADS, BARS, UNITS, LINKS, words.CHARACTERISTICS, words.BONUSES, STAT_WORDS),
    spellings(EFFECT_WORDS),
    st.sampled_from([*DICE, *OWN, "-10", "tests", "but", ":", ";", "E", "L+3"]),
)
loose_effects = joined(spellings(HEADS), ["", ":"], run_of(effect_words, 6))


def accepted(read, *arguments):
    with suppress(Refusal):
        return read(*arguments)
    return None


def land(fighter, strikes):
    for strike in strikes:
        fighter.do(fighter.rules.land, strike, "take", True, dice=seeded(1))
        assert fighter.steps


@given(mangled(sums(DICE)))
@example("A")
def test_dice(text):
    if expression := accepted(parse, text):
        assert str(parse(str(expression))) == str(expression)
        figures = dict.fromkeys(expression.names, 12)
        assert abs(roll(expression, Dice(seeded(1)), "roll", figures).total) <= 1_000_000


@pytest.mark.parametrize(
    ("target", "read", "lines"),
    [(Fighter, read_damage, damage), (KloFighter, read_wound, wounds)],
    ids=["doombc", "klo"],
)
@given(data=st.data())
def test_damage(target, read, lines, data):
    fighter = target()
    if line := accepted(fighter.rules.read_damage, data.draw(mangled(lines))):
        assert str(read(line)) == line
        land(fighter, fighter.rules.aim_damage(line, 1, fighter.sheet, Situation(), TypedDice(None), Dice(seeded(1))))


@given(mangled(weapons))
@example("melee +S.b*3")
@example("melee +1/2/3")
def test_doombc_weapons(text):
    if gear := accepted(DOOMBC.read_gear, "weapon", text):
        assert DOOMBC.read_gear("weapon", gear.line).line == gear.line
        fighter = Fighter("WS 90 BS 90 W 90 PR 4").do(DOOMBC.equip, "weapon", gear)
        arguments = gear, [fighter.sheet], Situation(), TypedDice(None)
        try:
            fighter.do(DOOMBC.attack, *arguments, dice=seeded(1))
        except Refusal as refusal:
            if refusal.code != "limit":  # too many hits
                raise
        else:
            land(Fighter(), fighter.result)


@pytest.mark.parametrize(
    ("target", "lines", "hit"), [(Fighter, armour, "9 E"), (KloFighter, klo_armour, "S+9")], ids=["doombc", "klo"]
)
@given(data=st.data())
def test_armour(target, lines, hit, data):
    if gear := accepted(target.rules.read_gear, "armour", data.draw(mangled(lines))):
        assert target.rules.read_gear("armour", gear.line) == gear
        land(target("", gear.line), [Strike(line=hit)])


@pytest.mark.parametrize(
    ("rules", "lines"), [(DOOMBC, stats), (DOOMBC, blocks), (KLO, klo_stats)], ids=["doombc", "block", "klo"]
)
@given(data=st.data())
def test_sheets(rules, lines, data):
    scene = Scene(Dice(seeded(1)))
    if work := accepted(rules.new_sheet, data.draw(mangled(lines)), scene):
        sheet = work.sheet
        line = rules.stat_line(work.sheet)
        assert rules.stat_line(rules.new_sheet(line, scene).sheet) == line
        assert EDITORS[rules.key].read_changes(work, line, whole=True) == []
        assert all(rules.read_gear("weapon", gear.line).line == gear.line for gear in sheet.weapons)


@given(mangled(situations), st.sampled_from(["melee 1d10 R", "100m S/3/- 1d10 E Maximal", "power W+0 bolt 1d10+PR E"]))
def test_situations(text, weapon):
    fighter = Fighter("WS 90 BS 90 W 90 PR 4 Inf 40 Cor 30")
    arguments = DOOMBC.read_gear("weapon", weapon), [fighter.sheet], Situation(situation=text), TypedDice(None)
    with suppress(Refusal):
        fighter.do(DOOMBC.attack, *arguments, dice=seeded(1))
        assert fighter.steps


@given(mangled(joined(klo_rolls, [" > ", ">=", " < ", " "], klo_rolls)), mangled(klo_rolls))
@example("k10+Atak*2 > k10+2*Obrona", "IN*k10")
def test_klo_formulas(to_hit, initiative):
    house = {}
    for name, text in {"to_hit": to_hit, "initiative": initiative}.items():
        if formula := accepted(KLO.house_rules[name].read, name, text):
            assert KLO.house_rules[name].read(name, formula) == formula
            house[name] = formula
    fighter = KloFighter(**house)
    assert fighter.do(KLO.initiative, None, dice=seeded(1)).steps
    arguments = KLO.read_gear("weapon", "S+9"), [fighter.sheet], Situation(), TypedDice(None)
    strikes = fighter.do(KLO.attack, *arguments, dice=seeded(1)).result
    land(KloFighter(), [strike for strike in strikes if strike.locations])


@pytest.mark.parametrize(
    ("bearer", "lines"),
    [(Fighter, effect_lines("doombc") | loose_effects), (KloFighter, effect_lines("klo") | loose_effects)],
    ids=["doombc", "klo"],
)
@given(data=st.data())
def test_own_effects(bearer, lines, data):
    fighter = bearer(to_hit="k20 <= Atak")
    rules = fighter.rules
    notation = rules.effect_notation({})
    declaration = accepted(read_effect, notation, data.draw(mangled(lines)), OWN)
    if declaration is None:
        return
    assert read_effect(notation, standard_line(notation, declaration), None) == declaration
    if not any(named_in(declaration)):  # Only a library can say what those do.
        assert list(checking.faults(rules.effects, declaration, fighter.sheet)) == []
        with suppress(Refusal):  # The dice may come to more than a limit.
            fighter.do(rules.add_effect, Effect(kind="Curse", own_words=True, declared=declaration), dice=seeded(1))
            pass_rounds(fighter, 2, source=seeded(2))
            fighter.do(rules.rest, 10, "rest", 1, dice=seeded(3))
