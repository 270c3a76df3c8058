"""Runs tables of any game: the one path of a move, what each seat sees, storage and access."""
