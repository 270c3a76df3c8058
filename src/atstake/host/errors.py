from atstake.kit import Refusal, Words, _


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


class NoSuchTable(NotFound):
    reason = _("There is no such table here.")


class NoSuchSeat(NotFound):
    reason = _("There is no such seat at this table.")


class NotWritten(NotSaved):
    reason = _("That is not saved: the disk may be full, or the database busy or away.")


class Damaged(Unreadable):
    reason = _("This table’s record is damaged and cannot be opened.")
