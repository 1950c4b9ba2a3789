"""Game rules as pure functions from sheets, input and dice to new sheets and steps."""
