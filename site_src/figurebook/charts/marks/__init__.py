"""One file for each mark. `charts.panel` lists them."""
