"""The main fact that one figure's values show. Each kind of fact has a file, listed in `main`."""
