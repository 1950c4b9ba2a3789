"""This module supplies a medic's care, as the service asks for it."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.healing import ailments, recovery, treatment
from rules.parts import Care, Uses


class DoomCare(Care[Sheet]):
    uses: Uses = {
        "heal": ["medic", "treat", "override", "location", "situation", "modifier", "roll", "rolled"],
        "rest": ["medic"],
    }
    room = "apothecarion"
    has_ailment = staticmethod(ailments.has_ailment)
    is_in_peril = staticmethod(ailments.is_in_peril)
    treat = staticmethod(treatment.attempt)
    cases = staticmethod(treatment.cases)
    operations_by_choice = staticmethod(treatment.operations_by_choice)
    prospect = staticmethod(treatment.prospect)
    harms = staticmethod(treatment.harms)
    treatments = staticmethod(treatment.treatments)
    rest = staticmethod(recovery.rest)
