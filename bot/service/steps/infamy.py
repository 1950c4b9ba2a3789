"""What the service itself says about Infamy points."""

from rules.steps import OpenStep


class PurchaseAsked(OpenStep, frozen=True, tag="purchase-asked"):
    use: str
    entry: int
