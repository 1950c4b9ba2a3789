"""What an import did to one character."""

from rules.steps import OpenStep


class Updated(OpenStep, frozen=True, tag="updated"):
    pass


class SideUnknown(OpenStep, frozen=True, tag="side-unknown"):
    pass
