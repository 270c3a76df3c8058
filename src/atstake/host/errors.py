from atstake.kit import Refusal, Words


class NotFound(Refusal):
    """There is no such table, seat or game."""


class NoKey(Refusal):
    """The caller has no key that opens this."""


class Forbidden(Refusal):
    """The caller's key is good, but not for this."""


class NotSaved(Refusal):
    """The database could not be reached or written. The same request may be sent again."""


class Unreadable(Refusal):
    """What is stored cannot be opened by this version."""


class TooOften(Refusal):
    """The same request may be sent again after so many seconds."""

    def __init__(self, reason: Words, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds
