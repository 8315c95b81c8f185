"""The frame and the placed values together, as the model's points, series, axes and panels."""
