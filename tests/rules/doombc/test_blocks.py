"""Blocks as chats, wikis and the other editions print them."""

import pytest

from rules.doombc.notation import read_sheet_text
from rules.doombc.notation.steps import NameNearlyKnown, NotRead, RatingMissing
from tests.support.refusals import refused

H = "WS BS S T Ag Int Per WP Fel"
V = "41 20 46 45 30 20 25 27 18"
HEAD = f"{H}\n{V}\nWounds: 14\n"
WEAPONS = "Weapons: Claws (1d10+7 R; Pen 2), Tusk (1d5 R)"
PLAIN = f"{HEAD}Talents: Амбидекстр, Hardy\nTraits: Fear (2), Flyer (4)\nArmour: 4\n{WEAPONS}"
TAIL = PLAIN.removeprefix(HEAD)


def piped(*rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|" + ":--:|" * len(rows[0]), *lines[1:]])


TABLE = piped(H.split(), V.split())
BOLD = "**Wounds:** 14\n**Talents**: Амбидекстр, *Hardy*\n__Traits:__ Fear (2), Flyer (4)\n***Armour.*** 4\n" + WEAPONS
FORMS = {
    "a table and bold": f"## Ghoul\n{TABLE}\n\n{BOLD}",
    "on one line": f"{TABLE}\n{BOLD}".replace("***Armour.***", "**Armour:**").replace("\n", " "),
    "a rule that aligns only some columns": f"{TABLE.replace(':--:', '-', 4)}\n{BOLD}",
    "a rule that aligns only the first": f"{TABLE.replace(':--:', '-').replace('|-|', '|:-|', 1)}\n{BOLD}",
    "quoted": "\n".join(f"> {line}" for line in f"{TABLE}\n{BOLD}".splitlines()),
    "fenced": f"```text\n{PLAIN}\n```",
    "bold headers": f"{piped([f'**{name}**' for name in H.split()], V.split())}\n{BOLD}",
    "Wounds in the table": f"{piped(['Wounds', *H.split()], ['14', *V.split()])}\n{TAIL}",
    "Wounds in the row": f"{H} Wounds\n{V} 14\n{TAIL}",
    "tabs": f"Wounds {H}\n14 {V}\n".replace(" ", "\t") + TAIL,
    "bulleted lines": f"{H}\n{V}\n" + "\n".join(f"- {line}" for line in f"Wounds: 14\n{TAIL}".splitlines()),
    "bulleted items": f"{HEAD}### Talents\n- Амбидекстр\n* Hardy\nTraits:\n• Fear (2)\n• Flyer (4)\nArmour: 4\n"
    "Weapons:\n- Claws (1d10+7 R; Pen 2)\n- Tusk (1d5 R)",
    "numbered": f"{HEAD}Talents:\n1. Амбидекстр\n2. Hardy\nTraits: 1) Fear (2) 2) Flyer (4)\nArmour: 4\n"
    "Weapons:\n1. Claws (1d10+7 R; Pen 2)\n2. Tusk (1d5 R)",
    "dashes": PLAIN.replace("Talents", "Таланты").replace(":", " —"),
    "lists above the row": f"Ghoul\nWounds: 14\n{TAIL}\n{H}\n{V}",
    "a table of weapons": PLAIN.removesuffix(WEAPONS)
    + piped(["Weapon", "Damage", "Pen"], ["Claws", "1d10+7 R", "2"], ["Tusk", "1d5 R", "-"]),
}


@pytest.mark.parametrize("form", FORMS)
def test_layout_changes_nothing(form):
    stats = read_sheet_text(FORMS[form])
    assert (stats.values["T"], stats.max_wounds) == (45, 14)
    assert stats.traits == {"ambidextrous": 1, "hardy": 1, "fear": 2}
    assert stats == read_sheet_text(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        "**WS** 41 **T** 45 **Wounds:** 14\nТаланты - Hardy",
        "- WS 41\n- T 45\n- Wounds 14\n- Talents: 1. Hardy",
        piped(["Stat", "Value"], ["WS", "41"], ["T", "45"], ["Wounds", "14"], ["Talents", "Hardy"]),
    ],
)
def test_a_stat_line_with_markup(text):
    assert read_sheet_text(text) == read_sheet_text("WS 41 T 45 Wounds 14 Talents: Hardy")


def test_what_only_looks_like_markup():
    assert read_sheet_text("Talents: Peer (any *3), *Star*").other_talents == ["Peer (any *3)", "*Star*"]
    assert read_sheet_text(f"{H}\n- {V[3:]}\nWounds:\n1. Talents: Hardy").values["WS"] == 0
    assert read_sheet_text('Traits: "Old skills - lost"').other_traits == ["Old skills - lost"]
    with refused("number-negative"):
        read_sheet_text("WS - 5")


def test_a_bonus_in_a_cell_belongs_to_its_value():
    stats = read_sheet_text(piped(H.split(), ["41", "20", "46 (4)", "45 (8)", *V.split()[4:]]))
    assert (stats.values["S"], stats.values["T"], stats.unnatural) == (46, 45, {"T": 4})


@pytest.mark.parametrize(
    "extra", ["Influence: 22", "Fate Points: 2", "Threat: Hereticus Minoris", "Special rules: at dusk, Fearless, T 60"]
)
@pytest.mark.parametrize("after", ["Talents", "Traits", "Armour", "Weapons", "Wounds"])
def test_what_is_not_understood_is_listed_and_changes_nothing(after, extra):
    if after == "Wounds":
        extra = extra.partition(",")[0]
    lines = [f"{line}\n{extra}" if line.startswith(after) else line for line in PLAIN.splitlines()]
    stats = read_sheet_text("\n".join(lines))
    assert stats.remarks.pop(stats.remarks.index(NotRead(extra)))
    assert stats == read_sheet_text(PLAIN)


def test_a_column_of_influence():
    stats = read_sheet_text(f"{H} Ifl\n{V} 22\nWounds: 9")
    assert (stats.values["F"], "Inf" in stats.values, stats.remarks) == (18, False, [NotRead("Ifl: 22")])


def test_talents_with_descriptions():
    stats = read_sheet_text(f"{HEAD}Talents:\nHardy: heals fast.\nTrue Grit: shrugs off the worst.\nFearless")
    assert stats.traits.keys() == {"hardy", "true_grit", "fearless"}


def test_a_name_that_looks_known_is_kept_with_the_reason():
    stats = read_sheet_text(f"{HEAD}Traits: Brutal Charge, Sturdi, Dark Sight")
    assert (stats.traits, stats.other_traits) == ({"dark_sight": 1}, ["Brutal Charge", "Sturdi"])
    assert stats.remarks == [
        RatingMissing("Brutal Charge", "Brutal Charge"),
        NameNearlyKnown("Sturdi", "sturdy"),
    ]


@pytest.mark.parametrize(
    ("headers", "traits", "size"),
    [
        (H, "Size (4)", 0),
        (H, "Size (6), Unnatural Strength (4)", 2),
        (H, "Size (3)", -1),
        (H, "Size (Hulking)", 1),
        (H, "Size (-1)", -1),
        (H, "Astartes, Size (1)", 1),
        ("WS BS S T A I P W F", "Size (4)", 4),
    ],
)
def test_size_is_on_the_scale_of_the_blocks_edition(headers, traits, size):
    assert read_sheet_text(f"{headers}\n{V}\nTraits: {traits}").traits["size"] == size


def test_a_value_over_a_hundred_is_not_cut_down():
    with refused("block-ambiguous"):
        read_sheet_text(f"{H}\n110 {V[3:]}")


@pytest.mark.parametrize("toughness", ["(8)45", "45(8)"])
def test_a_bonus_that_touches_a_value_is_its_own(toughness):
    stats = read_sheet_text(f"{H}\n{V.replace('45', toughness)}")
    assert (stats.values["T"], stats.unnatural) == (45, {"T": 4})


def test_a_footnote_is_no_trait():
    stats = read_sheet_text(f"{HEAD}Traits: Sturdy†, Mob Rule†.\n†Mob Rule: bold, in numbers.")
    assert (stats.traits, stats.other_traits) == ({"sturdy": 1}, ["Mob Rule"])


@pytest.mark.parametrize(("rest", "unnatural"), [("8", {"T": 4}), ("4", {}), ("7\nTraits: Daemonic (3)", {})])
def test_a_printed_total_sets_the_toughness_bonus(rest, unnatural):
    assert read_sheet_text(f"{HEAD}Total TB: {rest}").unnatural == unnatural
