from atstake.kit.words import Words


class Refusal(Exception):
    """Something was not done, and nothing changed. The reason is fit to show to a player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason


class Malformed(Refusal):
    """The answer does not fit the question."""


class NotOffered(Refusal):
    """The move is not open to this seat now."""
