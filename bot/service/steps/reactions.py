"""What the service itself says about reactions."""

from rules.steps import Step


class Harmless(Step, frozen=True, tag="harmless"):
    """The strike could do nothing to its target, who was therefore not asked to react."""
