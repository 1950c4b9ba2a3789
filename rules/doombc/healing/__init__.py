"""Treatment, rest, and the forecast of recovery."""
