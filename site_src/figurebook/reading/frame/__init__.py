"""What a description says of the figure around its values: kind, axes, legend, panels, guides."""
