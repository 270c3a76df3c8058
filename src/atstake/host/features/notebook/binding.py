"""A link as it is stored: the keys of what it leads to, and its words. The name in `[[Name|words]]` is not kept.

A key is an id. If nothing has the name yet, the key is a digest of it, and matches the first thing given that name.
A reader who knows none of a link's keys is given its words alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property

from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.log.state import TableState
from atstake.host.prose.links import LINK, Link, Target, Typed, without_brackets, words_of
from atstake.kit import name_key, stamp

#: No text may hold this control character, so nobody can type a bound link.
_MARK = "\x02"
_BOUND = re.compile(rf"\[\[([^\[\]\n{_MARK}]*){_MARK}([^\[\]\n]*)\]\]")
_ESCAPED_OR_TYPED = re.compile(rf"\\.|{_BOUND.pattern}|(?P<link>{LINK.pattern})")


class Directory:
    """All that one reader's links can lead to."""

    def __init__(self, state: TableState) -> None:
        self._stories, self._roles = state.game.chronicle.other_stories(state.game_state), state.roles
        self._book = Notebook.of(state)

    @classmethod
    def of(cls, state: TableState) -> "Directory":
        return state.derived(cls)

    @cached_property
    def by_id(self) -> dict[str, Target]:
        """Of two with one name, a link leads to the later."""
        targets = (
            *(Target("story", key, name) for key, name in self._stories.items()),
            *(Target("character", role.id, role.name) for role in self._roles.values()),
            *(Target("page", page.id, page.title, page.writer) for page in self._book.pages.values()),
        )
        return {target.id: target for target in targets}

    @cached_property
    def by_name(self) -> Mapping[str, Sequence[Target]]:
        found = defaultdict[str, list[Target]](list)
        for target in self.by_id.values():
            found[name_key(target.name)].append(target)
        return dict(found)

    @cached_property
    def _by_digest(self) -> dict[str, Target]:
        renamed = ((name, self.by_id.get(key)) for name, ids in self._book.former_names.items() for key in ids)
        present = ((name, target) for name, targets in self.by_name.items() for target in reversed(targets))
        found: dict[str, Target] = {}
        for name, target in (*renamed, *present):
            if target:
                found.setdefault(stamp(name, target.owner), target)
        return found

    def typed(self, text: str) -> str:
        """A stored text as this reader would type it now."""
        return _BOUND.sub(self._typed, text)

    def links(self, text: str) -> tuple[Link, ...]:
        """The links of `typed(text)` that lead somewhere."""
        found = []
        for bound in _BOUND.finditer(text):
            if target := self._target(bound):
                typed = self._typed(bound)[2:-2]
                found.append(Link(typed, words_of(typed) if Typed.read(typed).bar else _reading(bound, target), target))
        return tuple(dict.fromkeys(found))

    def bound_in(self, text: str) -> dict[str, str]:
        """Each link of a stored text, by how this reader would type it."""
        return {self._typed(bound): bound[0] for bound in _BOUND.finditer(text)}

    def settled(self, text: str) -> str:
        """Replaces each digest that has a target with its id, since a new reader may not know former names."""

        def settle(bound: re.Match[str]) -> str:
            target = self._target(bound)
            return _bound([target.id], bound[2]) if target and target.id not in bound[1].split() else bound[0]

        return _BOUND.sub(settle, text)

    def _target(self, bound: re.Match[str]) -> Target | None:
        known = (self.by_id.get(key) or self._by_digest.get(key) for key in bound[1].split())
        return next(filter(None, known), None)

    def _typed(self, bound: re.Match[str]) -> str:
        target, (name, bar, words) = self._target(bound), Typed.read(bound[2])
        if target and name_key(target.name) not in _names(name):
            name = _linkable(target.name)
        elif not target and (wanted := self._book.wanted.get(bound[1].partition(" ")[0])):
            name = name or wanted
        elif not target:
            return words or name
        return f"[[{name}{bar}{words}]]"


class Binder:
    """Binds the links that one person has typed."""

    def __init__(self, by_name: Mapping[str, Sequence[Target]], owner: str) -> None:
        self._by_name, self._owner = by_name, owner
        #: The names that nothing bears yet, by their links' first key.
        self.wanted: dict[str, str] = {}

    def bind(self, text: str, kept: Mapping[str, str]) -> str:
        """`kept` maps typed links to the bound links that they must stay as."""
        return _ESCAPED_OR_TYPED.sub(
            lambda found: kept.get(found[0]) or self._link(found[0][2:-2]) if found["link"] else found[0], text
        )

    def finds(self, typed: str) -> bool:
        return bool(self._ids(Typed.read(typed).name))

    def _link(self, typed: str) -> str:
        name, bar, words = Typed.read(typed)
        if not name.strip():
            return f"[[{typed}]]"
        return _bound(self._ids(name) or self._digests(name), bar + words if words.strip() else name)

    def _ids(self, name: str) -> list[str]:
        """Every target of this name, so that a secret one changes nothing for others. Other players' are a fallback."""
        named = next(filter(None, map(self._by_name.get, _names(name))), [])
        own = [target for target in named if target.owner in (self._owner, "")]
        return [target.id for target in reversed(own or named)]

    def _digests(self, name: str) -> list[str]:
        keys = [stamp(each, owner) for each in _names(name) for owner in dict.fromkeys((self._owner, ""))]
        self.wanted[keys[0]] = name
        return keys


def typed_text(state: TableState, stored: str) -> str:
    return Directory.of(state).typed(stored)


def links_in(state: TableState, stored: str) -> tuple[Link, ...]:
    return Directory.of(state).links(stored)


def first_words(state: TableState, stored: str) -> str:
    """Enough of a text to know it by, on one line."""
    words = " ".join(without_brackets(typed_text(state, stored))[:400].split())
    return words if len(words) <= 120 else f"{words[:120]}…"


def page_texts(state: TableState, page: Page) -> tuple[str, str]:
    """A page's text and its GM's part, as this reader would type them."""
    return typed_text(state, page.text), typed_text(state, Notebook.of(state).gm_parts.get(page.id, ""))


def as_written(text: str) -> str:
    """A stored or a typed text, with each link as the words that its writer gave it."""
    return without_brackets(_BOUND.sub(r"[[\2]]", text))


def is_one_of(name_keys: Set[str], name: str) -> bool:
    """Whether a link to this name would lead to something with one of these."""
    return not name_keys.isdisjoint(_names(name))


def _bound(keys: Iterable[str], words: str) -> str:
    return f"[[{' '.join(keys)}{_MARK}{words}]]"


def _names(name: str) -> list[str]:
    """`Name#Heading` is how other notebooks link to a part of a page."""
    return list(dict.fromkeys(map(name_key, (name, name.partition("#")[0]))))


def _reading(bound: re.Match[str], target: Target) -> str:
    """A link with no words of its own reads as it was typed, until its target has another name."""
    return bound[2].strip() if name_key(bound[2]) == name_key(target.name) else target.name


def _linkable(name: str) -> str:
    """Without the signs that would end a link."""
    return name.translate(str.maketrans("[]|", "()/"))
