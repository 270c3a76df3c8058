"""The Discord front end. It names no game: all that it shows is drawn from offers and passages."""
