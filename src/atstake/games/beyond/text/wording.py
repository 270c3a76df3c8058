"""The game's things in words, for pages, offers and the chronicle alike."""

from collections import Counter
from collections.abc import Iterator

from atstake.games.beyond.model.ledger import Entry, Owed
from atstake.games.beyond.model.portrait import Form, Kind, KnownTo, Request, Trait
from atstake.games.beyond.model.resolution import Bet, Resolution, Side, Verdict, Zoom
from atstake.games.beyond.model.scoring import Chain, Origin, Prism, Result
from atstake.games.beyond.model.situation import Part, Piece
from atstake.games.beyond.model.state import World
from atstake.kit import Words, _, listed, ngettext, series

ORIGINS: dict[str, Words] = {
    Origin.BOND: _("Bond"),
    Origin.ANCHOR: _("Anchor"),
    Origin.LIVING: _("living"),
    Origin.INERT: _("inert"),
}
EXAMPLES = {Origin.LIVING: _("people, beasts"), Origin.INERT: _("things, places")}
PRISMS: dict[str, Words] = {Prism.POWER: _("Power"), Prism.NEUTRAL: _("Neutral"), Prism.BECOMING: _("Becoming")}
ZOOMS: dict[str, Words] = {Zoom.ACT: _("one act"), Zoom.SEQUENCE: _("one scene"), Zoom.BROAD: _("something wider")}
RESULTS: dict[str, Words] = {
    Result.DOMINATED_VICTORY: _("Dominated victory"),
    Result.VICTORY: _("Victory"),
    Result.TIE: _("Tie"),
    Result.DEFEAT: _("Defeat"),
    Result.DOMINATED_DEFEAT: _("Dominated defeat"),
}
PRISM_RULES: dict[str, Words] = {
    Prism.POWER: _("*Power*: an unopposed Bond Bet is one Success, with no die."),
    Prism.NEUTRAL: _("*Neutral*: an even face is one Success, and a 6 is nothing more."),
    Prism.BECOMING: _("*Becoming*: an even face is one Success, and each 6 adds a die."),
}
SIXES = {
    False: _("At this table, a Becoming 6 adds a die."),
    True: _("At this table, a Becoming 6 rerolls one of that actor’s odd dice, and adds a die once none is left."),
}
AMPLIFIED: dict[str, Words] = {"exploit": _("An Exploit: yes, and more."), "fiasco": _("A Fiasco: no, and worse.")}
UNTITLED_CHAPTER = _("A new chapter")
BOTH_BONDS = _("Both sides commit a Bond, so no Bond Bet is certain: each rolls a Neutral die.")
_UNNAMED: dict[str, Words] = {
    Origin.BOND: _("Through the Bond"),
    Origin.ANCHOR: _("Through an Anchor"),
    Origin.LIVING: _("Something living"),
    Origin.INERT: _("Something inert"),
}
KINDS: dict[str, Words] = {
    Kind.HUMAN: _("Human"),
    Kind.AGENT: _("Agent"),
    Kind.AVATAR: _("Avatar"),
    Kind.FORMER_AGENT: _("Former Agent"),
}
GONE: dict[str, Words] = {"dead": _("They are dead"), "power": _("Became a Power")}
KNOWN_TO: dict[str, Words] = {
    KnownTo.EVERYONE: _("Everyone"),
    KnownTo.PLAYER: _("Only their player and the GM"),
    KnownTo.GM: _("Only the GM"),
}
FORMS: dict[str, Words] = {
    Form.NARROW: _("Narrower reach"),
    Form.MANNER: _("Another manner"),
    Form.CONDITION: _("An exception"),
    Form.SUBJECT: _("Another subject"),
}
PARTS: dict[str, Words] = {
    Part.NOW: _("True now"),
    Part.NOVELTY: _("Novelty"),
    Part.VECTOR: _("Vector"),
    Part.FORCE: _("Force"),
    Part.PRESSURE: _("Pressure"),
    Part.PROMISE: _("Promise"),
}
COURSES: dict[str, Words] = {"pending": _("pending"), "came_about": _("came about"), "averted": _("averted")}
CARRIED: dict[str, Words] = {
    "vector": _("carried by the world: its Vector came about"),
    "institution": _("carried by the world: a human Force made it an institution"),
}
OWED: dict[str, Words] = {
    Owed.HARM: _("Pain or a mark"),
    Owed.DEBT: _("A debt to the Power"),
    Owed.FORFEIT: _("A Bond trait at stake in the next Presence"),
    Owed.CONSEQUENCE: _("A consequence to come"),
    Owed.LIE: _("A lie that holds"),
    Owed.LIE_SEEN: _("A lie that the Power saw through"),
    Owed.MISSION: _("A mission"),
    Owed.CONSTRAINT: _("A constraint"),
    Owed.LIABILITY: _("Liable until the world catches up"),
    Owed.WITNESSES: _("Noticed"),
}


def question(resolution: Resolution) -> Words:
    unwritten = _("A question") if resolution.asked else _("An Intention")
    return resolution.frame.focus or resolution.frame.intention or unwritten


def outcome(resolution: Resolution, side: Side) -> Words:
    if side == Side.FOR:
        return resolution.frame.outcome_for or _("It succeeds")
    return resolution.frame.outcome_against or _("It fails")


def outcomes(resolution: Resolution) -> dict[str, Words]:
    return {Side.FOR: outcome(resolution, Side.FOR), Side.AGAINST: outcome(resolution, Side.AGAINST)}


def bet(which: Bet) -> Words:
    return which.text or (_("Pushing on") if which.pushing else _UNNAMED[which.origin])


def successes(count: int) -> Words:
    return ngettext("{n} Success", "{n} Successes", count) if count else _("no Success")


def strength(resolution: Resolution, side: Side) -> Words:
    certain, *rolled = resolution.strengths[side == Side.AGAINST]
    dice = sum(rolled)
    parts = [ngettext("{n} certain", "{n} certain", certain) if certain else None]
    return series([*parts, ngettext("{n} die", "{n} dice", dice) if dice else None]) or _("no Bets")


def chain(which: Chain, scored: int) -> Words:
    faces = series(map(str, which.faces), " → ") or _("certain")
    return _("{prism}, {faces}: {successes}", prism=PRISMS[which.prism], faces=faces, successes=successes(scored))


def standing(world: World, character: str) -> Words:
    kind, gone = world.nature_of(character).kind, world.characters[character].gone
    if gone == "power":
        return GONE[gone]
    powers = [world.name_of(bond.power) for bond in world.bonds_of(character)]
    told = _("{kind} of {powers}", kind=KINDS[kind], powers=listed(powers)) if powers else KINDS[kind]
    return series([told, _("dead") if gone else None])


def trait_notes(world: World, trait: Trait) -> Words:
    """What a portrait says under a trait. It tells of a Power only if the reader knows of the Bond with it."""
    bonds = world.bonds_of(trait.character)
    attributes = {each.id: each for bond in bonds for each in world.attributes_of(bond.power)}
    source = attributes.get(trait.attribute or "")
    contradicted = [attributes[each].text for each in trait.contradicts if each in attributes]
    overrides = world.times(trait.id)
    notes = [
        _("from *{attribute}*", attribute=source.text) if source else None,
        _("from the Bond itself") if not source and trait.under in world.bonds else None,
        _("its Attribute has changed: look it over") if trait.to_review else None,
        {"something": _("forbids"), "lying": _("forbids lying")}.get(trait.forbids),
        ngettext("overridden once", "overridden {n} times", overrides) if overrides else None,
        _("contradicts *{attributes}*", attributes=listed(contradicted)) if contradicted else None,
        _("stays once its Bet is rolled") if trait.unused else None,
        _("tolerated") if trait.tolerated else None,
        _("interests the Power") if trait.interests and bonds else None,
        *(_("once *{text}* ({side})", text=was.text, side=ORIGINS[was.side]) for was in reversed(trait.history)),
    ]
    return series(notes, " · ")


def entry(which: Entry) -> Words:
    kind = _("{kind}, over *{over}*", kind=OWED[which.kind], over=which.over) if which.over else OWED[which.kind]
    return series([kind, which.text], ": ")


def piece_notes(world: World, piece: Piece) -> Words:
    owner = world.powers.get(piece.owner or "")
    notes = [
        COURSES[piece.course] if piece.part == Part.VECTOR else None,
        (_("human") if piece.human else _("not human")) if piece.part == Part.FORCE else None,
        CARRIED.get(piece.carried, _("not yet carried by the world")) if piece.part == Part.NOVELTY else None,
        _("belongs to {power}", power=world.name_of(owner.id)) if owner else None,
        revealed(world, piece),
    ]
    return series(notes, " · ")


def revealed(world: World, piece: Piece) -> Words | None:
    if not piece.revealed:
        return None
    return _("revealed") if world.is_known(piece) else _("reworded: the players have the old words")


def request(world: World, which: Request) -> Words:
    name, old = world.name_of(which.character), world.traits.get(which.trait.id if which.trait else "")
    if which.trait is None:
        return _("{name} asks for the Bond to become: *{text}*", name=name, text=which.text)
    if old:
        return _("{name} asks for *{was}* to become *{text}*", name=name, was=old.text, text=which.text)
    return _("{name} asks for a Bond trait: *{text}*", name=name, text=which.text)


def why(result: Result) -> Words:
    if result == Result.TIE:
        return _("Neither outcome prevails.")
    if result in (Result.VICTORY, Result.DEFEAT):
        return _("More Successes prevail.")
    return _("A lead of two or more, and over double the other side’s score.")


def score(verdict: Verdict) -> Words:
    ours, theirs = verdict.total_for, verdict.total_against
    return _("{result}, {ours} to {theirs}", result=RESULTS[verdict.result], ours=ours, theirs=theirs)


def total(resolution: Resolution, side: Side) -> Words:
    """A side's Successes, running while its dice are tapped in."""
    if resolution.verdict:
        return successes(resolution.verdict.total(side))
    count = successes(sum(resolution.chains[each.id].successes for each in resolution.bets_on(side)))
    return _("{successes} so far", successes=count) if resolution.next_bet(side) else count


def bet_notes(world: World, resolution: Resolution, which: Bet) -> list[Words]:
    """Only what is out of the ordinary: that it is someone else's, and the GM's word on it."""
    whose = world.name_of(which.character) if which.character != resolution.character or which.hinders else None
    by_hand = _("{prism}, set by the GM", prism=PRISMS[which.prism]) if which.prism else None
    return [note for note in (whose, by_hand, which.ruling) if note]


def price_of_bonds(world: World, resolution: Resolution) -> Iterator[Words]:
    """Before the roll, says that each Power will have its way. After it, says whether it did or was only noticed."""
    prevailed = resolution.bonds_that_prevailed
    if resolution.verdict and resolution.bond_bets and not prevailed:
        yield _("Whoever was there noticed the Bond.")
    for power in dict.fromkeys(map(world.power_behind, prevailed if resolution.chains else resolution.bond_bets)):
        name = world.name_of(power.id) if power else _("A Power")
        does = _("{power} does it in its own manner.", power=name)
        told = does if prevailed else _("{power} will do it in its own manner.", power=name)
        yield series([told, power.manner if power else None], " ")


def owed(world: World, character: str) -> Words:
    """What hangs over a character, in a line."""
    kinds = Counter(each.kind for each in world.entries_of(character))
    return series((OWED[kind] if n == 1 else series([OWED[kind], f"×{n}"], " ") for kind, n in kinds.items()), " · ")
