"""Reasons to hold a verdict back. A clause that is not wholly understood is never contradicted."""
