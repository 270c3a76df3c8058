"""A whole feature, in one module and its templates: the GM sets the weather, and it counts the moves made under it."""

from atstake.host.feature import Feature, public
from atstake.host.log.state import FeatureState, TableEvent
from atstake.host.page_parts import Part
from atstake.kit import EVERYONE, Line, Move, Text, TouchesNothing, Untold


class Weather(FeatureState):
    sky: str = ""
    moves: int = 0


class WeatherSet(TouchesNothing, TableEvent, stored_as="table.weather_set"):
    sky: str

    def apply(self, state):
        return Weather.changed(state, sky=self.sky, moves=0)

    def tell(self, state):
        return Line(self.sky)


class WeatherHeld(TouchesNothing, Untold, TableEvent, stored_as="table.weather_held"):
    def apply(self, state):
        return Weather.changed(state, moves=Weather.of(state).moves + 1)


class SetWeather(Move, name="set_weather", gm_only=True):
    def offers(self, state, seat):
        yield self.offer("Set the weather", Text("sky", "Sky", required=True))

    def decide(self, turn):
        turn.record(WeatherSet(turn.answers.text("sky")), EVERYONE)


def weather(view):
    return vars(Weather.of(view.state)) | {"change": view.offers.get("set_weather")}


FEATURE = Feature(
    __name__,
    begin=lambda beginning: [WeatherSet("Fair")],
    after_move=lambda made, events: events + public(WeatherHeld()) if made.offer.move == "note" else events,
    parts=(Part(weather, "story", 40),),
    menu="menu/weather.html",
    package=__name__,
    template_globals={"Weather": Weather},
)
