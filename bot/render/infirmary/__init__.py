"""This package draws the screen of `/infirmary`."""
