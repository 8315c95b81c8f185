"""Chapters: their Markdown, what they refer to, and what their prose claims of the figures."""
