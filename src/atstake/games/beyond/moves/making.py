"""Making an Agent."""

from collections.abc import Iterator

from atstake.games.beyond import campaign
from atstake.games.beyond.world import World
from atstake.kit import Move, Offer, Seat, Text, Turn, _


class MakeAgent(Move[World], name="make_agent"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        yield self.offer(
            _("Make an Agent"),
            Text("name", _("Name"), required=True),
            Text("power", _("Which Power?"), required=True),
            Text("bond", _("What Bond?")),
            Text("bond_traits", _("Bond traits, one on each line"), long=True),
            Text("anchor", _("Which Anchor?"), required=True),
            Text("anchor_traits", _("Anchor traits, one on each line"), long=True),
        )

    def decide(self, turn: Turn[World]) -> None:
        text = turn.answers.text
        bond_traits = tuple(campaign.BondTrait(line) for line in turn.answers.lines("bond_traits"))
        sheet = campaign.Portrait(
            text("name"),
            bonds=(campaign.BondSheet(text("power"), text("bond"), bond_traits),),
            anchors=(campaign.AnchorSheet(text("anchor"), turn.answers.lines("anchor_traits")),),
        )
        turn.made.append(campaign.write_portrait(turn, sheet, playable=True))
