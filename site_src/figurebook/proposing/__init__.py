"""Asks a language model for proposals and descriptions. No build imports this."""
