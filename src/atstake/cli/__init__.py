"""The `atstake` command."""

import sys
from importlib.metadata import version

import typer

from atstake.cli import calculators
from atstake.cli.assistant import mcp
from atstake.cli.serve import serve
from atstake.cli.words import say
from atstake.kit import Refusal, _


def build(command: str = "") -> typer.Typer:
    """Given the command that is to run, it leaves out others whose libraries are slow to load."""
    app = typer.Typer(
        help=say(_("A shared table for story-first role-playing games. With no command, it serves.")),
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.command(help=say(_("Start the table and open it in the browser.")))(serve)
    app.add_typer(calculators.group(_("Roll dice with no table."), lambda each: each.roll), name="roll")
    app.add_typer(calculators.group(_("Work out exact odds."), lambda each: each.odds), name="odds")
    if command not in ("serve", "roll", "odds", "mcp"):
        from atstake.cli import backups

        app.command(help=say(_("List the tables; get a GM link; archive or delete one.")))(backups.tables)
        app.command(help=say(_("Write a table’s backup.")))(backups.export)
        app.command("import", help=say(_("Make a new table from a file.")))(backups.import_)
        app.command(help=say(_("Read a file and show what it holds. Nothing is stored.")))(backups.check)
    app.command(help=say(_("Let your own assistant take a seat, over MCP.")))(mcp)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments == ["--version"]:
        print("atstake", version("atstake"))
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        build(arguments[0])(arguments, prog_name="atstake")
    except Refusal as refusal:
        print(f"atstake: {say(refusal.reason)}", file=sys.stderr)
        raise SystemExit(2) from None
