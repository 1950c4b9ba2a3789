"""How thorough a run is. `--hypothesis-profile long` chooses the long one, for other tests than Hypothesis's too."""

from hypothesis import settings
from hypothesis import strategies as st

ANY_CHARACTER = st.characters(exclude_categories=["Cs"])
"""This is the usual alphabet of `text`, which Hypothesis would find by encoding a million characters as UTF-8."""


def is_long_run():
    return settings.get_current_profile_name() == "long"


def examples(quick, long):
    """Settings for a slow property test, with its number of examples in each profile."""
    return settings(max_examples=long if is_long_run() else quick)
