"""CSV and xlsx as people save them."""

import csv
import datetime
import io
import itertools
import zipfile

import openpyxl
import pytest

from rules.doombc.notation import read_armour
from rules.errors import Refusal
from rules.files.importing import FileNote
from tests.support.files import read, read_sheets, sample, sheets
from tests.support.refusals import refused

PARTY = sample("party-doombc.csv").decode()
ROWS = list(csv.reader(PARTY.splitlines()))


def written(rows, separator=",", **more):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **more).writerows(rows)
    return text.getvalue()


def workbook(**tabs):
    book = openpyxl.Workbook()
    data = io.BytesIO()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(data)
    return data.getvalue()


def zipped(method=zipfile.ZIP_DEFLATED, **files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def numbers_as(spell):
    return [[spell(cell) if cell.lstrip("-").isdecimal() else cell for cell in row] for row in ROWS]


def test_the_doombc_sample():
    kael, zaneta, orm = sheets(PARTY).values()
    assert (kael.wounds, kael.max_wounds, kael.value("T"), kael.value("W"), kael.skills[0].rank) == (5, 12, 42, 35, 10)
    assert ([gear.key for gear in kael.weapons], zaneta.armour[0].line) == (["lasgun", "knife"], "0/2/2/2")
    assert (orm.wounds, orm.bonus("T"), orm.trait("astartes")) == (-2, 8, 1)
    assert (orm.weapons[0].name, orm.weapons[0].line) == ("Old Tooth", "melee 1d10+3 R Pen 2 Tearing")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16"])
def test_the_klo_sample(encoding):
    found = sheets(sample("party-klo.csv").decode().encode(encoding), "klo")
    assert list(found) == ["Ярослава", "Фёдор"]
    assert (found["Ярослава"].stats, found["Ярослава"].box) == ({"Atak": 5, "Obrona": 4, "IN": 3, "WYT": 6}, 4)
    assert found["Фёдор"].armour[0].line == "+8"


POLISH = "Imię|WW|US|Siła|Wt|Zr|Int|Percepcja|SW|Ogd|Żywotność|Aktualne rany|Pancerz|Cechy specjalne|Broń"
RUSSIAN = "Имя|WS|ВS|Сила|Т|А|I|Р|Воля|F|Раны|Раны (текущие)|Броня|Трейты|Оружие"
VARIANTS = {
    "semicolons": written(ROWS, ";"),
    "tabs in UTF-16": written(ROWS, "\t").encode("utf-16"),
    "UTF-16 without a mark": PARTY.encode("utf-16-le"),
    "a mark and sep=": ("sep=;\r\n" + written(ROWS, ";")).encode("utf-8-sig"),
    "Windows-1250": written(ROWS, ";").encode("cp1250"),
    "old Mac line ends": written(ROWS, lineterminator="\r"),
    "all quoted": written(ROWS, quoting=csv.QUOTE_ALL),
    "title, gaps and a footnote": written([["Our party, 2nd year"], [], ROWS[0], [""] * 9, *ROWS[1:], [], ["by Ada"]]),
    "a margin": written([["", *row, "", ""] for row in ROWS]),
    "headers again, and a sum": written([*ROWS[:2], ROWS[0], *ROWS[2:], ["Total", "108"]]),
    "35.0": written(numbers_as("{}.0".format)),
    "35,00": written(numbers_as(lambda cell: f" {cell},00\xa0".replace("-", "−")), ";"),
    "Polish headers": written([POLISH.split("|"), *ROWS[1:]]),
    "Russian headers with look-alikes": written([RUSSIAN.split("|"), *ROWS[1:]]),
    "ornate headers": PARTY.replace("Name,WS", " NAME: ,Weapon Skill (WS)").replace("Current w", "current_w"),
    "a code block": f"```csv\n{PARTY}```",
    "xlsx": workbook(Notes=[["Read me"]], Party=[["Our party"], [], *numbers_as(float)]),
    "zip": zipped(party=PARTY),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_ordinary_form_reads_as_the_plain_one(variant):
    assert sheets(VARIANTS[variant], language="pl") == sheets(PARTY)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Michał", "Żółć", "Ślązak", "Łukasz", "Józef", "Bąk", "Gęś", "Święty Paweł")),
        *((name, "cp1251") for name in ("Ян", "Каэль", "КАЭЛЬ", "ИВАН", "Пётр I", "Ёж", "брат Орм", "Юя")),
        *((name, "cp1252") for name in ("Zoë", "Søren", "O’Neil", "Müller", "Renée")),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(name, encoding):
    text = f"Name;Wounds\r\n{name};12\r\n"
    language = {"cp1250": "pl", "cp1251": "ru", "cp1252": "en"}[encoding]
    assert list(sheets(text.encode(encoding), language=language)) == [name]
    (callers,), notes = read_sheets(text.encode(encoding), "doombc", "en", language)
    assert (callers.name, [note.why for note in notes]) == (name, ["encoding"])
    for unicode, table in itertools.product(["utf-8", "utf-8-sig", "utf-16"], ["en", "pl", "ru"]):
        assert list(sheets(text.encode(unicode), language=table)) == [name]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("КАЭЛЬ", "cp1251"), ("ИВАН", "cp1251"), ("Ян", "cp1251"), ("Paweł", "cp1250"), ("Żółw", "cp1250")],
)
def test_english_headers_at_an_english_table_do_not_outweigh_one_name(name, encoding):
    assert list(sheets(f"Name;WS;BS;Wounds\r\n{name};35;40;12\r\n".encode(encoding), language="en")) == [name]


@pytest.mark.parametrize(
    ("name", "encoding", "language"),
    [
        ("Орм", "cp1251", "pl"),
        ("Paweł", "cp1250", "ru"),
        ("Müller", "cp1252", "ru"),
        ("Каэль", "koi8-r", "ru"),
        ("Каэль", "cp866", "ru"),
        ("Вера", "cp866", "ru"),
        ("Иван", "cp866", "ru"),
    ],
)
def test_a_name_in_the_wrong_code_page_is_never_stored(name, encoding, language):
    with refused("file-garbled"):
        sheets(f"Name;Wounds\r\n{name};12\r\n".encode(encoding), language=language)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Name,Wounds,Head,Body,Arms,Legs\nK,9,1,2,3,4", (1, 2, 3, 3, 4, 4)),
        ("Name,Wounds,AP left leg,Броня: правая рука,Głowa PP\nK,9,6,3,1", (1, 0, 3, 0, 0, 6)),
        ("Name,Wounds,AP\nK,9,4.0", (4,) * 6),
        ("Name,Wounds,Armour\nK,9,Flak Vest", (0, 4, 0, 0, 0, 0)),
        ("Name,Stats\nK,T 42 Wounds 9 AP 4/4/3/3", (4, 4, 3, 3, 3, 3)),
    ],
)
def test_armour_in_its_layouts(text, points):
    (gear,) = sheets(text)["K"].armour
    assert read_armour(gear.line).points == points


def test_what_is_assumed_or_skipped_is_reported():
    text = 'Name,Player,Wounds,Weapons,Traits,Owner\nK,Ada,5/9,"Knife, Rope",Fear (2),Ada\n\nDraft'
    (kael,), notes = read_sheets(text.encode(), "doombc", "en")
    assert notes == (FileNote("columns", ("Player",)), FileNote("rows", ("4 (Draft)",)))
    assert {FileNote("not-in-catalogue", ("Rope",)), FileNote("owner", ("Ada",))} <= set(kael.steps)
    assert (kael.sheet.wounds, kael.sheet.trait("fear"), len(kael.sheet.weapons)) == (5, 2, 1)


@pytest.mark.parametrize(
    ("row", "code", "column"),
    [
        ("Bor,3x,9", "file-number", "Wt"),
        ("Bor,35.5,9", "file-number", "Wt"),
        ("Bor,1.000,9", "file-number", "Wt"),
        ("Bor,35 S 90,9", "file-number", "Wt"),
        ("Bor,-5,9", "file-signed", "Wt"),
        ("Bor,10000,9", "limit", "Wt"),
        ("Bor,35,12-May", "file-number", "Rany"),
        ("Bor,35,13/12", "wounds-impossible", "Rany"),
        ("Bor,35,9,melee 1d5 Taering", "word-misspelt", "Broń"),
        ("Bor,35,9,Knife,Sword", "file-surplus", None),
        ("Bor,,", "stat-required", None),
        (",35,9", "name-empty", None),
        ("KAEL,35,9", "file-name-twice", None),
        ('Bor,35,9,"Knife', "file-quote", None),
    ],
)
def test_a_bad_row_is_named(row, code, column):
    with refused(code, file_row=4, **{"file_column": column} if column else {}):
        read(f"Party\nName,Wt,Rany,Broń\nKael,42,12\n{row}\nOrm,40,20\n")


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "file-empty"),
        (lambda: "Name,Wounds\n", "file-nobody"),
        (lambda: "Kael,12\n", "file-no-header"),
        (lambda: "Name,WP,W\nKael,30,12", "file-columns-alike"),
        (lambda: workbook(Party=[["Name", "Wounds"], ["Kael", datetime.date(2026, 5, 12)]]), "file-number"),
        (lambda: b"\xd0\xcf\x11\xe0 an old workbook", "file-kind"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0", "file-kind"),
        (lambda: VARIANTS["xlsx"][:-99], "file-damaged"),
        (lambda: zipped(zipfile.ZIP_BZIP2, party=PARTY), "file-kind"),
        (lambda: zipped(party=b" " * (20 * 1024 * 1024 + 1)), "limit"),
        (lambda: "Name,Wounds\n" + "\n" * 20_000, "limit"),
        (lambda: zipped(**{"[Content_Types].xml": "", "xl/sheet.xml": "<c/>" * 400_000}), "file-too-many-cells"),
        (lambda: "Name" + ",x" * 200, "limit"),
        (lambda: "Name,Wounds\n" + "".join(f"K{n},1\n" for n in range(201)), "limit"),
        (lambda: "[" * 100_000, "limit"),
        (lambda: '{"format": 1,\n"rules": }', "file-json"),
        (lambda: '{"hello": 1}', "file-json-unknown"),
        (lambda: sample("table-1-klo.json"), "file-other-rules"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, code):
    with refused(code):
        read(make())


def test_a_long_spreadsheet_is_read_in_turns_and_judged_whole(monkeypatch):
    monkeypatch.setattr("bot.service.files.reading._LETTERS_A_TURN", 1)
    turns = []
    found, _ = read_sheets(b"Name,Wounds\nAda,9\nBor,10\nKael,11", "doombc", "en", turns=turns)
    assert [(each.name, each.sheet.wounds) for each in found] == [("Ada", 9), ("Bor", 10), ("Kael", 11)]
    assert len(turns) == 1 + 3
    with pytest.raises(Refusal) as refused_file:
        read_sheets(b"Name,Wounds\nAda,9\nBor,many\nAda,11", "doombc", "en")
    assert [fault.facts["file_row"] for fault in (refused_file.value, *refused_file.value.further)] == [3, 4]
