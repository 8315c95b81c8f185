"""Figurebook: figure descriptions in, a checked report site out."""
