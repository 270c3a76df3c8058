"""The step that every game has for real dice: their faces are tapped in, one at a time."""

from abc import abstractmethod

from atstake.kit.dice import FACE, Dice, typed
from atstake.kit.events import S
from atstake.kit.game import Shortcut
from atstake.kit.moves import Move, Turn
from atstake.kit.offers import Offer
from atstake.kit.words import Words, _

TAP_FACES = Shortcut("face", _("Tap in the faces"))


class FaceMove(Move[S]):
    """The move `face`. A game says which die is next, in `offers`, and what a face does, in `place`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__(name=TAP_FACES.move)

    def ask(self, label: Words, *, on: str | tuple[str, ...], waiting: bool, stamp: str, read: int = 0) -> Offer:
        """`stamp` names the throw, and `read` counts its faces so far.

        So each die has a key of its own, and a page can tell the next one's by counting.
        """
        return self.offer(label, FACE, on=on, waiting=waiting, stamp=f"{stamp}-{read}")

    @abstractmethod
    def place(self, turn: Turn[S], dice: Dice, /) -> None:
        """Record the one face that `dice` holds."""

    def decide(self, turn: Turn[S], /) -> None:
        self.place(turn, typed(turn.answers.number(FACE.name)))
