"""Markdown into an outline of blocks with spans, and sentences into typed tokens."""
