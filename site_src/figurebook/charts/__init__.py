"""Figure to Vega-Lite, and from there to SVG, PNG and PDF. `draw` is the way in."""
