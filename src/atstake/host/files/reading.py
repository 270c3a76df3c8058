"""Reads an imported file. Its kind is detected from its content, never from its name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeAlias

from atstake.host import randomness
from atstake.host.files import cells
from atstake.host.files.backup import Backup, is_backup, read_backup
from atstake.host.files.campaign import (
    LARGEST_CAMPAIGN,
    LARGEST_WITH_PAGES,
    Campaign,
    empty_table,
    read_campaign,
    set_up,
)
from atstake.host.files.decoding import Decoder
from atstake.host.files.folder import Folder
from atstake.host.files.front_matter import has_front_matter, without_front_matter
from atstake.host.files.gm_parts import mentions_a_secret, names_a_secret, split
from atstake.host.files.incoming import Pages
from atstake.host.files.markdown import looks_like_markdown, read_document
from atstake.host.files.pages import FiledPage, PageSheet
from atstake.host.files.roster import Characters, read_roster
from atstake.host.files.unzipping import LARGEST_ZIP, is_zip
from atstake.host.files.vault import read_vault
from atstake.host.games import installed_games
from atstake.host.log.projection import ALL_SEEING
from atstake.host.translator import Translator, translator_for
from atstake.kit import Game, Malformed, Words, _, series

Imported: TypeAlias = Backup | Campaign | Characters | Pages

LARGEST_BACKUP = 512 * 2**20
LARGEST_ROSTER = 5 * 2**20
LARGEST_PAGE = 2**20
#: Each kind's size, and the refusal of a file that passes it.
_BACKUP = LARGEST_BACKUP, _("A backup may be at most {size} MB.", size=LARGEST_BACKUP // 2**20)
_ROSTER = LARGEST_ROSTER, _("A roster may be at most {size} MB.", size=LARGEST_ROSTER // 2**20)
_PAGE = LARGEST_PAGE, _("A Markdown file may be at most {size} MB.", size=LARGEST_PAGE // 2**20)
_CAMPAIGN_TOO_LARGE = _(
    "A campaign file may be at most {size} MB, or {more} MB with pages.",
    size=LARGEST_CAMPAIGN // 2**20,
    more=LARGEST_WITH_PAGES // 2**20,
)
_ANY_TEXT_TOO_LARGE = series([_ROSTER[1], _CAMPAIGN_TOO_LARGE, _PAGE[1]], " ")
_GAME = re.compile(r"""^[ \xa0{]*["']?game["']?[ \xa0\u202f]*:""", re.MULTILINE | re.IGNORECASE)
_YAML = re.compile(rf"{_GAME.pattern}|^\w+:[ \xa0]*(#.*)?\n[ \xa0]*-[ \xa0]", re.MULTILINE | re.IGNORECASE)
_PAGES = re.compile(rb"^pages *:", re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r"^(?:```+|~~~+)[ \w]*$", re.MULTILINE)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_file(
    data: bytes,
    game: Game[Any] | None = None,
    split_commas: bool = False,
    name: str = "",
    decoder: Decoder | None = None,
) -> Imported:
    """Reads and checks a file. After that, only a damaged picture can keep it from becoming a table.

    `name` is the file's, which only titles a page.
    """
    if is_backup(data):
        _at_most(*_BACKUP, data)
        return read_backup(data)
    found = _read(data, game, split_commas, name, decoder or Decoder())
    if found.game:
        campaign = as_campaign(replace(found, pages=()) if isinstance(found, Pages) else found)
        set_up(campaign, empty_table(found.game), ALL_SEEING, randomness.new_id)
    return found


def read_path(
    path: Path, game: Game[Any] | None = None, split_commas: bool = False, decoder: Decoder | None = None
) -> Imported:
    try:
        with path.open("rb") as file:
            data = file.read(max(LARGEST_BACKUP, LARGEST_ZIP) + 1)
    except OSError as error:
        raise Malformed(_("Cannot read {path}: {why}.", path=str(path), why=error.strerror or "")) from error
    return read_file(data, game, split_commas, path.name, decoder)


def read_pages(data: bytes, game: Game[Any], name: str = "", decoder: Decoder | None = None) -> Pages:
    """For a file that is said to hold pages, so that any text is one. `name` is the file's."""
    decoder = decoder or Decoder()
    if is_zip(data):
        if (pages := read_vault(data, decoder)) is None:
            raise Malformed(_("The zip holds no Markdown file. A page is a file whose name ends in .md."))
        return replace(pages, game=game)
    _at_most(*_PAGE, data)
    text = _text(data, decoder)
    return _setting(text, [game]) or _page(text, game, name)


def as_campaign(found: Campaign | Characters | Pages, translator: Translator | None = None) -> Campaign:
    """For a new table."""
    translator = translator or translator_for()
    if isinstance(found, Pages):
        return (found.for_table(empty_table(found.game), translator) if found.game else found).as_campaign()
    return found if isinstance(found, Campaign) else found.as_campaign(translator)


def _read(
    data: bytes, game: Game[Any] | None, split_commas: bool, name: str, decoder: Decoder
) -> Campaign | Characters | Pages:
    games = [game] if game else list(installed_games().values())
    if data.startswith(_OLD_EXCEL):
        raise Malformed(_("This is an old or password-protected Excel file. Save it as xlsx or CSV."))
    if is_zip(data) and b"xl/workbook.xml" not in data:
        if (pages := read_vault(data, decoder)) is None:
            raise Malformed(_("This is not an xlsx workbook, nor a zip of Markdown files. Save it as xlsx or CSV."))
        return replace(pages, game=game)
    if is_zip(data):
        # openpyxl is slow to import.
        from atstake.host.files.workbook import from_workbook

        _at_most(*_ROSTER, data)
        return _found(read_roster(from_workbook(data), games, split_commas))
    _at_most(LARGEST_WITH_PAGES if _PAGES.search(data) else LARGEST_CAMPAIGN, _ANY_TEXT_TOO_LARGE, data)
    text = _text(data, decoder)
    # A campaign file may lie between the same dashes as front matter, with nothing after them.
    body = without_front_matter(text).strip() or text
    if not _GAME.search(body) and len(data) <= LARGEST_PAGE and (setting := _setting(text, games)):
        return setting
    if not _YAML.search(body):
        _at_most(LARGEST_ROSTER, _PAGE[1] if looks_like_markdown(text[:10_000]) else _ROSTER[1], data)
        characters = read_roster(cells.from_text(text), games, split_commas)
        if characters is None and looks_like_markdown(text):
            _at_most(*_PAGE, data)
            return _page(text, game, name)
        return _found(characters)
    try:
        yaml, left_out = _unfenced(text)
        campaign = read_campaign(yaml, game)
        return replace(campaign, notices=(left_out, *campaign.notices)) if left_out else campaign
    except Malformed:
        # A roster's title can read like a line of YAML.
        if len(data) <= LARGEST_ROSTER and not _YAML.search(text.partition("\n")[2]):
            with suppress(Malformed):
                characters = read_roster(cells.from_text(text), games, split_commas)
                if characters and len(characters.used) > 2:
                    return characters
        raise


def _unfenced(text: str) -> tuple[str, Words | None]:
    """What is in a code fence, on the same lines; and a notice, if there is text around it."""
    before, *rest = _FENCE.split(text, 2)
    if not rest or _YAML.search(before):
        return text, None
    around = before + "".join(rest[1:])
    notice = _("Only what is in the first code fence was read.") if around.strip() else None
    return "\n" * before.count("\n") + rest[0], notice


def _text(data: bytes, decoder: Decoder) -> str:
    text = decoder.text(data)
    if not text.strip():
        raise Malformed(_("The file is empty."))
    return text


def _setting(text: str, games: Sequence[Game[Any]]) -> Pages | None:
    """What the file marks as secret is not the game's to read, and goes to the GM's part of its page."""
    document, parts = read_document(text), split(without_front_matter(text), _heads_a_secret)
    title = document.sheet.title if has_front_matter(text) else ""
    for game in games:
        if game.files.setting and (setting := game.files.setting.read(parts.public, title, document.private)):
            told = split(setting.text, partial(mentions_a_secret, title=setting.name))
            page = FiledPage(PageSheet(setting.name, gm_text=f"{parts.private}\n\n{told.private}".strip()))
            private = frozenset([setting.name] if document.private else [])
            setting = replace(setting, text=told.public.strip())
            return Pages(game, (page,), notices=setting.notices, setting=setting, private=private)
    return None


def _heads_a_secret(heading: str) -> bool:
    """A setting's headings are also the names of its things, one of which may be "The Hidden"."""
    return names_a_secret(heading) and not heading.casefold().startswith("the ")


def _page(text: str, game: Game[Any] | None, name: str = "") -> Pages:
    document = read_document(text, name.rpartition(".")[0])
    return replace(Folder({PurePosixPath(name): document}).read(), game=game)


def _found(characters: Characters | None) -> Characters:
    if characters is None:
        raise Malformed(
            _("No heading “Name” was found, as a roster needs; nor a line “game:”, as a campaign file needs.")
        )
    return characters


def _at_most(size: int, reason: Words, data: bytes) -> None:
    if len(data) > size:
        raise Malformed(reason)
