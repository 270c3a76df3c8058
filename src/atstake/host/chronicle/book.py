"""The chronicle as a book. Every format is drawn from this one model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from atstake.host.chronicle.paragraphs import Paragraph, Place, paragraphs_of
from atstake.host.chronicle.passages import Passage, readers_of
from atstake.host.features.notebook.binding import links_in, typed_text
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.odds import shows_odds
from atstake.host.features.portraits import portraits_in
from atstake.host.features.scenes.present import present_scene
from atstake.host.log.state import TableState
from atstake.kit import GM_ONLY, Audience, Words, _, series

_APPENDIX: dict[Place, Words] = {
    "set-up": _("Set-up and table business"),
    "corrections": _("Corrections"),
    "preparation": _("Preparation"),
    "notebook": _("The rest of the notebook"),
}


@dataclass(frozen=True, slots=True)
class Selection:
    #: A chapter's number.
    session: int | None = None
    #: The id of a character, or of anything else with a story.
    about: str = ""
    wanted: Callable[[Paragraph], bool] | None = None
    #: Without the dice it is the story alone, which has no set-up, corrections or unshown pages either.
    dice: bool = True

    def keeps(self, paragraph: Paragraph) -> bool:
        if not self.dice and paragraph.place in ("set-up", "corrections"):
            return False
        return (not self.about or self.about in paragraph.about) and (not self.wanted or self.wanted(paragraph))


WHOLE = Selection()


class CastMember(NamedTuple):
    name: str
    about: Words
    played_by: Words | None
    #: A picture's id.
    portrait: str | None


class Cover(NamedTuple):
    """The backdrop that is on the stage."""

    game: str
    light: str
    backdrop: str


@dataclass(slots=True)
class Chapter:
    """A session, or a part of the appendix."""

    id: str
    title: Words
    paragraphs: list[Paragraph] = field(default_factory=list)

    @property
    def at(self) -> str:
        """When its play began. Its heading and recap may be from the evening before."""
        return next((each.at for each in self.paragraphs if each.kind != "recap"), "")


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    #: The session or the story, if it is taken alone.
    subtitle: Words
    cover: Cover | None
    game: Words
    credit: Words
    edition: Words
    #: Whether it is the GM's edition.
    spoils: bool
    has_secrets: bool
    #: The times of its first and last paragraphs.
    span: tuple[str, ...]
    cast: list[CastMember]
    chapters: list[Chapter]
    appendix: list[Chapter]
    #: No edition prints these. The GM's page lists them, to be put back.
    left_out: list[Paragraph]
    #: What can be taken alone: titles by number, and names by id.
    sessions: dict[int, Words]
    stories: dict[str, str]


def book_of(
    title: str, passages: Sequence[Passage], state: TableState, reader: str | None, selection: Selection
) -> Book:
    """`passages` and `state` are the reader's own. With no reader, it is the players' edition."""
    game, notebook, spoils = state.game, Notebook.of(state), reader == state.gm or state.is_helper(reader or "")
    paragraphs = paragraphs_of(passages, shows_odds(state, reader))
    left_out = [each for each in paragraphs if each.left_out]
    paragraphs = [each for each in paragraphs if not each.left_out]
    if not selection.dice:
        paragraphs = [replace(each, dice=[], stakes=()) for each in paragraphs]
    sessions = _sessions(paragraphs, game.chronicle.first_heading)
    chapters, appendix = [], {place: Chapter(place, name) for place, name in _APPENDIX.items()}
    for number, session in sessions.items():
        if session.title == game.chronicle.untitled:
            session.title = _("Chapter {n}", n=number)
        if selection.session in (None, number):
            chapter = Chapter(f"session-{number}", session.title, _story(session.paragraphs, selection))
            if chapter.paragraphs or (number and not (selection.about or selection.wanted)):
                chapters.append(chapter)
            for each in session.paragraphs:
                if each.place != "story" and selection.keeps(each):
                    appendix[each.place].paragraphs.append(each)
    span = [each.at for part in chapters or appendix.values() for each in part.paragraphs]
    if selection.session is None and selection.dice:
        appendix["notebook"].paragraphs = list(filter(selection.keeps, _unshown_pages(passages, state)))
        appendix["preparation"].paragraphs += filter(selection.keeps, _gm_parts(state))
    _give_pages_once([*chapters, *appendix.values()])

    stories = {role.id: role.name for role in state.roles.values()} | {**game.chronicle.other_stories(state.game_state)}
    titles = {number: each.title for number, each in sessions.items() if number}
    whose = _("The story of {name}", name=stories[selection.about]) if selection.about in stories else None
    edition: Words = _("The players’ edition, with no secrets")
    has_secrets = any(passage.secret for passage in passages) or not all(map(notebook.is_public, notebook.pages))
    if spoils:
        edition = _("The {gm}’s edition. It spoils every secret.", gm=game.gm_title)
    elif reader and has_secrets:
        edition = own_edition(state.name_of(reader))
    scene = present_scene(state)
    return Book(
        title=title,
        subtitle=series([whose, titles.get(selection.session or 0)], " · "),
        cover=Cover(game.name, "night" if scene.night else "day", scene.backdrop) if scene.backdrop else None,
        game=game.title,
        credit=game.credit,
        edition=edition,
        spoils=spoils,
        has_secrets=has_secrets,
        span=tuple(span[:1] + span[-1:]),
        cast=_cast(state, selection.about),
        chapters=chapters,
        appendix=[part for part in appendix.values() if part.paragraphs],
        left_out=left_out,
        sessions=titles,
        stories=stories,
    )


def own_edition(name: Words) -> Words:
    return _("The edition for {name}, with the secrets that they know", name=name)


def _sessions(paragraphs: list[Paragraph], first_heading: Words) -> dict[int, Chapter]:
    """Numbered alike in every edition. What precedes the first heading is 1 if it has public story, or else 0."""
    sessions = [Chapter("", "")]
    for paragraph in paragraphs:
        if paragraph.kind == "heading":
            sessions.append(Chapter("", paragraph.text))
        else:
            sessions[-1].paragraphs.append(paragraph)
    was_played = any(each.place == "story" and not each.secret for each in sessions[0].paragraphs)
    sessions[0].title = first_heading if was_played else _("The beginning")
    return dict(enumerate(sessions, start=int(was_played)))


def _story(paragraphs: list[Paragraph], selection: Selection) -> list[Paragraph]:
    """The recap comes first. A selection keeps the title of each scene that it has anything from."""
    kept, scene = list[Paragraph](), list[Paragraph]()
    for each in (paragraph for paragraph in paragraphs if paragraph.place == "story"):
        if selection.keeps(each):
            kept += [each] if each.kind == "subheading" else [*scene, each]
            scene = []
        elif each.kind == "subheading":
            scene = [each]
    return sorted(kept, key=lambda paragraph: paragraph.kind != "recap")


def _unshown_pages(passages: Sequence[Passage], state: TableState) -> Iterator[Paragraph]:
    notebook, shown = Notebook.of(state), {passage.page.id for passage in passages if passage.page}
    for page in notebook.pages.values():
        if page.id not in shown:
            paragraph = _on_a_page(state, page, page.text, "notebook", notebook.audience(page.id))
            yield replace(paragraph, page=page.id, picture=page.picture)


def _gm_parts(state: TableState) -> Iterator[Paragraph]:
    for page in Notebook.of(state).pages.values():
        if text := Notebook.of(state).gm_parts.get(page.id):
            yield _on_a_page(state, page, text, "preparation", GM_ONLY)


def _on_a_page(state: TableState, page: Page, text: str, place: Place, audience: Audience) -> Paragraph:
    title, about = _("*{text}*", text=page.title), frozenset((page.id, page.about))
    prose, links = typed_text(state, text), links_in(state, text)
    return Paragraph("page", place, "", title, readers_of(state, audience), about, prose=prose, links=links)


def _give_pages_once(parts: list[Chapter]) -> None:
    """A page that is shown again is only named, and a picture appears once, so a book is no larger than its table."""
    pages, pictures = set[str](), set[str]()
    for paragraph in (each for part in parts for each in part.paragraphs if each.page):
        if paragraph.page in pages:
            paragraph.text, paragraph.prose = _("{page} is shown again.", page=paragraph.text), ""
        if paragraph.picture in pictures:
            paragraph.picture = ""
        pages.add(paragraph.page)
        pictures.add(paragraph.picture)


def _cast(state: TableState, about: str) -> list[CastMember]:
    """The players' characters first."""
    cast = []
    for role in state.roles.values():
        if about in ("", role.id):
            player = state.holder(role.id)
            played_by = _("played by {player}", player=state.name_of(player.id)) if player else None
            cast.append(CastMember(role.name, role.about, played_by, portraits_in(state).get(role.id)))
    return sorted(cast, key=lambda member: not member.played_by)
