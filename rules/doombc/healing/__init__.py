"""This package holds treatment, rest, and the forecast of recovery."""
