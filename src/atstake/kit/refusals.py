from atstake.kit.words import Series, Words, untranslated


class Refusal(Exception):
    """Something was not done, and nothing changed. The reason is safe to show to a player."""

    #: A subclass may give its usual one.
    reason: Words

    def __init__(self, reason: Words | None = None) -> None:
        self.reason = self.reason if reason is None else reason

    def __str__(self) -> str:
        return untranslated(self.reason)


class Malformed(Refusal, ValueError):
    """The input has the wrong type, size or form."""


class NotOffered(Refusal):
    """The move is not open to this seat now."""


class TooMany(Malformed, NotOffered):
    """A stated limit has been reached."""


class _Limit(Series):
    pass


def limit(reason: Words) -> Words:
    """Marks the reason why something is unavailable as a stated limit, and not a rule of the game."""
    return _Limit((reason,), "")


def refusal(unavailable: Words) -> NotOffered:
    return TooMany(unavailable) if isinstance(unavailable, _Limit) else NotOffered(unavailable)
