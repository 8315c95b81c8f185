"""Loads the user's files: text, settings, tables and images."""
