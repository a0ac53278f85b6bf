"""Long runs of similar cases take a sample, unless `CI` is set. The sample is the same each time."""

import math
import os

RUNS_ALL = bool(os.environ.get("CI"))


def sample(cases, one_in):
    """Return evenly spaced cases, beginning with the first. With `CI` set, return them all."""
    return list(cases)[:: 1 if RUNS_ALL else one_in]


def sample_size(count):
    """Return an eighth of this number of random runs. With `CI` set, return the whole number."""
    return count if RUNS_ALL else math.ceil(count / 8)
