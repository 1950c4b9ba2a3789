"""The game rules are pure functions from sheets, input and dice to new sheets and steps."""
