"""The journal as a document."""

from collections.abc import Iterable

from markdown_it import MarkdownIt

from atstake.host.journal import Passage
from atstake.host.voice import Voice
from atstake.kit import Words


def as_markdown(title: str, passages: Iterable[Passage], voice: Voice) -> str:
    return "\n\n".join([f"# {voice.markdown(title)}", *(_markdown(passage, voice) for passage in passages)]) + "\n"


def _markdown(passage: Passage, voice: Voice) -> str:
    def say(words: Words) -> str:
        return f"~~{voice.markdown(words)}~~" if passage.undone else voice.markdown(words)

    secret = f"*({voice.markdown(passage.secret)})* " if passage.secret else ""
    if passage.note:
        lines = _harmless(passage.note.text).splitlines()
        return "\n".join([f"> {secret}**{say(passage.writer)}**", ">", *(f"> {line}".rstrip() for line in lines)])
    line = passage.line
    if line.kind == "heading":
        return f"## {say(line.text)}"
    return "\n".join([secret + say(line.text), *(f"- {say(detail)}" for detail in line.details)])


def _harmless(note: str) -> str:
    """A note is Markdown already, but HTML or an image in one must stay text wherever the file is opened."""
    if "<" not in note and "![" not in note:
        return note
    kinds = {inner.type for token in MarkdownIt().parse(note) for inner in (token, *(token.children or ()))}
    if kinds.isdisjoint({"html_block", "html_inline"}) and "![" not in note:
        return note
    return note.replace("<", "&lt;").replace("![", "!&#91;")
