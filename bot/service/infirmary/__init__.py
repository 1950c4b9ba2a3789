"""The infirmary shows who is hurt and what can be done for them, and takes the pick of a treatment."""
