"""How thorough a run is. `--hypothesis-profile long` chooses the long one, for other tests than Hypothesis's too."""

from hypothesis import settings


def is_long_run():
    return settings.get_current_profile_name() == "long"


def examples(quick, long):
    """Settings for a slow property test, with its number of examples in each profile."""
    return settings(max_examples=long if is_long_run() else quick)
