"""A Report becomes bytes by path. Nothing here parses a description or touches the user's files."""
