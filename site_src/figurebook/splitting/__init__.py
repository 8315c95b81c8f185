"""Cuts files into one Source for each figure. It knows nothing of values."""
