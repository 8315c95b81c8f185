"""One typed statement to a file. Each judges a table of values, and reads no English."""
