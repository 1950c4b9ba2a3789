"""A follow-up is offered under a result, and taken by a tap."""
