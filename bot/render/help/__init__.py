"""The pages of `/help`, and what `/rules` explains."""
