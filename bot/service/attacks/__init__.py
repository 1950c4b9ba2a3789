"""This package handles attacks and damage, the reactions that they wait for, and plain rolls."""
