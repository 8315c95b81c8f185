"""Garbage collection in Figurebook's own processes. A caller of the API keeps their settings."""

import gc


def collect_rarely() -> None:
    """At the default threshold of 700 new objects, collecting is a sixth of reading's time."""
    gc.set_threshold(50_000)
