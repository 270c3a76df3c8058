"""A screen in one language, as plain data: what the JSON API and the Python library hand out."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Literal

from atstake import kit
from atstake.host.chronicle.passages import Passage, readers_of
from atstake.host.features.notebook.binding import typed_text
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.portraits import portraits_in
from atstake.host.features.safety import BOUNDARIES, Safety
from atstake.host.log.state import TableState
from atstake.host.prose.links import without_brackets
from atstake.host.screen.published_scene import Cue, Scene, publish_cues, publish_scene
from atstake.host.screen.screen import Screen as SeatScreen
from atstake.host.screen.step import going_on, step_of, subject_names
from atstake.host.translator import Translator


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    unavailable: str | None
    warning: str | None
    #: Whose it is, if its label does not say.
    about: str | None = None


@dataclass(frozen=True, slots=True)
class Field:
    """`min` and `max` bound a number's value, a pick's count or a text's length."""

    name: str
    kind: Literal["text", "number", "flag", "pick"]
    label: str
    required: bool
    default: str | int | bool | tuple[str, ...] | None
    min: int
    max: int
    options: tuple[Option, ...] = ()
    #: Who will read a text, if the other fields keep their defaults.
    readers: str | None = None
    hint: str | None = None
    #: Over HTTP, in place of a `default` that the screen has elsewhere: a JSON Pointer to it.
    default_at: str | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    key: str
    move: str
    label: str
    waiting: bool
    warning: str | None
    fields: tuple[Field, ...]
    #: What tells it from other offers of its move.
    about: str | None = None


@dataclass(frozen=True, slots=True)
class Unavailable:
    """A move that this seat would look for and cannot make now."""

    key: str
    move: str
    label: str
    reason: str


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    about: str
    player: str | None
    #: A picture's id.
    portrait: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    name: str
    is_gm: bool
    characters: tuple[str, ...]
    assistant: bool = False


@dataclass(frozen=True, slots=True)
class Lines:
    text: str
    details: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LogLine(Lines):
    #: Set for a note.
    writer: str | None
    secret: bool
    undone: bool
    #: The passage's, which it keeps when it is amended or undone.
    id: str
    #: The passage in someone's own words, which the book has in place of `text`.
    retelling: str | None
    left_out: bool


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    title: str
    kind: str
    text: str
    #: A picture's id.
    picture: str | None
    #: The id of the character whose notes these are.
    about: str | None
    #: Who may read it, if not everyone.
    readers: str | None
    #: Only the GM is given this.
    gm_text: str
    pinned: bool


@dataclass(frozen=True, slots=True)
class RecapLine:
    text: str
    secret: bool


@dataclass(frozen=True, slots=True)
class LastTime:
    recap: str
    found: tuple[RecapLine, ...]
    changed: tuple[RecapLine, ...]
    owed: tuple[RecapLine, ...]
    #: What the players added, each after their name.
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Screen:
    id: str
    name: str
    game: str
    seat: Seat
    characters: tuple[Character, ...]
    #: What is at stake now, and how each character stands, as sentences.
    situation: tuple[Lines, ...]
    waiting: tuple[str, ...]
    offers: tuple[Offer, ...]
    unavailable: tuple[Unavailable, ...]
    #: The latest passages of the chronicle, in the order that they happened.
    log: tuple[LogLine, ...]
    pages: tuple[Page, ...] = ()
    #: Set while a session is opening.
    last_time: LastTime | None = None
    seats: tuple[Seat, ...] = ()
    #: What is going on: the open rolls with their odds, and the scene.
    now: tuple[Lines, ...] = ()
    #: What the table waits for this seat to do.
    tasks: tuple[str, ...] = ()
    #: The keys of what this seat would look for now, among `offers` and `unavailable`.
    step: tuple[str, ...] = ()
    x_card: bool = False
    #: The Lines and Veils.
    boundaries: tuple[str, ...] = ()
    scene: Scene | None = None
    #: For the GM, what is waiting to be used, the most pressing first.
    cues: tuple[Cue, ...] = ()


def publish(screen: SeatScreen, translator: Translator) -> Screen:
    state, seat, say = screen.state, screen.seat, translator.plain
    return Screen(
        id=screen.table_id,
        name=say(screen.table_name),
        game=state.game.name,
        seat=_seat(state, seat, translator),
        characters=tuple(
            Character(
                role.id,
                say(role.name),
                say(role.about),
                say(holder.name) if (holder := state.holder(role.id)) else None,
                portraits_in(state).get(role.id) or None,
            )
            for role in state.roles.values()
        ),
        situation=_lines(state.game.describe(state.game_state), translator),
        waiting=tuple(say(wait.text) for wait in screen.waits),
        offers=publish_offers(screen.offers, state, translator),
        unavailable=tuple(
            Unavailable(offer.key, offer.move, say(offer.label), say(offer.unavailable))
            for offer in screen.offers
            if offer.unavailable
        ),
        log=tuple(log_line(passage, translator) for passage in reversed(screen.log)),
        pages=_pages(screen, translator),
        last_time=_last_time(screen, translator),
        seats=tuple(_seat(state, state.seat(each), translator) for each in state.people if state.is_seated(each)),
        now=_lines(going_on(screen), translator),
        tasks=tuple(map(say, screen.tasks)),
        step=tuple(offer.key for offer in step_of(screen)),
        x_card=Safety.of(state).x_card is not None,
        boundaries=tuple(
            say(kit.series([BOUNDARIES[each.kind], each.text], " · ")) for each in Safety.of(state).boundaries.values()
        ),
        scene=publish_scene(screen, translator),
        cues=publish_cues(screen, translator),
    )


def publish_offers(offers: Iterable[kit.Offer], state: TableState, translator: Translator) -> tuple[Offer, ...]:
    """Those that can be taken up now."""
    actions = state.game.chat.open_actions(state.game_state)
    names = {action.id: action.title for action in actions} | subject_names(state)
    return tuple(_offer(offer, names, state.game.gm_title, translator) for offer in offers if not offer.unavailable)


def _seat(state: TableState, seat: kit.Seat, translator: Translator) -> Seat:
    return Seat(seat.id, translator.plain(state.name_of(seat.id)), seat.is_gm, seat.characters, seat.assistant)


def _lines(lines: Iterable[kit.Line], translator: Translator) -> tuple[Lines, ...]:
    return tuple(Lines(translator.plain(line.text), tuple(map(translator.plain, line.details))) for line in lines)


def _last_time(screen: SeatScreen, translator: Translator) -> LastTime | None:
    if (last := screen.last_time) is None:
        return None
    found, changed, owed = (
        tuple(RecapLine(translator.plain(text), secret) for text, secret in lines) for lines in last.reckoning
    )
    lines = tuple(translator.plain(kit.series(line, ": ")) for line in last.lines)
    return LastTime(translator.plain(last.recap), found, changed, owed, lines)


def _pages(screen: SeatScreen, translator: Translator) -> tuple[Page, ...]:
    state, book = screen.state, Notebook.of(screen.state)
    pinned = book.pinned(screen.seat)
    return tuple(
        Page(
            id=page.id,
            title=translator.plain(page.title),
            kind=page.kind,
            text=translator.plain(typed_text(state, page.text)),
            picture=page.picture or None,
            about=page.about if page.about in state.roles else None,
            readers=_said(readers_of(state, book.audience(page.id)), translator),
            gm_text=translator.plain(typed_text(state, book.gm_parts.get(page.id, ""))),
            pinned=page in pinned,
        )
        for page in book.pages.values()
    )


def _offer(offer: kit.Offer, names: Mapping[str, kit.Words], gm: kit.Words, translator: Translator) -> Offer:
    fields = tuple(_field(offer, field, names, gm, translator) for field in offer.fields)
    warning = _said(offer.warning, translator)
    about = _said(kit.series(map(names.get, offer.subject), " · "), translator)
    return Offer(offer.key, offer.move, translator.plain(offer.label), offer.waiting, warning, fields, about)


def _said(words: kit.Words | None, translator: Translator) -> str | None:
    return translator.plain(words) if words else None


def _field(
    offer: kit.Offer, field: kit.Field, names: Mapping[str, kit.Words], gm: kit.Words, translator: Translator
) -> Field:
    name, label, hint = field.name, translator.plain(field.label), _said(field.hint, translator)
    match field:
        case kit.Text():
            default, least = translator.plain(field.default), int(field.required)
            readers = translator.plain(offer.readers_of(field, {}).words(gm))
            return Field(name, "text", label, field.required, default, least, field.limit, readers=readers, hint=hint)
        case kit.Number():
            return Field(name, "number", label, field.required, field.default, field.min, field.max, hint=hint)
        case kit.Flag():
            return Field(name, "flag", label, False, field.default, 0, 1, hint=hint)
        case kit.Pick():
            options = tuple(
                Option(
                    option.value,
                    translator.plain(option.label),
                    _said(option.unavailable, translator),
                    _said(option.warning, translator),
                    _whose(option, names, translator),
                )
                for option in field.options
            )
            return Field(name, "pick", label, field.required, field.default, field.min, field.max, options, hint=hint)


def _whose(option: kit.Option, names: Mapping[str, kit.Words], translator: Translator) -> str | None:
    about = _said(names.get(option.value), translator)
    return about if about and about not in translator.plain(option.label) else None


def log_line(passage: Passage, translator: Translator) -> LogLine:
    line, say, retold = passage.line, translator.plain, passage.retold
    retelling = say(without_brackets(retold.text, retold.links)) if retold else None
    rest = bool(passage.secret), passage.undone, passage.id, retelling, passage.left_out
    if passage.note:
        return LogLine(say(passage.note.text), (), say(passage.writer), *rest)
    shown = passage.page and without_brackets(passage.page.text, passage.links)
    return LogLine(say(line.text), tuple(map(say, (shown,) if shown else line.details)), None, *rest)


def as_data(title: str, game: str, passages: Iterable[Passage], translator: Translator) -> dict[str, object]:
    told = [
        {
            "at": passage.at,
            "kind": "note" if passage.note else "story" if passage.line.kind == "milestone" else passage.line.kind,
            **asdict(log_line(passage, translator)),
        }
        for passage in passages
    ]
    return {"name": title, "game": game, "passages": told}
