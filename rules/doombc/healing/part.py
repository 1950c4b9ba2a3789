"""A medic's care, as the service asks for it."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.healing import recovery, treatment
from rules.parts import Care, Uses


class DoomCare(Care[Sheet]):
    uses: Uses = {"heal": ["medic", "treat", "override"], "rest": ["medic"]}
    treat = staticmethod(treatment.attempt)
    treatments = staticmethod(treatment.treatments)
    rest = staticmethod(recovery.rest)
