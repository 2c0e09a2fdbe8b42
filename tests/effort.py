"""How many random examples the property tests try."""

from math import ceil

from hypothesis import HealthCheck, settings

_ALWAYS = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("full", _ALWAYS, max_examples=100)
settings.register_profile("quick", _ALWAYS, max_examples=10)


def examples(in_full):
    """Return this many, or a tenth of them under `--quick`."""
    return ceil(in_full * settings().max_examples / 100)


def quick():
    return examples(100) < 100
