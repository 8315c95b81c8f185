"""Turns data files, as people save them, into tidy tables of text."""
