"""What the rule sets share in counting exact odds."""
