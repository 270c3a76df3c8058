"""Lines, passages and odds in Discord's Markdown."""

import re
from collections.abc import Iterable

from atstake.bot import limits
from atstake.host.journal import Passage
from atstake.host.voice import Voice
from atstake.kit import Forecast, OpenAction, Words, _, percent

_BAR = 20
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")


def say(voice: Voice, words: Words) -> str:
    return unmentioning(voice.markdown(words))


def unmentioning(text: str) -> str:
    """No message of ours lets its text ping. This keeps it from looking as if it did."""
    return _MENTION.sub("@\u200b", text)


def titled(voice: Voice, title: Words, details: Iterable[Words] = ()) -> str:
    return "\n".join([f"**{say(voice, voice.plain(title))}**", *(f"- {say(voice, detail)}" for detail in details)])


def action(voice: Voice, shown: OpenAction, with_odds: bool) -> str:
    chances = [say(voice, each) for each in shown.odds.sentences] if shown.odds and with_odds else []
    return "\n".join([titled(voice, shown.title, shown.lines), *chances, f"-# {say(voice, shown.wait.text)}"])


def odds(voice: Voice, forecast: Forecast) -> str:
    bars = (
        f"`{'█' * round(_BAR * share.chance):·<{_BAR}}` {say(voice, percent(share.chance))} {say(voice, share.label)}"
        for share in forecast.shares
    )
    return "\n".join([*bars, *(say(voice, sentence) for sentence in forecast.sentences)])


def passage(voice: Voice, told: Passage) -> str:
    readers = [f"-# {say(voice, told.secret)}"] if told.secret else []
    if told.note:
        writer = [titled(voice, told.writer)] if told.writer else []
        return "\n".join([*readers, *writer, unmentioning(told.note.text)])
    lead, details = say(voice, told.line.text), [say(voice, detail) for detail in told.line.details]
    if told.undone:
        # A stroke does not carry over from one message to the next.
        struck = (f"~~{piece.strip()}~~" for line in (lead, *details) for piece in limits.split(line, 900))
        return "\n".join([*readers, "-# " + say(voice, _("Undone")), *struck])
    mark = {"heading": "## ", "subheading": "### "}.get(told.line.kind, "")
    return "\n".join([*readers, mark + lead, *(f"- {detail}" for detail in details)])
