"""An outline into a Figure: its frame, then each value bound to a panel, series and position."""
