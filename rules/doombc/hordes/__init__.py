"""Crowds that fight as one sheet."""
