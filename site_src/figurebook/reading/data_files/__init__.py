"""A data file beside a description: its values replace those of the text."""
