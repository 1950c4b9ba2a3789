"""Fear, Shock and pinning."""
