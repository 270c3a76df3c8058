"""A forecast as bars in the terminal."""

from collections.abc import Iterator

from atstake.cli.words import say
from atstake.kit import Forecast, _, percent

_WIDTH = 40
_LONGEST_FRACTION = 24


def chart(forecast: Forecast | None) -> Iterator[str]:
    if forecast is None:
        return
    full, striped = ("█", "▒") if say("█▒") == "█▒" else ("#", "/")
    labels = [say(share.label) for share in forecast.shares]
    for label, share in zip(labels, forecast.shares, strict=True):
        length, costly = round(_WIDTH * share.chance), round(_WIDTH * share.costly)
        bar = striped * costly + full * (length - costly)
        exact = str(share.chance) if len(str(share.chance)) <= _LONGEST_FRACTION else ""
        yield f"{label:<{max(map(len, labels))}}  {say(percent(share.chance)):>8}  {bar:<{_WIDTH}}  {exact}".rstrip()
    if forecast.cost:
        yield say(_("{stripes} is the part that comes with a cost: {cost}", stripes=striped, cost=forecast.cost))
    yield ""
    yield from map(say, forecast.sentences)
