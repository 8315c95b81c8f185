"""The live preview: a site in a temporary folder, rebuilt on each change and served on loopback."""
