"""Writing Skeletons and their Bones."""

from collections.abc import Iterator
from functools import partial

from atstake.games.rookwood.events.skeletons import SkeletonRemoved, SkeletonRevealed, SkeletonWritten
from atstake.games.rookwood.model.skeleton import Bone, Skeleton
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.moves.curse import unconfirmed
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    PUBLIC,
    REMOVE,
    Flag,
    Move,
    Offer,
    Option,
    Pick,
    Seat,
    Text,
    Turn,
    Words,
    _,
    closest,
    holders_of,
    quoting,
    replace,
)

#: Two Bones may differ only after their first few words.
_closest = partial(closest, compared=150)


def relatives_of(family: Family, member: str) -> tuple[Option, ...]:
    return tuple(Option(other.id, other.name) for other in family.members.values() if other.id != member)


def skeleton_fields(family: Family, skeleton: Skeleton) -> tuple[Text, Pick | None, Text]:
    relatives = relatives_of(family, skeleton.member)
    relative = tuple(option.value for option in relatives if option.value == skeleton.relative)
    bones = "\n".join(bone.text for bone in skeleton.bones)
    return (
        Text("text", _("Skeleton: a secret, a mistake or a grudge"), required=True, default=skeleton.text),
        Pick("relative", _("Between them and"), relatives, 0, 1, relative) if relatives else None,
        Text("bones", _("Bones: what a relative might do to stir it up, one on each line"), default=bones, long=True),
    )


def _known_bones(bones: tuple[Bone, ...], lines: tuple[str, ...]) -> dict[str, Bone]:
    """The existing Bones, by their text. A reworded Bone keeps its count if the two texts match each other best."""
    known = {bone.text: bone for bone in bones}
    gone, new = [text for text in known if text not in lines], [line for line in lines if line not in known]
    for text in gone:
        if known[text].times and (line := _closest(text, new)) and _closest(line, gone) == text:
            known[line] = replace(known[text], text=line)
    return known


def write_skeleton(turn: Turn[Family], skeleton: Skeleton, text: str) -> None:
    answers, lines = turn.answers, turn.answers.lines("bones")
    known = _known_bones(skeleton.bones, lines)
    bones = tuple(known.get(line) or Bone(turn.new_id(), line) for line in lines)
    skeleton = replace(skeleton, text=text, relative=answers.pick("relative") or None, bones=bones)
    turn.record(SkeletonWritten(skeleton), skeleton.audience)


def _claimed(family: Family, skeleton: Skeleton) -> Words | None:
    """Why a Skeleton cannot change now: a waiting claim depends on its Bones and on whether it is hidden."""
    waiting = any(claim.skeleton == skeleton.id for claim in family.claims.values())
    return _("A claim on this Skeleton is before the Chronicler.") if waiting else None


def _own(family: Family, seat: Seat) -> Iterator[Skeleton]:
    return (skeleton for skeleton in family.skeletons.values() if seat.plays(skeleton.member))


class AddSkeleton(Move[Family], name="add_skeleton"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in family.played_by(seat):
            yield self.offer(
                _("Add a Skeleton"),
                *skeleton_fields(family, Skeleton("", member.id, "")),
                Flag("hidden", _("Hidden from the other players"), default=True),
                on=member.id,
                unavailable=unconfirmed(seat, member),
                readers=PUBLIC.unless("hidden", holders_of(member.id)),
            )

    def decide(self, turn: Turn[Family]) -> None:
        skeleton = Skeleton(turn.new_id(), turn.subject[0], "", hidden=turn.answers.flag("hidden"))
        write_skeleton(turn, skeleton, turn.answers.text("text"))


class EditSkeleton(Move[Family], name="edit_skeleton"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for skeleton in _own(family, seat):
            yield self.offer(
                wording.hidden(_("Change this Skeleton"), skeleton.hidden and seat.is_gm),
                *skeleton_fields(family, skeleton),
                REMOVE,
                on=skeleton.id,
                unavailable=_claimed(family, skeleton),
                readers=skeleton.audience,
            )

    def decide(self, turn: Turn[Family]) -> None:
        skeleton = turn.state.skeletons[turn.subject[0]]
        if turn.answers.flag("remove"):
            turn.record(SkeletonRemoved(skeleton.id, skeleton.member), skeleton.audience)
        else:
            write_skeleton(turn, skeleton, turn.answers.text("text"))


class RevealSkeleton(Move[Family], name="reveal_skeleton"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for skeleton in _own(family, seat):
            if skeleton.hidden:
                warning: Words = _("Everyone at the table will read it, and its Bones.")
                if skeleton.burial:
                    warning = _("Everyone at the table will read it, its Bones, and how it ended.")
                warning = quoting(warning, skeleton.text)
                yield self.offer(
                    _("Reveal this Skeleton"), on=skeleton.id, warning=warning, unavailable=_claimed(family, skeleton)
                )

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(SkeletonRevealed(replace(turn.state.skeletons[turn.subject[0]], hidden=False)), EVERYONE)
