"""Tests on a d100."""
