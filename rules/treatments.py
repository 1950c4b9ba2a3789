"""These values pass between the service and a rule set's treatments."""

from fractions import Fraction

from msgspec import Struct

from rules.orders import Location, Treatment


class Method(Struct, frozen=True, kw_only=True):
    """A method is how one treatment is given. Its fields are named after the options of `/heal`."""

    location: Location | None = None
    situation: str | None = None
    modifier: int | None = None
    roll: int | None = None
    rolled: str | None = None
    patient_acted: bool = False
    """The patient was seen to act in its last turn. This is no option."""


USUAL_METHOD = Method()


class Case(Struct, frozen=True, kw_only=True):
    """A case is one thing that could be done for a patient now."""

    treat: Treatment
    method: Method = USUAL_METHOD
    """This holds the body part, and any word of `situation` that makes the case a different one."""
    minutes: int = 0
    """The treatment takes this long. With 0 it is an action in a fight."""
    elective: bool = False
    """The patient does not need it, since it is only another way of doing something."""
    on_sound_part: bool = False
    """It is an operation on a part that does not call for it."""
    risky: bool = False
    """A failure may deal more damage than the patient has health left."""


class Prospect(Struct, frozen=True):
    """A prospect is how a treatment would go with one medic."""

    chance: Fraction
    target: int | None = None
    """This is the target number, if a test is rolled."""
