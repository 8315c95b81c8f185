"""Runs the stages in order: over workers, through the cache, and into files."""
