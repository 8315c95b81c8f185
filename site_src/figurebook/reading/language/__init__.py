"""The English that the reader knows: word lists, phrases, names and looks."""
