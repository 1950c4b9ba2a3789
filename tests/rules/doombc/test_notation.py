import pytest

from rules.dice import Dice
from rules.doombc.character.steps import SkillsUnlisted
from rules.doombc.checks import circumstances
from rules.doombc.notation.steps import BonusInferred, SoakDiffers, WeaponWithoutRange
from rules.errors import Term
from rules.steps import Assumed
from rules.work import Scene
from tests.support.dice import Script
from tests.support.fighter import DOOMBC, Fighter
from tests.support.notation import assert_refused_at
from tests.support.refusals import refused


def new(stats):
    return DOOMBC.new_sheet(stats, Scene(Dice(Script())))


def weapon(text):
    return DOOMBC.read_gear("weapon", text)


def armour(text):
    return DOOMBC.read_gear("armour", text)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("12", "12 I"),
        ("1d10+5 X Dmg, Pen 0", "1d10+5 X"),
        ("1к10+5 Х Pen 4 Терзающее", "1d10+5 X Pen 4 Tearing"),
        ("1д10−2 Р", "1d10-2 R"),
        ("D10 С(Tx) непоглощаемый", "1d10 C(Tx) unsoakable"),
        ("1d10 I(Сr) Сoncussive (–1)", "1d10 I(Cr) Concussive(-1)"),
        ("1d10+Т.b e (fl) blast (3)", "1d10+T.b E(Fl) Blast(3)"),
        ("1d10 energy, laser", "1d10 E(Ls)"),
        ("1k10 miażdżące przebicie 2", "1d10 I(Cr) Pen 2"),
        ("1d10 C Toxic", "1d10 C Toxic"),
        ("1d10 Rad(1d5+1), razor-sharp", "1d10 I Rad(1d5+1), Razor Sharp"),
        ("1d10+5 X 4", "1d10+5 X Pen 4"),
        ("100m s/3/- 1d10+5 x 4", "1d10+5 X Pen 4"),
        ("1d10×2 X", "1d10*2 X"),
        ("S.b*3 R", "S.b*3 R"),
    ],
)
def test_damage_lines(typed, line):
    assert DOOMBC.read_damage(typed) == line


@pytest.mark.parametrize(
    ("pointed", "code"),
    [
        *[(text, "word-unknown") for text in ("1d10 ▸5", "12 ▸d", "1d10 ▸P", "1d10 X ▸+2", "1d10 Pen 4▸²", "5 ▸zzz")],
        *[(text, "times-or-type") for text in ("1d10▸x2", "1d10 ▸x 2", "(1d10+5)▸X2", "1d10 ▸х2 R")],
        *[(text, "rating-unusable") for text in ("5 X Tearing ▸4", "5 Storm▸(0)", "5 Rad▸()", "5 Proven▸(1d5)")],
        *[(text, "number-negative") for text in ("1d10 Pen ▸-2", "1d10 X ▸-2")],
        *[(text, "said-twice") for text in ("5 X R▸", "5 Pen 1 Pen 2▸", "5 Toxic(1) Toxic(2)▸", "5 laser fire▸")],
        ("1▸,5", "dice-unreadable"),
        ("1d10+5 ▸d10", "dice-count-apart"),
        ("-5", "amount-negative"),
        ("▸Tearing", "damage-missing"),
        ("5 Felling▸", "number-missing"),
        ("5 R(▸Fl)", "subtype-mismatch"),
        ("5 Reliable Unreliable▸", "words-clash"),
    ],
)
def test_damage_lines_that_are_refused(pointed, code):
    assert_refused_at(DOOMBC.read_damage, pointed, code)


def test_a_word_one_typo_from_a_quality_is_refused_with_the_suggestion():
    with refused("word-misspelt", word="Taering", suggestion="tearing"):
        DOOMBC.read_damage("1d10 Taering")


@pytest.mark.parametrize(
    ("typed", "name", "line"),
    [
        ("Лазган 100м S/3/– 1d10+3 Е(Ls) 0 Reliable", "Лазган", "100m S/3/- 1d10+3 E(Ls) Reliable"),
        ("Bolter Mk 2\t100\tS/3/-\t1d10+6\tX\t4\tTearing", "Bolter Mk 2", "100m S/3/- 1d10+6 X Pen 4 Tearing"),
        ("Autogun; 100; S/3/10; 1d10+3; I; 0; –", "Autogun", "100m S/3/10 1d10+3 I"),
        ("Gun | 30 m | 1/2/3 | 1d10 | I | –", "Gun", "30m S/2/3 1d10 I"),
        ("Grenade Launcher 60m S/-/- 2d10 X", "Grenade Launcher", "60m S/-/- 2d10 X"),
        ("Sword melee – 1d10 R 0 Primitive", "Sword", "melee 1d10 R Primitive"),
        ("1d10+2 R Pen 2 melee", "", "melee 1d10+2 R Pen 2"),
        ("Frag S.b×3 2d10 X(Fr) 0 Blast (3)", "Frag", "grenade 2d10 X(Fr) Blast(3)"),
        ("Axe S.b×3м S/–/– 1d5 R 1", "Axe", "thrown 1d5 R Pen 1"),
        ("Krak grenade S.b*3 2d10+4 X 6", "Krak", "grenade 2d10+4 X Pen 6"),
    ],
)
def test_weapon_rows(typed, name, line):
    assert (weapon(typed).name, weapon(typed).line) == (name, line)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(text, "weapon-reach-missing") for text in ("1d10 R", "100m 1d10", "100m -/-/- 1d10")],
        *[(text, "words-clash") for text in ("melee 1d10 thrown", "100m S/3/- 1d10 melee")],
        ("Krak S.b*3 2d10+4 X 6", "thrown-or-grenade"),
        ("melee " + "d%+" * 99 + "d%", "line-grows"),
    ],
)
def test_weapon_rows_that_are_refused(typed, code):
    assert_refused_at(weapon, typed, code)


@pytest.mark.parametrize(
    ("typed", "line"),
    [("АР 4", "4/4/4/4"), ("(–/5/3/3) флак, мягкая, Е+3", "0/5/3/3 Flak, Soft, E+3"), ("1/2/3/4/5/6", "1/2/3/4/5/6")],
)
def test_armour_lines(typed, line):
    assert armour(typed).line == line


@pytest.mark.parametrize(
    ("pointed", "code"),
    [
        ("▸4/4", "armour-figures"),
        ("▸-4", "armour-figures"),
        ("4 ▸4 3 3", "word-unknown"),
        ("4 Flak▸+3", "rating-unusable"),
        ("4 E+3 E+2▸", "said-twice"),
    ],
)
def test_armour_lines_that_are_refused(pointed, code):
    assert_refused_at(armour, pointed, code)


@pytest.mark.parametrize("kind", ["weapon", "armour"])
def test_the_catalogue_is_in_standard_spelling(kind):
    lines = list(getattr(DOOMBC.catalogue, kind).values())
    assert [DOOMBC.read_gear(kind, line).line for line in lines] == lines


def test_the_bonuses_of_the_catalogue_npcs():
    sheets = {key: new(npc.stats).sheet for key, npc in DOOMBC.catalogue.npc.items()}
    assert [sheets[key].bonus(name) for key in ("plaguebearer", "bloodletter") for name in "ST"] == [5, 10, 8, 8]
    assert all(set(npc.weapons) <= DOOMBC.catalogue.weapon_keys for npc in DOOMBC.catalogue.npc.values())


class TestStatLines:
    def test_everything_that_a_line_may_hold(self):
        line = (
            "WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3 Flak, I+2 Unnatural T(4) Daemonic(4)"
            " Natural Armour(2) Size(1) Stuff of Nightmares Astartes minor not living Field 35/10 True Grit"
            " Dodge+10 Parry+10 Medicae+10 immune: bleeding, stunned"
        )
        assert DOOMBC.stat_line(new(line).sheet) == line

    def test_as_people_type_it(self):
        assert new("Т:42, раны=12; АР 4 I 35 Р45").sheet == new("T 42 Wounds 12 AP 4/4/4/4 I 35 P 45").sheet

    def test_what_is_left_out_is_30_and_said_so(self):
        assert new("WS 1 BS 1 S 1 T 1 A 1 I 1 P 1 Wounds 9 Skills: -").steps == [Assumed(("W", "F"), 30)]

    def test_one_already_hurt_has_no_critical_effect_rolled(self):
        sheet = new("Wounds –2/12").sheet
        assert (sheet.wounds, sheet.max_wounds, sheet.effects) == (-2, 12, ())

    def test_an_edit_changes_only_what_it_names_but_a_whole_line_drops_the_rest(self):
        fighter = Fighter("AP 4 True Grit Size 1 Field 35/10 immune: prone immune: deaf").edit("T 45 no Size")
        assert DOOMBC.stat_line(fighter.sheet).endswith("AP 4/4/4/4 Field 35/10 True Grit immune: prone, deaf")
        assert fighter.edit("T 45", whole=True).sheet == Fighter("T 45").sheet

    def test_every_immunity_reads_back_and_none_clears_them(self):
        for word, kind in DOOMBC.criticals.consequences.items():
            fighter = Fighter(f"immune: {word}")
            assert new(DOOMBC.stat_line(fighter.sheet)).sheet.immune == (kind,)
        assert fighter.edit("immune: none").sheet.immune == ()

    def test_edits_cannot_grow_a_line_past_what_can_be_typed(self):
        fighter = Fighter("Talents: " + ", ".join(f"Gift of the house of number {n}" for n in range(60)))
        with refused("line-grows", limit=3000):
            fighter.edit("Traits: " + ", ".join(f"Curse of the house of number {n}" for n in range(60)))

    def test_the_limit_of_a_line(self):
        assert new("Wounds 9999".ljust(4000, ",")).sheet.wounds == 9999
        with refused("limit", what=Term("limit", "line")):
            new("Wounds 9999".ljust(4001, ","))

    @pytest.mark.parametrize(
        ("pointed", "code"),
        [
            ("T 42", "stat-required"),
            ("T 4,▸5 Wounds 3", "word-unknown"),
            ("T 42 ▸Wonds 3", "word-misspelt"),
            ("T▸.b 4", "number-missing"),
            ("T -4 Wounds 3", "change-on-new"),
            ("Wounds ▸13/12", "wounds-impossible"),
            ("Wounds ▸0", "wounds-impossible"),
            ("Field ▸10/35", "field-impossible"),
            *[(text, "said-twice") for text in ("T 4 T 5▸", "Wounds 3/12 Wounds 4/12▸", "Field 35 Field 40▸")],
        ],
    )
    def test_lines_that_are_refused(self, pointed, code):
        assert_refused_at(new, pointed, code)


NO_SKILLS = SkillsUnlisted(("dodge", "parry", "medicae"))


class TestPrintedBlocks:
    BLOCK = (
        "Ржавый Страж Размер 1|Раны: 19\n"
        "WS BS S T A I P W F Cor Inf\n"
        "44 37 641 947 29 08 33 39 12 55 –\n"
        "Броня: Клёпаные Латы (–/5/3/3) T.b. 9 (4+3+2) | Погл. 9/14/12/12\n"
        "Трейты: Daemonic (3), Size (1), Unnatural S (2), Unnatural T (2).\n"
    )
    HEAD = "Wounds: 9\nWS BS S T A I P W F\n"
    PLAIN = HEAD + "30 30 30 30 30 30 30 30 30\n"

    @pytest.mark.parametrize(
        "block",
        [
            BLOCK,
            BLOCK.replace("\n", " "),
            BLOCK.replace("\n", "\r\n").replace(" ", "\t"),
            BLOCK.translate(str.maketrans("TAPC", "ТАРС")),
        ],
        ids=["as printed", "one line", "tabs", "look-alikes"],
    )
    def test_the_block(self, block):
        work = new(block)
        assert DOOMBC.stat_line(work.sheet) == (
            "WS 44 BS 37 S 41 T 47 A 29 I 8 P 33 W 39 F 12 Cor 55 Wounds 19 AP 0/5/3/3"
            " Unnatural S(2) Unnatural T(2) Size(1) Daemonic(3)"
        )
        assert (work.sheet.bonus("S"), work.sheet.bonus("T"), work.sheet.armour[0].name) == (6, 9, "Клёпаные Латы")
        assert work.steps == [NO_SKILLS]

    def test_a_raised_bonus_with_no_trait_is_taken_as_unnatural_and_said_so(self):
        assert new(self.HEAD + "30 30 641 30 30 30 30 30 30").steps == [BonusInferred("S", 2), NO_SKILLS]

    def test_a_printed_soak_that_differs_is_reported(self):
        assert new(self.BLOCK.replace("9/14", "9/16")).steps == [SoakDiffers(16, 14), NO_SKILLS]

    @pytest.mark.parametrize(
        ("text", "lines"),
        [("Броня: Нет T.b. 3 (3)", []), ("Armour: 4/4/3/3 T.b 3 (3)", ["4/4/3/3"]), ("Armour: 4", ["4/4/4/4"])],
    )
    def test_the_working_of_the_toughness_bonus_is_not_armour(self, text, lines):
        assert [gear.line for gear in new(self.PLAIN + text).sheet.armour] == lines

    def test_armour_above_the_headers(self):
        assert new("Guard Mk 2 AP 4/4/3/3 " + self.PLAIN).sheet.armour[0].line == "4/4/3/3"

    def test_a_second_piece_is_worn_too(self):
        worn = new(self.PLAIN + "Armour: Vest (0/4/0/0), Helm (4/0/0/0)").sheet.armour
        assert [(gear.name, gear.line) for gear in worn] == [("Vest", "0/4/0/0"), ("Helm", "4/0/0/0")]

    def test_weapons_include_the_strength_bonus_and_none_is_guessed_to_be_melee(self):
        work = new(self.PLAIN + "Weapons: Claws (1d10+7 R; Pen 2), Gun (30m 1d10 I), Frag (2d10 X Blast(3))")
        assert [(gear.name, gear.line) for gear in work.sheet.weapons] == [("Claws", "melee 1d10+7 R Pen 2 printed")]
        assert sum(isinstance(step, WeaponWithoutRange) for step in work.steps) == 2

    @pytest.mark.parametrize(
        ("values", "code"),
        [
            ("30 30 30 30 30 30 30 30", "number-missing"),
            ("30 30 30 30 30 30 30 30 30 30", "block-surplus"),
            ("30 30 30 105 30 30 30 30 30", "block-ambiguous"),
            ("30 30 30 30 30 30 30 30 30 T 50", "said-twice"),
            ("T 30 30 30 30 30 30 30 30 30 30", "said-twice"),
        ],
    )
    def test_blocks_that_are_refused(self, values, code):
        with refused(code):
            new(self.HEAD + values)


def test_russian_words_for_a_field_and_a_push():
    assert Fighter("поле 35/10").sheet.field == Fighter("Field 35/10").sheet.field
    assert circumstances.read("пуш 2") == {"push": 2}
