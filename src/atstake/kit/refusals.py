from atstake.kit.words import Words, untranslated


class Refusal(Exception):
    """Something was not done, and nothing changed. The reason is fit to show to a player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return untranslated(self.reason)


class Malformed(Refusal, ValueError):
    """The answer does not fit the question."""


class NotOffered(Refusal):
    """The move is not open to this seat now."""
