"""A command for each game's calculator, with the options that the game asks for."""

import json
from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

from atstake.cli.words import say
from atstake.host.chance import fair_faces
from atstake.host.games import installed_games
from atstake.kit import Answers, Calculator, Dice, Flag, Game, Text, _

_JSON = Flag("json", _("Print the result as JSON."))


def group(summary: str, calculator_of: Callable[[Game[Any]], Calculator]) -> typer.Typer:
    app = typer.Typer(help=summary, no_args_is_help=True)
    for game in installed_games().values():
        app.command(game.name, help=say(game.title))(_command(calculator_of(game)))
    return app


def _command(calculator: Calculator) -> Callable[..., None]:
    def run(**options: object) -> None:
        given = {name.removeprefix("_"): value for name, value in options.items()}
        as_json = given.pop(_JSON.name)
        named = [replace(field, label=_option(field)) for field in calculator.fields]
        reading = calculator.answer(Answers(named, given), Dice(fair_faces(), typed=False))
        print(json.dumps(reading.data) if as_json else "\n".join(map(say, reading.lines)))

    # Typer reads a command's options from its signature.
    parameters = [_parameter(field) for field in (*calculator.fields, _JSON)]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _option(field: Text | Flag) -> str:
    return "--" + field.name.replace("_", "-")


def _parameter(field: Text | Flag) -> Parameter:
    kind = bool if isinstance(field, Flag) else str
    option = typer.Option(
        _option(field), help=say(field.label), show_default=False, metavar=None if kind is bool else "TEXT"
    )
    # The underscore lets an option be named like a Python keyword, such as --for.
    return Parameter(
        f"_{field.name}", Parameter.KEYWORD_ONLY, default=field.default, annotation=Annotated[kind, option]
    )
