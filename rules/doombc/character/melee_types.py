"""A melee weapon has at most one type, such as mace or sword.

The type is kept among the qualities of the weapon's line, so that its rules act wherever a quality's do. It has a
vocabulary of its own, because in a list of gear `Knife` is the next weapon and not a quality of the one before.
"""

from rules.parsing.scanner import Vocabulary

MELEE_TYPES = Vocabulary(
    {
        "mace": ["buława", "maczuga", "булава"],
        "axe": ["topór", "топор"],
        "hammer": ["młot", "молот"],
        "hook": ["hak", "крюк"],
        "staff": ["kostur", "посох"],
        "flail": ["kiścień", "кистень"],
        "whip": ["bicz", "кнут"],
        "claws": ["claw", "pazury", "szpony", "когти", "Когти.П"],
        "hand_claws": ["pazury na dłoni", "когти на руке", "Когти.Р"],
        "spear": ["włócznia", "копьё", "боевое копьё"],  # After the dice, `копьё` alone is the quality Lance.
        "glaive": ["glewia", "глефа"],
        "sword": ["miecz", "меч"],
        "rapier": ["rapier", "рапира"],
        "sabre": ["saber", "szabla", "сабля"],
        "knife": ["nóż", "нож"],
        "bayonet": ["bagnet", "штык"],
        "fist": ["fists", "pięść", "кулак", "кулаки"],
        "armoured_fist": ["armored fist", "pancerna pięść", "бронированный кулак", "Кулак.Б"],
        "shield": ["tarcza", "щит"],
        "bite": ["ugryzienie", "укус"],
        "kick": ["kopnięcie", "пинок"],
        "headbutt": ["uderzenie głową", "удар головой"],
    }
)
KEYS = frozenset(MELEE_TYPES.keys)
_SUBTYPE_OF = {"rapier": "sword", "sabre": "sword", "hand_claws": "claws", "armoured_fist": "fist"}


def counts_as(melee_type: str) -> tuple[str, ...]:
    """Return the type together with the one that it is a subtype of, as a rapier is of the sword."""
    return tuple(filter(None, (melee_type, _SUBTYPE_OF.get(melee_type))))
