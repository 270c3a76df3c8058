from atstake.kit import Refusal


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
