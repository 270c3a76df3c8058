"""`atstake tables`, `export`, `import` and `check`. They work beside a running server."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from atstake.cli.serve import DEFAULT_PORT, Database, database_location
from atstake.cli.words import say, terminal_translator
from atstake.host.access import Access
from atstake.host.files.backup import Backup, save
from atstake.host.files.campaign import empty_table, written
from atstake.host.files.decoding import Decoder
from atstake.host.files.incoming import Pages
from atstake.host.files.pages import FiledPage, filed_pages
from atstake.host.files.reading import Imported, as_campaign, read_path
from atstake.host.files.roster import Characters
from atstake.host.files.vault import written_vault
from atstake.host.games import game_named
from atstake.host.store import TableRow, open_store
from atstake.host.tables import Tables
from atstake.kit import Malformed, Words, _, listed, named, ngettext, series
from atstake.web.paths import invite_path, seat_path

Json = Annotated[bool, typer.Option("--json", help=say(_("Print the result as JSON.")))]
File = Annotated[Path, typer.Argument(help=say(_("A backup, a campaign file, a roster, or pages.")))]
GameName = Annotated[str | None, typer.Option("--game", help=say(_("The game, if the file does not say.")))]
Split = Annotated[bool, typer.Option("--split-commas", help=say(_("Split a roster’s lists at commas too.")))]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", help=say(_("For text that is neither Unicode nor Windows-1252, such as cp1250 or mac-roman."))
    ),
]
Address = Annotated[str, typer.Option("--url", help=say(_("The server’s address, for the link.")))]
_HOME = f"http://127.0.0.1:{DEFAULT_PORT}"


def tables(
    db: Database = None,
    link: Annotated[str | None, typer.Option(help=say(_("Print a new GM link to this table.")))] = None,
    archive: Annotated[str | None, typer.Option(help=say(_("Archive this table.")))] = None,
    reopen: Annotated[str | None, typer.Option(help=say(_("Open this archived table again.")))] = None,
    delete: Annotated[str | None, typer.Option(help=say(_("Delete this table, for good.")))] = None,
    yes: Annotated[bool, typer.Option("--yes", help=say(_("Do not ask first.")))] = False,
    url: Address = _HOME,
    as_json: Json = False,
) -> None:
    if sum(map(bool, (link, archive, reopen, delete))) > 1:
        raise Malformed(_("Give one of --link, --archive, --reopen and --delete at a time."))
    with _opened(db) as all_tables:
        if link:
            row = _table(all_tables, link)
            if not (yes or _may_link(all_tables, row)):
                raise Malformed(_("No link was made."))
            _print_link(all_tables, row.id, url, as_json)
            return
        for name, archived in ((archive, True), (reopen, False)):
            if name:
                all_tables.archive(_table(all_tables, name).id, archived)
        if delete:
            row = _table(all_tables, delete)
            if not (yes or typer.confirm(say(_("Delete {name}, for good?", name=row.name)), err=True)):
                raise Malformed(_("Nothing was deleted."))
            all_tables.store.delete_table(row.id)
        _print_tables(all_tables.store.tables(), as_json)


def export(
    table: Annotated[str, typer.Argument(help=say(_("The table’s id or name.")))],
    output: Annotated[Path, typer.Option("-o", "--output", help=say(_("The file to write.")))],
    campaign: Annotated[bool, typer.Option("--campaign", help=say(_("Write a campaign file, not a backup.")))] = False,
    db: Database = None,
    as_json: Json = False,
    pages: Annotated[bool, typer.Option("--pages", help=say(_("Write the notebook, as a zip of Markdown.")))] = False,
) -> None:
    if campaign and pages:
        raise Malformed(_("Give --campaign or --pages, not both."))
    with _opened(db) as all_tables:
        row = _table(all_tables, table)
        if campaign:
            live = all_tables.get(row.id)
            save(output, [written(live.name, live.state())])
        elif pages:
            live = all_tables.get(row.id)
            state = live.state()
            save(output, written_vault(filed_pages(state, state.seat(state.gm)), live.pictures.get))
        else:
            save(output, all_tables.backup(row.id))
    saved = _("{name} is saved in {path}.", name=row.name, path=str(output))
    print(json.dumps({"id": row.id, "file": str(output)}) if as_json else say(saved))


def import_(
    file: File,
    db: Database = None,
    game: GameName = None,
    split: Split = False,
    url: Address = _HOME,
    as_json: Json = False,
    encoding: Encoding = None,
) -> None:
    found = _read(file, game, split, encoding)
    whole = found if isinstance(found, Backup) else as_campaign(found, terminal_translator())
    with _opened(db, must_exist=False) as all_tables:
        table = all_tables.import_table(whole)
        _print_link(all_tables, table.id, url, as_json)


def check(
    file: File, game: GameName = None, split: Split = False, as_json: Json = False, encoding: Encoding = None
) -> None:
    found = _read(file, game, split, encoding)
    if isinstance(found, Pages):
        _print_pages(found, as_json)
        return
    roster = found.game.files.roster
    if isinstance(found, Characters):
        roster, rows = found.roster, found.rows
    else:
        campaign = found.game.files.save(found.game_state) if isinstance(found, Backup) else found.content
        rows = roster.rows(campaign) if roster else []
    if as_json:
        unused = found.unused if isinstance(found, Characters) else []
        pages = _page_data(getattr(found, "pages", ()))
        print(json.dumps({"game": found.game.name, "characters": rows, "unused": unused, "pages": pages}))
        return
    print(say(ngettext("{n} character, for {game}:", "{n} characters, for {game}:", len(rows), game=found.game.title)))
    for row in rows:
        print(f"\n{say(row['name'])}")
        for column in roster.columns[1:] if roster else ():
            if (value := row[column.name]) or column.kind == "number":
                print(" ", say(series([column.label, "; ".join(value) if column.kind == "list" else str(value)], ": ")))


def _print_pages(found: Pages, as_json: bool) -> None:
    game, setting = found.game, found.setting
    pages = found.for_table(empty_table(game), terminal_translator()).pages if game and setting else found.pages
    if as_json:
        reader = game and game.files.setting
        data = setting.data if setting else reader.no_data if reader else {}
        data = {"game": game and game.name, "characters": [], "unused": [], "pages": _page_data(pages), **data}
        print(json.dumps(data | ({"credit": say(setting.credit)} if setting else {})))
        return
    if setting:
        print(say(setting.name))
        for heading, lines in setting.preview:
            print(f"\n{say(heading)}")
            for line in lines:
                print(" ", say(series([line.text, series(line.details, " · ")], ": ")))
        print(f"\n{say(setting.credit)}\n")
    print(say(ngettext("{n} page:", "{n} pages:", len(pages))))
    for page in pages:
        print(" ", say(page.sheet.title))


def _page_data(pages: Iterable[FiledPage]) -> list[dict[str, object]]:
    return [asdict(page.sheet) | {"picture": page.picture} for page in pages]


def _read(file: Path, game: str | None, split: bool, encoding: str | None) -> Imported:
    decoder = Decoder(encoding)
    try:
        found = read_path(file, game_named(game) if game else None, split, decoder)
    except Malformed as refusal:
        raise Malformed(series([refusal.reason, _encoding_notice(decoder)], " ")) from refusal
    for notice in filter(None, [_encoding_notice(decoder), *_notices(found)]):
        typer.echo(say(notice), err=True)
    return found


def _encoding_notice(decoder: Decoder) -> Words | None:
    if not decoder.sample:
        return None
    return _(
        "As {encoding}, the file reads “{words}”. If that looks wrong, give --encoding NAME.",
        encoding=decoder.label,
        words=decoder.accented_words(decoder.encoding),
    )


def _notices(found: Imported) -> Iterator[Words]:
    yield from getattr(found, "notices", ())
    if unused := getattr(found, "unused", None):
        yield _("Not used: {columns}.", columns=listed(unused))
    if getattr(found, "has_commas", False):
        yield _("A comma does not separate the things in a list. To split there too, give --split-commas.")


@contextmanager
def _opened(db: str | None, must_exist: bool = True) -> Iterator[Tables]:
    path = database_location(db)
    if must_exist and db and isinstance(path, Path) and not path.exists():
        raise Malformed(_("There is no database at {path}.", path=str(path)))
    with closing(open_store(path, beside_a_server=True)) as store:
        yield Tables(store)


def _table(all_tables: Tables, wanted: str) -> TableRow:
    rows = all_tables.store.tables()
    if len(same := [row.id for row in rows if row.name.casefold() == wanted.casefold()]) > 1:
        raise Malformed(_("Several tables are called “{name}”. Give an id: {ids}.", name=wanted, ids=series(same)))
    return named(wanted, {name: row for row in rows for name in (row.name, row.id)}, _("Table"))


def _print_tables(rows: list[TableRow], as_json: bool) -> None:
    if as_json:
        found = [
            {"id": row.id, "game": row.game, "name": row.name, "archived": row.state == "archived"} for row in rows
        ]
        print(json.dumps({"tables": found}))
        return
    for row in rows:
        name = series([row.name, _("(archived)") if row.state == "archived" else None], " ")
        print(f"{row.id}  {row.made_at[:10]}  {row.game:<9} {say(name)}")
    print(say(_("For a new GM link: atstake tables --link ID") if rows else _("There are no tables yet.")))


def _may_link(all_tables: Tables, row: TableRow) -> bool:
    """Asks first, if the chair was ever handed over."""
    state = all_tables.get(row.id).state()
    names = {"name": state.name_of(state.gm), "table": row.name}
    question = _("{name} runs {table}. Whoever opens this link sees every secret. Print it?", **names)
    return not state.former_gms or typer.confirm(say(question), err=True)


def _print_link(all_tables: Tables, table_id: str, url: str, as_json: bool) -> None:
    table, access, base = all_tables.get(table_id), Access(all_tables.store), url.rstrip("/")
    key, invite = access.new_key(table, table.state().gm), table.row.invite
    link = f"{base}{seat_path(table.id, key.seat)}#{key.token}"
    made = {"id": table.id, "name": table.name, "token": key.token, "url": link, "invite": invite}
    told = _("{name} ({id}). With At Stake running, the GM’s link is: {link}", name=table.name, id=table.id, link=link)
    made["invite_url"] = base + invite_path(table.id, invite) if invite else ""
    print(json.dumps(made) if as_json else say(told))
