"""This package renders the pages of `/help`, and what `/rules` explains."""
