"""Writing Powers and their Attributes."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.games.beyond import wording
from atstake.games.beyond.events.powers import AttributeRemoved, PowerTransformed, PowerWritten
from atstake.games.beyond.moves.consequences import flag_traits_of, reword_attribute
from atstake.games.beyond.moves.writing import add_power, reveal_power
from atstake.games.beyond.portrait import Attribute, Form, Power
from atstake.games.beyond.world import World
from atstake.kit import Answers, Flag, Move, Offer, Pick, Seat, Text, Turn, _, options

ATTRIBUTES = Text("attributes", _("Attributes, one on each line. Four is usual"), hint=_("Keeps no secret"), long=True)
REMOVE = Flag("remove", _("Remove it for good"))


def form_field(default: Form | None = None) -> Pick:
    hint = _("It reaches less far, guards in another way, gains an exception, or is said of something else.")
    return Pick("form", _("The form of the change"), options(wording.FORMS), 0, 1, (default,) if default else (), hint)


def form_in(answers: Answers) -> Form | None:
    return Form(answers.pick("form")) if answers.pick("form") else None


def power_fields(power: Power) -> tuple[Text, ...]:
    return (
        Text("name", _("The Power’s name"), required=True, default=power.name),
        Text("horizon", _("Horizon"), default=power.horizon, hint=_("Death, the Divine, Dreams, Time, or your own")),
        Text(
            "manner",
            _("Its manner: how its successes come about"),
            default=power.manner,
            hint=_("Something always burns"),
        ),
    )


def power_in(answers: Answers, power: Power) -> Power:
    return replace(power, name=answers.text("name"), horizon=answers.text("horizon"), manner=answers.text("manner"))


class AddPower(Move[World], name="add_power"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        hidden = Flag("hidden", _("Unknown to the players for now")) if seat.is_gm else None
        yield self.offer(_("Add a Power"), *power_fields(Power("", "")), ATTRIBUTES, hidden)

    def decide(self, turn: Turn[World]) -> None:
        power = power_in(turn.answers, Power(turn.new_id(), "", hidden=turn.answers.flag("hidden")))
        add_power(turn, power, turn.answers.lines("attributes"))


class EditPower(Move[World], name="edit_power"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for power in world.powers.values() if seat.is_gm else ():
            notes = Text(
                "notes", _("Notes: its domain, its origin, any sign of decline"), default=power.notes, long=True
            )
            yield self.offer(_("Change {name}", name=power.name), *power_fields(power), notes, on=power.id)

    def decide(self, turn: Turn[World]) -> None:
        power = replace(power_in(turn.answers, turn.state.powers[turn.subject[0]]), notes=turn.answers.text("notes"))
        turn.record(PowerWritten(power), turn.state.power_audience(power.id))


class RevealPower(Move[World], name="reveal_power"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        if hidden := options((power.id, power.name) for power in world.powers.values() if power.hidden):
            yield self.offer(_("Reveal a Power"), Pick("power", _("Power"), hidden))

    def decide(self, turn: Turn[World]) -> None:
        reveal_power(turn, turn.answers.pick("power"))


class AddAttribute(Move[World], name="add_attribute"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for power in world.powers if seat.is_gm else ():
            yield self.offer(_("Add an Attribute"), Text("text", _("Attribute"), required=True), on=power)

    def decide(self, turn: Turn[World]) -> None:
        attribute = Attribute(turn.new_id(), turn.subject[0], turn.answers.text("text"))
        turn.record(PowerTransformed(attribute), turn.state.power_audience(attribute.power))


class EditAttribute(Move[World], name="edit_attribute"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for attribute in world.attributes.values() if seat.is_gm else ():
            text = Text(
                "text", _("Attribute: a change here transforms the Power"), required=True, default=attribute.text
            )
            yield self.offer(_("Change {name}", name=attribute.text), text, form_field(), REMOVE, on=attribute.id)

    def decide(self, turn: Turn[World]) -> None:
        attribute = turn.state.attributes[turn.subject[0]]
        if turn.answers.flag("remove"):
            turn.record(AttributeRemoved(attribute), turn.state.power_audience(attribute.power))
            flag_traits_of(turn, attribute)
        else:
            reword_attribute(turn, attribute, turn.answers.text("text"), form_in(turn.answers))
