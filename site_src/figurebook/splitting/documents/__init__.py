"""Converted documents: each figure is a picture, a marker or a caption, with what adjoins it."""
