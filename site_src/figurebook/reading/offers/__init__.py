"""Values that a model pointed out and the text bears out, joined to those that the rules placed."""
