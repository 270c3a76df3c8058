"""Making the family's members, and writing their sheets."""

from collections.abc import Iterator
from functools import lru_cache

from atstake.games.rookwood.events.assets import AssetWritten
from atstake.games.rookwood.events.curse import CurseWritten
from atstake.games.rookwood.events.members import DiceSet, MemberAdded, MemberDescribed, MemberOpened, MemberRemoved
from atstake.games.rookwood.events.relatives import DesireHidden, DesireRevealed, RelativePrepared, RelativeRevealed
from atstake.games.rookwood.model.assets import Asset
from atstake.games.rookwood.model.member import Curse, Description, HiddenRelative, KnownTo, Member, Status
from atstake.games.rookwood.model.skeleton import Skeleton
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait, TraitDice
from atstake.games.rookwood.moves.consequences import call_off_rescue, go_out, go_out_if_spent
from atstake.games.rookwood.moves.curse import curse_fields
from atstake.games.rookwood.moves.skeletons import skeleton_fields, write_skeleton
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    PRIVATE,
    PUBLIC,
    REMOVE,
    Answers,
    Audience,
    Field,
    Flag,
    Move,
    Number,
    Offer,
    Pick,
    Readers,
    Seat,
    Text,
    Turn,
    Words,
    _,
    ngettext,
    quoting,
    replace,
)

MOST_IN_A_TRAIT = 20
_HIDE_DESIRE = Flag("desire_hidden", _("Hide their Desire"))
_DESIRE_TOLD = _("Everyone will read their hidden Desire.")


def dice_fields(dice: TraitDice, most: TraitDice | None = None, hint: Words = "") -> Iterator[Number]:
    for trait in Trait:
        limit = max(MOST_IN_A_TRAIT, dice[trait]) if most is None else most[trait]
        yield Number(trait.value, wording.TRAITS[trait], 0, limit, dice[trait], hint if trait == Trait.WEIRD else "")


def dice_in(answers: Answers) -> TraitDice:
    return TraitDice(*map(answers.number, Trait))


def _split_hint(count: int) -> Words:
    return _("Split {count} dice as you like. A Trait may have none.", count=count)


def _description_fields(sheet: Description, desire: Readers | None = None) -> tuple[Field, ...]:
    return (
        Text("name", _("Name"), required=True, default=sheet.name),
        Text("adjective", _("One word for them"), default=sheet.adjective, hint=_("Brooding")),
        Text("role", _("Place in the family"), default=sheet.role, hint=_("second son")),
        Text("age", _("Age"), default=sheet.age),
        Text("desire", _("Desire: what they want most"), default=sheet.desire, readers=desire),
        Flag("by_marriage", _("Married in, so has no Curse"), default=not sheet.cursed),
    )


def _description_in(answers: Answers) -> Description:
    name, adjective, role, age, desire = map(answers.text, ("name", "adjective", "role", "age", "desire"))
    return Description(name, adjective, role, age, desire, cursed=not answers.flag("by_marriage"))


# A seat with no member is offered these at every change.
@lru_cache(maxsize=64)
def _new_member_fields(count: int, skeleton: tuple[Text, Pick | None, Text], seat_id: str) -> tuple[Field | None, ...]:
    (name, *description), (text, relative, bones) = _description_fields(Description("")), skeleton
    even, own = TraitDice((count + 2) // 3, (count + 1) // 3, count // 3), Readers(Audience(seats=(seat_id,)))
    return (
        name,
        *dice_fields(even, hint=_split_hint(count)),
        *description,
        *(replace(field, readers=PUBLIC.unless("curse_hidden", own)) for field in curse_fields(Curse())),
        Flag("curse_hidden", _("Hide the Curse from the other players")),
        Text("assets", _("Assets: possessions, skills or friends, one on each line"), long=True, most_lines=20),
        replace(text, name="skeleton", required=False, readers=own),
        relative,
        replace(bones, readers=own),
    )


def _write_the_rest(turn: Turn[Family], member: str) -> None:
    answers = turn.answers
    known_to = KnownTo.PLAYER if answers.flag("curse_hidden") else KnownTo.EVERYONE
    curse = Curse(answers.text("curse"), answers.text("gift"), known_to)
    if curse.text or curse.gift:
        turn.record(CurseWritten(member, curse), curse.known_to.audience(member))
    for name in answers.lines("assets"):
        turn.record(AssetWritten(Asset(turn.new_id(), member, name)), EVERYONE)
    if answers.text("skeleton") or answers.lines("bones"):
        write_skeleton(turn, Skeleton(turn.new_id(), member, "", hidden=True), answers.text("skeleton") or "?")


class AddMember(Move[Family], name="add_member"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        skeleton = skeleton_fields(family, Skeleton("", "", ""))
        yield self.offer(_("Add a family member"), *_new_member_fields(family.rules.starting_dice, skeleton, seat.id))

    def decide(self, turn: Turn[Family]) -> None:
        member = turn.new_id()
        turn.record(MemberAdded(member, _description_in(turn.answers), True, dice_in(turn.answers)), EVERYONE)
        _write_the_rest(turn, member)
        turn.made.append(member)


class AddRelative(Move[Family], name="add_relative"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        readers = PUBLIC.unless("hidden", GM_ONLY)
        yield self.offer(
            _("Add a relative whom nobody plays"),
            *_description_fields(Description(""), readers.unless("desire_hidden", GM_ONLY) if seat.is_gm else None),
            replace(_HIDE_DESIRE, default=True) if seat.is_gm else None,
            Flag("hidden", _("Hidden until you reveal them"), default=True) if seat.is_gm else None,
            readers=readers,
        )

    def decide(self, turn: Turn[Family]) -> None:
        relative = _relative_in(turn.answers, turn.new_id())
        if turn.answers.flag("hidden"):
            turn.record(RelativePrepared(relative), GM_ONLY)
        else:
            _bring_in(turn, relative, MemberAdded)


def _relative_in(answers: Answers, relative: str) -> HiddenRelative:
    return HiddenRelative(relative, _description_in(answers), answers.flag("desire_hidden"))


def _bring_in(turn: Turn[Family], relative: HiddenRelative, event: type[MemberAdded]) -> None:
    sheet = relative.description
    shown = replace(sheet, desire="") if relative.desire_hidden else sheet
    turn.record(event(relative.id, shown, False, TraitDice()), EVERYONE)
    if shown != sheet:
        turn.record(DesireHidden(relative.id, sheet.desire), GM_ONLY)


class EditHiddenRelative(Move[Family], name="edit_hidden_relative"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for relative in family.hidden_relatives.values():
            yield self.offer(
                _("Change {name}", name=wording.hidden(relative.description.name, True)),
                *_description_fields(relative.description),
                replace(_HIDE_DESIRE, default=relative.desire_hidden),
                REMOVE,
                on=relative.id,
                readers=PRIVATE,
            )

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(RelativePrepared(_relative_in(turn.answers, turn.subject[0]), turn.answers.flag("remove")), GM_ONLY)


class RevealRelative(Move[Family], name="reveal_relative"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for relative in family.hidden_relatives.values():
            warning = _("Everyone will read who they are, and their Desire.")
            if relative.desire_hidden:
                warning = _("Everyone will read who they are. Their Desire stays hidden.")
            yield self.offer(_("Reveal {name}", name=relative.description.name), on=relative.id, warning=warning)

    def decide(self, turn: Turn[Family]) -> None:
        _bring_in(turn, turn.state.hidden_relatives[turn.subject[0]], RelativeRevealed)


class RevealDesire(Move[Family], name="reveal_desire"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.members.values():
            if member.hidden_desire:
                warning = quoting(_DESIRE_TOLD, member.hidden_desire)
                yield self.offer(_("Reveal this Desire"), on=member.id, warning=warning)

    def decide(self, turn: Turn[Family]) -> None:
        _reveal_desire(turn, turn.subject[0])


def _reveal_desire(turn: Turn[Family], member: str) -> None:
    if desire := turn.state.members[member].hidden_desire:
        turn.record(DesireRevealed(member, desire), EVERYONE)


class DescribeMember(Move[Family], name="describe_member"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.played_by(seat):
            sheet, readers, hide = member.description, None, None
            # A hidden Desire comes out only by being revealed.
            if member.hidden_desire:
                sheet, readers = replace(sheet, desire=member.hidden_desire), PRIVATE
            elif seat.is_gm and not member.playable:
                readers = PUBLIC.unless("desire_hidden", GM_ONLY)
                hide = replace(_HIDE_DESIRE, default=not sheet.desire)
            yield self.offer(_("Who they are"), *_description_fields(sheet, readers), hide, on=member.id)

    def decide(self, turn: Turn[Family]) -> None:
        member, sheet = turn.state.members[turn.subject[0]], _description_in(turn.answers)
        if turn.seat.is_gm and (member.hidden_desire or turn.answers.flag("desire_hidden")):
            turn.record(DesireHidden(member.id, sheet.desire), GM_ONLY)
            sheet = replace(sheet, desire="")
        # A change to a hidden Desire alone must not reach the players.
        if sheet != member.description or not turn.events:
            turn.record(MemberDescribed(member.id, sheet), EVERYONE)


class SplitDice(Move[Family], name="split_dice"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.played_by(seat):
            yield self.offer(
                _("Split the dice"),
                *dice_fields(member.full, hint=_split_hint(family.rules.starting_dice)),
                on=member.id,
                unavailable=None if seat.is_gm else self._obstacle(family, member),
                warning=self._warning(member),
            )

    def _obstacle(self, family: Family, member: Member) -> Words | None:
        if member.spent or (member.full and (member.damage or member.dice_owed)):
            return _("While dice are spent or owed, only the Chronicler can split them anew.")
        if member.full and family.actions_by(member.id):
            return _("While an action is open, only the Chronicler can split the dice anew.")
        return None

    def _warning(self, member: Member) -> Words | None:
        if not (member.active and member.spent):
            return None
        return ngettext(
            "{n} die stays spent. With none left, {name} is out of action.",
            "{n} dice stay spent. With none left, {name} is out of action.",
            len(member.full) - len(member.dice),
            name=member.name,
        )

    def decide(self, turn: Turn[Family]) -> None:
        member, full = turn.state.members[turn.subject[0]], dice_in(turn.answers)
        # A new split restores nothing: as many dice stay spent, in their own colour where it still has any.
        dice = full if member.active else TraitDice()
        for trait in Trait:
            for _spent in range(member.full[trait] - member.dice[trait]):
                dice = dice.plus(trait if dice[trait] else next(iter(dice), trait), -1)
        turn.record(DiceSet(member.id, full, dice), EVERYONE)
        # A sheet that never had dice is only unfinished. One that is emptied has lost its last.
        if member.active and member.full and not full:
            go_out(turn, member.id, Status.OUT, "")
        else:
            go_out_if_spent(turn, member.id)


class OpenMember(Move[Family], name="open_member"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.played_by(seat):
            if not member.playable:
                yield self.offer(
                    _("Let a player take them"), on=member.id, warning=_DESIRE_TOLD if member.hidden_desire else None
                )

    def decide(self, turn: Turn[Family]) -> None:
        _reveal_desire(turn, turn.subject[0])
        turn.record(MemberOpened(turn.subject[0]), EVERYONE)


class RemoveMember(Move[Family], name="remove_member", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.played_by(seat):
            acting = family.actions_by(member.id)
            yield self.offer(
                _("Remove from the family"),
                on=member.id,
                unavailable=_("First settle or set aside their open actions.") if acting else None,
                warning=_("This takes {name} and their whole sheet off the table.", name=member.name),
            )

    def decide(self, turn: Turn[Family]) -> None:
        call_off_rescue(turn, turn.subject[0])
        turn.record(MemberRemoved(turn.subject[0]), EVERYONE)
