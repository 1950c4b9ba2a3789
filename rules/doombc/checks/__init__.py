"""This package rolls d100 tests, plain and opposed."""
