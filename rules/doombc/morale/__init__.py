"""This package handles Fear and Shock."""
