"""This package handles Fear, Shock and pinning."""
