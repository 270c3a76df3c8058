"""The games' backdrops, as SVG."""

from importlib.resources import files

from fastapi import HTTPException

from atstake.host.games import installed_games


def drawing_of(game_name: str, light: str, backdrop: str) -> str:
    """The light is set as the class of the drawing's root."""
    game = installed_games().get(game_name)
    if game is None or backdrop not in game.scenes.backdrops:
        raise HTTPException(404)
    drawing = (files(game.package) / "page" / "art" / f"{backdrop}.svg").read_text(encoding="utf-8")
    return drawing.replace("<svg ", f'<svg class="{light}" ', 1)
