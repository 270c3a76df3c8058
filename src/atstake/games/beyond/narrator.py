"""The longer passages: a verdict, and how things stand."""

from collections.abc import Iterator

from atstake.games.beyond.model.portrait import Fate, KnownTo
from atstake.games.beyond.model.resolution import Bet, Resolution, Side, Verdict
from atstake.games.beyond.model.scoring import Prism
from atstake.games.beyond.model.state import World
from atstake.games.beyond.odds import forecasts
from atstake.games.beyond.text import outcomes, presence_wording, wording
from atstake.kit import (
    TAP_FACES,
    Line,
    OpenAction,
    Petal,
    Pick,
    Role,
    RollPart,
    Seal,
    SealLook,
    Shortcut,
    Thread,
    Wait,
    Words,
    _,
    options,
    series,
)

_LOOKS: dict[str, SealLook] = {"": "", "dead": "gone", "power": "golden"}
_PETALS: dict[Fate, Petal] = {"ceded": "gilded", "lost": "fallen"}


def heading(world: World, resolution: Resolution) -> Words:
    question = wording.question(resolution)
    if name := world.name_of(resolution.character):
        return _("{name}: *{question}*", name=name, question=question)
    return _("*{question}*", question=question)


def judged(world: World, resolution: Resolution, verdict: Verdict) -> Line:
    frame, winner = resolution.frame, verdict.winner
    details = [
        _("Intention: {intention}", intention=frame.intention) if frame.intention and frame.focus else None,
        *(_side(resolution, side, verdict) for side in Side),
        wording.BOTH_BONDS if resolution.both_commit_bonds else None,
        *(
            _("The GM on “{bet}”: {ruling}", bet=wording.bet(bet), ruling=bet.ruling)
            for bet in resolution.bets.values()
            if bet.ruling
        ),
        _("Own dice, tapped in.") if resolution.typed else None,
    ]
    outcome = series([wording.score(verdict), wording.outcome(resolution, winner) if winner else None], ": ")
    told = _("{question} — {outcome}.", question=heading(world, resolution), outcome=outcome)
    dice = tuple(filter(None, details))
    part = RollPart(resolution.id, (*dice, wording.score(verdict)), outcomes.story(world, resolution, verdict))
    return Line(told, dice, odds=forecasts.taken_at(resolution), roll=part)


def _standing(world: World, resolution: Resolution) -> Line:
    if resolution.verdict:
        return judged(world, resolution, resolution.verdict)
    return Line(heading(world, resolution), tuple(_side(resolution, side, None) for side in Side))


def _side(resolution: Resolution, side: Side, verdict: Verdict | None) -> Words:
    bets = series((_bet(resolution, bet, verdict) for bet in resolution.bets_on(side)), "; ")
    return _("For “{outcome}”: {bets}", outcome=wording.outcome(resolution, side), bets=bets or _("no Bets"))


def _bet(resolution: Resolution, bet: Bet, verdict: Verdict | None) -> Words:
    prism = resolution.prism(bet)
    how = wording.PRISMS[prism]
    if verdict and resolution.recovering and prism == Prism.BECOMING:
        dice = (series(map(str, die), " ↻ ") for die in resolution.dice_shown(bet))
        how = series([how, series(dice, " + ")])
    elif verdict:
        how = series([how, series(map(str, resolution.chains[bet.id].faces), " → ")], " ")
    origin = series([wording.ORIGINS[bet.origin], _("prism set by the GM") if bet.prism else None])
    how = _("certain") if prism == Prism.POWER else how
    named = _("a Bet") if verdict and not (bet.text or bet.pushing) else wording.bet(bet)
    return _("{bet} ({origin}, {how})", bet=named, origin=origin, how=how)


def roles(world: World) -> Iterator[Role]:
    for character in world.characters.values():
        gone = wording.GONE.get(character.gone)
        petals = tuple(_PETALS[fate] for fate in world.fates.get(character.id, ()))
        seal = Seal(petals=petals, look=_LOOKS[character.gone])
        yield Role(character.id, world.name_of(character.id), character.about, character.playable, gone, seal)


_CLOSING = Wait(_("Waiting for the GM to close the Bets"), task=_("Close the Bets when all is said"))


def waits(world: World) -> Iterator[Wait]:
    for resolution in world.resolutions.values():
        yield _wait_on(world, resolution)
        # Whoever states an Intention may mean to bet nothing, so the GM is not kept waiting for them.
        if resolution.awaits_first_bet and not resolution.asked:
            yield _CLOSING
    for presence in world.presences.values():
        name, power = world.name_of(presence.character), world.name_of(presence.power)
        private_to = "" if presence.public else presence.character
        if presence.is_agents_move:
            text = _("Waiting for {name} to answer {power}", name=name, power=power)
            yield Wait(text, presence.character, task=_("Answer {power}", power=power), private_to=private_to)
        else:
            text = _("Waiting for the GM to voice {power}", power=power)
            yield Wait(text, task=_("Voice {power}", power=power), private_to=private_to)
    for request in world.open_requests:
        name = world.name_of(request.character)
        text = _("Waiting for the GM to rule on the Bond of {name}", name=name)
        yield Wait(text, task=_("Rule on the Bond of {name}", name=name))
    for crossroads in world.crossroads.values():
        name = world.name_of(crossroads.id)
        if crossroads.carried:
            text = _("Waiting for {name} to choose what they become", name=name)
            yield Wait(text, crossroads.id, task=_("Choose what you become"))
        else:
            text = _("Waiting for the GM to say what becomes of {name}", name=name)
            yield Wait(text, task=_("Say what becomes of {name}", name=name))


def _wait_on(world: World, resolution: Resolution) -> Wait:
    if resolution.awaits_first_bet:
        text = _("Waiting for {name} to bet", name=world.name_of(resolution.character))
        return Wait(text, resolution.character, task=_("Place your Bets"))
    if resolution.stage == "bets":
        return _CLOSING
    if resolution.stage == "verdict":
        return Wait(
            _("Waiting for the table to tell what happens"), by_post=resolution.character, task=_("Tell what happens")
        )
    name = world.name_of(resolution.character) or _("the GM")
    if resolution.stage == "roll":
        return Wait(_("Waiting for {name} to roll", name=name), resolution.character, task=_("Make the roll"))
    if resolution.next_bet(Side.FOR):
        return Wait(
            _("Waiting for {name} to tap in the faces", name=name), resolution.character, task=_("Tap in the faces")
        )
    return Wait(_("Waiting for the other side’s faces"), task=_("Tap in the other side’s faces"))


def open_actions(world: World) -> Iterator[OpenAction]:
    for resolution in world.resolutions.values():
        told, wait = _standing(world, resolution), _wait_on(world, resolution)
        odds = forecasts.forecast(resolution) if resolution.bets and not resolution.chains else None
        yield OpenAction(resolution.id, told.text, told.details, wait, _shortcuts(resolution), odds)


def _shortcuts(resolution: Resolution) -> tuple[Shortcut, ...]:
    if resolution.stage == "bets":
        bets = options((bet.id, wording.bet(bet)) for bet in resolution.bets.values())
        return (
            Shortcut("bet_trait", _("Bet a trait")),
            Shortcut("add_bet", _("Add a Bet")),
            *([Shortcut("strike_bet", _("Strike a Bet"), Pick("bet", _("Bet"), bets))] if bets else []),
            Shortcut("close_bets", _("Close the Bets")),
        )
    if resolution.stage == "roll":
        return (Shortcut("roll", _("Roll")),)
    if resolution.verdict is None:
        return (TAP_FACES,)
    pushing = [] if resolution.verdict.winner else [Shortcut("push_on", _("Push on"))]
    return (*pushing, Shortcut("conclude", _("Tell what happens")))


def subject_names(world: World) -> Iterator[tuple[str, Words]]:
    yield from world.power_names.items()
    yield from (
        (each.id, series([world.name_of(each.power), each.text], " · ")) for each in world.power_secrets.values()
    )
    yield from ((each.id, each.name) for each in world.anchors.values())
    yield from ((each.id, each.name) for each in world.situations.values())
    yield from ((each.id, world.name_of(each.power)) for each in world.attributes.values())
    yield from ((each.id, world.name_of(each.character)) for each in world.traits.values())
    yield from ((each.id, wording.PARTS[each.part]) for each in world.pieces.values())
    yield from ((each.id, presence_wording.title(world, each)) for each in world.presences.values())
    yield from ((each.id, wording.request(world, each)) for each in world.open_requests)
    for bond in world.bonds.values():
        yield bond.id, series([world.name_of(bond.character), world.name_of(bond.power)], " · ")
    for entry in world.ledger.values():
        yield entry.id, series([world.name_of(entry.character), wording.entry(entry)], " · ")
    for resolution in world.resolutions.values():
        yield from ((each.id, wording.bet(each)) for each in resolution.bets.values())


def presences(world: World) -> Iterator[Line]:
    for presence in world.presences.values():
        beats = tuple(presence_wording.beat(world, presence, beat) for beat in presence.beats)
        yield Line(presence_wording.title(world, presence), beats)


def describe(world: World) -> Iterator[Line]:
    yield from (_standing(world, resolution) for resolution in world.resolutions.values())
    yield from presences(world)
    for power in world.powers.values():
        hidden = (series([_("Hidden Attribute"), each.text], ": ") for each in world.secrets_of(power.id, "attribute"))
        yield Line(world.name_of(power.id), (*(each.text for each in world.attributes_of(power.id)), *hidden))
    for character in world.characters.values():
        traits = (
            _("{side}: {trait}", side=wording.ORIGINS[world.origin_of(trait)], trait=trait.text)
            for trait in world.traits_of(character.id)
        )
        entries = map(wording.entry, world.entries_of(character.id))
        yield Line(world.name_of(character.id), (wording.standing(world, character.id), *traits, *entries))
    for situation in world.situations.values():
        pieces = (
            series([series([wording.PARTS[piece.part], piece.text], ": "), wording.revealed(world, piece)], " · ")
            for piece in world.pieces_of(situation.id)
        )
        yield Line(series([situation.name, _("put away") if situation.put_away else None], " · "), tuple(pieces))


def characters_in(world: World, thing: str) -> tuple[str, ...]:
    if presence := world.presences.get(thing):
        return presence.character, presence.power
    return world.resolutions[thing].characters if thing in world.resolutions else ()


def loose_ends(world: World) -> Iterator[Words]:
    yield from (series([world.name_of(entry.character), wording.entry(entry)], ". ") for entry in world.ledger.values())
    yield from (_("If nobody steps in: {vector}", vector=vector.text) for _situation, vector in world.pending_vectors())
    yield from (wait.text for wait in waits(world))


def secrets(world: World) -> Iterator[tuple[str, Words]]:
    for character in world.characters:
        if world.nature_of(character).known_to != KnownTo.EVERYONE:
            yield character, wording.standing(world, character)
    for bond in world.bonds.values():
        if bond.known_to != KnownTo.EVERYONE:
            yield bond.character, series([_("Bond · {power}", power=world.name_of(bond.power)), bond.nature], ": ")
    hidden = (entry for entry in world.ledger.values() if entry.known_to != KnownTo.EVERYONE)
    yield from ((entry.character, wording.entry(entry)) for entry in hidden)
    yield from ((secret.power, secret.text) for secret in world.power_secrets.values())


def threads(world: World) -> Iterator[Thread]:
    yield from (Thread(world.name_of(trait.character), trait.text) for trait in world.traits.values())
    for entry in world.ledger.values():
        if text := entry.text or entry.over:
            yield Thread(world.name_of(entry.character), text, is_debt=True)
    yield from (Thread(situation.name, vector.text, is_debt=True) for situation, vector in world.pending_vectors())
