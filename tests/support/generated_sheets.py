"""Sheets of both rule sets, drawn from a seeded source, with the names and lines that trouble a reader."""

from typing import get_args

from msgspec.structs import replace

from rules.bonuses import Bonus
from rules.doombc.character import sheet as doombc
from rules.doombc.character.equipment import LIMBS, PAIRED, VARIANTS, Equipment, Grade
from rules.doombc.feature import FEATURES
from rules.doombc.notation import words
from rules.effects import Effect
from rules.klo import sheet as klo
from rules.registry import RULE_SETS
from rules.sheet import Gear, Training

ODD_NAMES = [
    *("Kick / Пинок", "Lasgun", "Kolczuga", "Miecz długi", "Flak Vest", "Natural Armour", "None", "brak", "AP", "Head"),
    *("Vest: Mk 2 (old)", 'The "Eye"; Jr.', "=1+1", "'Ardboy", "007", "4/4/3/3", "2 Knives", "Frag x2", "1d10+5"),
    *(
        "Sword and Board",
        "a | b",
        "Saw [kraken]",
        "Axe (master)",
        "Open (bracket",
        "shut) [",
        "Ork’s — gift",
        '12" blade',
    ),
    *(
        "«Ёлочка»",
        "any *3",
        "Max.A 55",
        "Old_Faithful",
        "Mk. IV.",
        "-",
        "T 40",
        "no Fear",
        "Skills: x",
        "Pilot A",
        "Ag",
    ),
]
WEAPONS = {
    "doombc": [
        *(
            "melee 1d10+8 I printed",
            "melee 1d10 R Bane(3), Bl 0",
            "thrown 1d5+S.b R Primitive",
            "grenade 2d10 X Blast(3)",
        ),
        *("melee 1d5 R Bolter, Knife", "30m S/2/- 1d10+3 E(Ls) Pen 2 Arc(6/2d10+6), Revolver", "5m -/-/6 7 C"),
        *('90m S/-/- 1d10 X Clip 24, "Reload 2 Full", "Mods: a; b"', "power W-10 storm 1d10+3*PR I(Cr) Blast(PR)"),
        "melee 2d10 E Hit and Run, Святое(2)",
    ],
    "klo": ["S+(?x3)", "L+k6x2 piercing", "Ś+0", "C-2 blunt", "S+3 slashing/czarna magia", "K+k4 яд ignores armour"],
}
ARMOUR = {
    "doombc": [
        *("4", "0/3/0/0 Flak, Hard, Max.A 55", "1/2/3/4/5/6", "8/9/8/8 Gorget(8), S+20, A-5, E(Ls)+2, I-1"),
        "2 stacks, Protective(2)",
        "0/1/0/0 Field 35/10",
    ],
    "klo": ["+8", "1KLO+3", "-1", "2KLO+5 piercing-2 WYT 40 IN-1", "+2 ogień-3 czarna magia+1 WYT 0"],
}
SHIELDS = ["+3 stacks", "1KLO+0 яд+2 WYT 12 IN-1 stacks"]
HOUSE = {"doombc": {}, "klo": {"types": "ogień, czarna magia, яд", "attributes": "Siła, Siła Woli, Ловкость"}}
"""The sheets use these names, so they are made and read under these house rules."""


def _some(source, choices, most=3):
    return source.sample(list(choices), source.randint(0, most))


def _gear(source, rules, kind):
    rule_set = RULE_SETS[rules]
    catalogue = rule_set.catalogue
    line = rule_set.read_gear(kind, source.choice((WEAPONS if kind == "weapon" else ARMOUR)[rules])).line
    entries = [catalogue.gear(kind, key) for key in getattr(catalogue, kind)]
    if kind == "weapon":
        entries += [gear for npc in catalogue.npc.values() for gear in catalogue.weapons_of(npc)]
    entry = source.choice(entries)
    name = source.choice(ODD_NAMES)
    forms = [entry, replace(entry, name=name), replace(entry, line=line), Gear(line), Gear(entry.line, name=name)]
    gear = source.choice([*forms, Gear(line, name=name), Gear(line, name=name)])
    if kind == "weapon" and rules == "klo":
        return replace(gear, training=source.choice([None, *get_args(Training)]))
    if kind == "weapon" and gear.line[0].isdecimal():
        return replace(gear, round=source.choice(["", *rule_set.ammunition.rounds]))
    return gear


def _common(source, rules):
    weapons = tuple(_gear(source, rules, "weapon") for _ in range(source.randint(0, 5)))
    effects = [Effect(kind="prone"), Effect(kind=source.choice(ODD_NAMES), own_words=True, minutes=90)]
    return {
        "weapons": weapons,
        "last_weapon": source.randrange(len(weapons) or 1),
        "effects": tuple(_some(source, effects, 2)),
        "dead": source.random() < 0.1,
    }


def _doombc_lists(source):
    features = FEATURES["trait"]
    keys = _some(source, (*words.PLAIN_TRAITS.keys, *words.RATED_TRAITS.keys), 6)
    kept = _some(source, (name for name in ODD_NAMES if name != "Natural Armour"), 6)
    skills = [
        doombc.Skill(key, source.choice([-20, 0, 10, 30]), source.choice(["", *ODD_NAMES[::2], "Imperium, War", "50"]))
        for key in _some(source, words.SKILLS.keys)
    ]
    skills += [doombc.Skill(name, 10, source.choice(["", "Void"]), own_words=True) for name in kept[4:]]
    lists = {*_some(source, ["skills", "talents"], 2), *(["talents"] if kept[2:4] else [])}
    return {
        "traits": {key: source.randint(1, 5) if features[key].rating else 1 for key in keys},
        "remarks": {key: source.choice(ODD_NAMES) for key in keys[:1] if not features[key].rating},
        "other_traits": tuple(kept[:2]),
        "other_talents": tuple(kept[2:4]),
        "edition": doombc.EDITION,
        "skills": tuple(skills),
        "lists": tuple(sorted({*lists, *(["skills"] if kept[4:] else [])})),
        "gives": dict.fromkeys((*kept[1:3], *keys[1:2]), (Bonus("damage", 2, "melee"), Bonus("T", -5))),
    }


def _equipment(source):
    pieces = [Equipment(name, own_words=True) for name in _some(source, [*ODD_NAMES, "Medkit", "Stimm x3", "Good"])]
    for name in _some(source, FEATURES["gear"], 4):
        sides = ["left", "right", *([] if name in LIMBS else [""])] if name in PAIRED else [""]
        variant = source.choice(["", *VARIANTS.get(name, ())])
        pieces.append(Equipment(name, source.choice(get_args(Grade)), source.choice(sides), variant))
    return tuple(source.sample(pieces, len(pieces)))


def _doombc(source):
    maximum = source.randint(1, 40)
    wounds = source.randint(-5, maximum)
    armour = [_gear(source, "doombc", "armour") for _ in range(source.randint(0, 3))]
    worn = [Gear(_gear(source, "doombc", "armour").line, "worn", source.choice(["", *ODD_NAMES]))]
    names = (*doombc.MAIN, *_some(source, ["Inf", "Cor"], 2))
    sheet = doombc.Sheet(
        wounds=wounds,
        max_wounds=maximum,
        untreated=source.randint(0, maximum - wounds),
        maxima={name: source.randint(20, 70) for name in names},
        unnatural={name: source.randint(1, 4) for name in _some(source, doombc.MAIN, 2)},
        psy_rating=source.choice([0, 4]),
        patron=source.choice(["", *words.PATRONS.keys]),
        field=source.choice([None, doombc.ForceField(35, 10)]),
        immune=tuple(_some(source, ["bleeding", "blood_loss", "rad"])),
        armour=(*_some(source, worn, 1), *armour),
        pools=tuple(_some(source, [doombc.Ablative(source.choice(ODD_NAMES), 2, 5, True)], 1)),
        drains=tuple(_some(source, [doombc.Drain("T", 4, 2, "a cure, or rest")], 1)),
        permanent=dict.fromkeys(_some(source, ["S", "T"], 1), -3),
        care=source.choice([None, doombc.Care(60, True, False)]),
        equipment=_equipment(source),
        **_doombc_lists(source),
        **_common(source, "doombc"),
    )
    if source.random() < 0.15:
        as_horde = {"wounds": max(1, wounds), "untreated": 0, "pools": (), "drains": (), "effects": ()}
        return replace(sheet, horde=doombc.Horde(), **as_horde)
    return sheet


def _klo(source):
    """Its talents are those that a stat line can give, as no other way leads onto the sheet."""
    names = ["Szał bojowy", "Iron Arm (left)", 'The "Eye"', "=1+1", "Кровь / Blood", "any *3", "'Ardboy"]
    talents = tuple(_some(source, names))
    attributes = HOUSE["klo"]["attributes"].split(", ")
    shields = [Gear(line, name=source.choice(["", *ODD_NAMES])) for line in _some(source, SHIELDS, 2)]
    return klo.Sheet(
        stats={stat: source.randint(0, 12) for stat in klo.STATS},
        box=source.randint(0, 12),
        talents=talents,
        gives={name: (Bonus(source.choice(["Atak", *attributes]), 1),) for name in talents[:1]},
        armour=(*_some(source, [_gear(source, "klo", "armour")], 1), *shields),
        attributes={name: source.randint(1, 12) for name in _some(source, attributes)},
        **_common(source, "klo"),
    )


def generated_sheet(source, rules):
    return _doombc(source) if rules == "doombc" else _klo(source)
