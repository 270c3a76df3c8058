import sys

from atstake.host.voice import voice_for
from atstake.kit import Words


def say(words: Words) -> str:
    """Text that the terminal can print, whatever its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return voice_for().plain(words).encode(encoding, errors="replace").decode(encoding)
