"""Markdown into an outline of blocks with spans, and a block into sentences."""
