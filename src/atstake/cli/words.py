import re
import sys

from atstake.host.voice import voice_for
from atstake.kit import Words


def say(words: Words) -> str:
    """One line that the terminal can print, and will not take for a command, whatever its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    text = re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", voice_for().plain(words))
    return text.encode(encoding, errors="replace").decode(encoding)
