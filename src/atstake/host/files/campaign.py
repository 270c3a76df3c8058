"""The campaign that a table starts from, as a file that a person can write."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from importlib.resources import files
from typing import Any, cast

from atstake.host.features.notebook.linking import with_links
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.notes import NoteWritten
from atstake.host.features.safety import MOST_BOUNDARIES, Boundary, BoundaryDrawn, Safety
from atstake.host.features.scenes.present import starting
from atstake.host.files.composing import Entries, at_line, compose
from atstake.host.files.limits import LARGEST_NOTEBOOK, MOST_EVENTS, TOO_MANY_EVENTS
from atstake.host.files.markdown import in_parts
from atstake.host.files.pages import FiledPage, PageSheet, filed_pages, page_events
from atstake.host.files.scenes import SceneSheet, filed_scenes, scene_events, sheets_of
from atstake.host.files.values import Located, Reader, dumped, plain
from atstake.host.games import installed_games
from atstake.host.log.state import TableState
from atstake.host.store import Picture
from atstake.host.translator import Translator, translator_for
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    Answers,
    Audience,
    Event,
    Game,
    Malformed,
    Misfit,
    Names,
    Prose,
    ScopedEvent,
    Seat,
    Turn,
    Words,
    _,
    holders_of,
    named,
    typed,
)
from atstake.kit.fields import LINE_LIMIT

LARGEST_CAMPAIGN = 10 * 2**20
LARGEST_WITH_PAGES = LARGEST_CAMPAIGN + LARGEST_NOTEBOOK
_MOST_NOTICES = 50


@dataclass(frozen=True, slots=True)
class OpeningNote:
    text: Prose
    secret: bool = False
    #: The names of the characters whose players may read it.
    to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Header:
    """The fields that every game's file has."""

    game: str = ""
    name: str = ""
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    notes: tuple[OpeningNote, ...] = ()
    pages: tuple[PageSheet, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    game: Game[Any]
    name: str
    #: An instance of the game's own `campaign` class. None if there are only pages.
    content: Any
    notes: tuple[OpeningNote, ...] = ()
    notices: tuple[Words, ...] = ()
    pages: tuple[FiledPage, ...] = ()
    pictures: tuple[Picture, ...] = ()
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    scenes: tuple[SceneSheet, ...] = ()

    def with_notices_noted(self, translator: Translator) -> "Campaign":
        """For a table that is made with no preview: the GM reads the notices in a note."""
        text = "\n\n".join(map(translator.plain, self.notices))
        return replace(self, notes=(*self.notes, OpeningNote(text, secret=True))) if text else self


class _LimitedTurn(Turn[Any]):
    def record(self, event: Event[Any], audience: Audience) -> None:
        # A short file can ask for much: a secret is told again to each character who shares it.
        if len(self.events) >= MOST_EVENTS:
            raise Malformed(TOO_MANY_EVENTS)
        super().record(event, audience)


# Parsing an example's YAML would be most of the work of making each table.
_compose_once = cache(compose)


def example(game: Game[Any], language: str = "en") -> Campaign:
    """In English, if the game has none in that language."""
    found = {file.name: file for file in (files(game.package) / "evening").iterdir()}
    file = found.get(f"example.{language}.yaml", found["example.yaml"])
    return _campaign(dict(_compose_once(file.read_text(encoding="utf-8"))), game)


def read_campaign(text: str, expected: Game[Any] | None) -> Campaign:
    return _campaign(compose(text), expected)


def _campaign(entries: Entries, expected: Game[Any] | None) -> Campaign:
    reader, common = Reader(), tuple(field.name for field in fields(_Header))
    header = reader.record(_Header, {name: entries.pop(name) for name in common if name in entries}, 1)
    games = {
        name: each for each in installed_games().values() for name in (each.name, translator_for().plain(each.title))
    }
    try:
        game = named(header.game, games, "game") if header.game else expected
    except Misfit as misfit:
        raise _with_line(misfit) from None
    if game is None:
        raise at_line(1, _("Say which game this is for, such as “game: rookwood”."))
    if expected and game is not expected:
        raise at_line(header.game.line, _("This file is for {game}, not {other}.", game=game.name, other=expected.name))
    listed = entries.pop("scenes", None)
    scenes = reader.value(cast(Any, tuple)[sheets_of(game.name)[0], ...], listed[1], "scenes") if listed else ()
    content = reader.record(game.files.campaign, entries, 1, (*common, "scenes"))
    pages = tuple(map(FiledPage, header.pages))
    notices = tuple(dict.fromkeys(reader.notices))[:_MOST_NOTICES]
    return Campaign(game, header.name, content, header.notes, notices, pages, (), header.lines, header.veils, scenes)


def written(name: str, state: TableState) -> str:
    lines, veils = (
        tuple(it.text for it in Safety.of(state).boundaries.values() if it.kind == kind) for kind in ("line", "veil")
    )
    filed = zip(Notebook.of(state).pages, filed_pages(state, state.seat(state.gm)), strict=True)
    by_page, scenes = filed_scenes(state), list[SceneSheet]()
    # Renaming what a text links to can take that text past a page's length. So can joining a scene's two texts.
    pages = [part for key, page in filed if key not in by_page for part in in_parts(page.sheet)]
    for scene in by_page.values():
        first, *rest = in_parts(PageSheet(scene.title, text=scene.text, gm_text=scene.gm_text))
        scenes.append(replace(scene, text=first.text, gm_text=first.gm_text))
        pages += rest
    header = plain(_Header(state.game.name, name, lines, veils))
    text = dumped(
        header | plain(state.game.files.save(state.game_state)) | ({"scenes": plain(tuple(scenes))} if scenes else {})
    )
    _check_it_would_be_read(text)
    return text + dumped(plain(_Header(pages=tuple(pages)))) if pages else text


def _check_it_would_be_read(text: str) -> None:
    """A game sets no limit to its cast, as the notebook does to its pages."""
    too_large = Malformed(_("This table holds more than a campaign file may. Take a backup."))
    if len(text.encode()) > LARGEST_CAMPAIGN:
        raise too_large
    try:
        compose(text)
    except Malformed:
        raise too_large from None


def empty_table(game: Game[Any]) -> TableState:
    return TableState(game, game.first_state)


def set_up(campaign: Campaign, state: TableState, gm: Seat, new_id: Callable[[], str]) -> list[ScopedEvent]:
    """The events that add a campaign to a table in this state. An unknown name raises `Malformed`."""
    game, turn = campaign.game, _LimitedTurn(state.game_state, gm, (), Answers((), {}), typed(), new_id)
    try:
        if campaign.content is not None:
            game.files.set_up(campaign.content, turn)
        turn.events += _boundaries(campaign, new_id)
        turn.events += page_events(campaign.pages, replace(state, game_state=turn.state), new_id)
        turn.events += scene_events(campaign.scenes, state.after(each.event for each in turn.events), new_id)
        characters = Names({role.name: role.id for role in game.roles(turn.state)})
        for note in campaign.notes:
            readers = GM_ONLY if note.secret else EVERYONE
            if note.to:
                readers = holders_of(*(characters.find(name, "to") for name in note.to))
            turn.events.append(ScopedEvent(NoteWritten(new_id(), gm.id, note.text, readers), readers))
    except Misfit as misfit:
        raise _with_line(misfit) from None
    events = with_links(state, gm, turn.events)
    if present := next((scene for scene in campaign.scenes if scene.present), None):
        opening = Turn(turn.state, gm, (), Answers((), {}), typed(), new_id)
        game.scenes.open_on(opening, present.title)
        events += opening.events
        events += starting(replace(state.after(each.event for each in events), gm=gm.id), present.title, new_id)
    return events


def _boundaries(campaign: Campaign, new_id: Callable[[], str]) -> Iterator[ScopedEvent]:
    drawn = [Boundary(new_id(), "line", text) for text in campaign.lines]
    drawn += [Boundary(new_id(), "veil", text) for text in campaign.veils]
    for count, boundary in enumerate(drawn, 1):
        if count > MOST_BOUNDARIES:
            raise Misfit(boundary.text, _("A table keeps at most {most} Lines and Veils.", most=MOST_BOUNDARIES))
        if len(boundary.text) > LINE_LIMIT:
            field = f"{boundary.kind}s"
            raise Misfit(boundary.text, _("“{field}” takes at most {limit} characters.", field=field, limit=LINE_LIMIT))
        yield ScopedEvent(BoundaryDrawn(boundary), EVERYONE)


def _with_line(misfit: Misfit) -> Malformed:
    return at_line(misfit.value.line, misfit.reason) if isinstance(misfit.value, Located) else Malformed(misfit.reason)
