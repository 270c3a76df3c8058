"""The journal as a document."""

from collections.abc import Iterable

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
        # Notes are written in Markdown, but HTML in one must stay text wherever the file is opened.
        lines = passage.note.text.replace("<", "&lt;").splitlines()
        return "\n".join([f"> {secret}**{say(passage.writer)}**", ">", *(f"> {line}".rstrip() for line in lines)])
    line = passage.line
    if line.kind == "heading":
        return f"## {say(line.text)}"
    return "\n".join([secret + say(line.text), *(f"- {say(detail)}" for detail in line.details)])
