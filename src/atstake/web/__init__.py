"""Pages, the JSON API and live updates. It names no game."""
