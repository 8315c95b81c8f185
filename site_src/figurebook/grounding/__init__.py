"""Finds a model's proposal in the text, and adds what is found there to what the rules read."""
