"""The rules of `klo` give its effects no figures, so they are labels, of which some stop their bearer."""

from rules.effects import Declarations

DECLARED = Declarations(__name__)
