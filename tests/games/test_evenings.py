"""Each game's example is a whole evening."""

import re
from dataclasses import asdict

import pytest

from atstake.host.features.scenes.desk import scene_at_hand
from atstake.host.features.scenes.plans import Plans
from atstake.host.files.campaign import example
from atstake.host.games import game_named
from atstake.host.prose.links import LINK, Typed, words_of
from atstake.host.translator import LANGUAGES
from tests.support.playing import Evening, offer, screen, state

each_game = pytest.mark.parametrize("game", ["rookwood", "beyond"])
each_language = pytest.mark.parametrize("language", LANGUAGES)
#: The place of The Night Ferry's Presence among its scenes.
PRESENCE = 5


class Run(Evening):
    """The GM does what the desk says. `pick` is which roll, and which lead, to take where there are several."""

    def __init__(self, players, pick):
        super().__init__(self.game, example=True, whole=True)
        self.seats = {name: self.seat(f"Player {n}", name) for n, name in enumerate(self.characters[-players:])}
        self.pick, self.played = pick, []
        self.scenes = {page.title for page in self.gm.screen.pages if page.kind == "scene"}

    def scene(self):
        known = screen(self.gm).state
        return scene_at_hand(known, Plans.of(known).present)

    def to_an_ending(self, winning):
        while not (scene := self.scene()).plan.ending:
            self.played.append(scene.page.title)
            roll, name = scene.rolls[self.pick], list(self.seats)[len(self.played) % len(self.seats)]
            assert self.roll(name, {key: each for key, each in roll.answers.items() if each}, winning) == winning
            assert self.scene().rolls[self.pick].asked
            linked = [link.target.name for link in (roll.won if winning else roll.lost).links]
            scenes = self.scenes - set(self.played)
            self.gm.play("new_scene", name=[title for title in linked if title in scenes][self.pick])
        return scene.page.title


class Saltmarrow(Run):
    game, characters = "rookwood", ("Hester", "Uncle Ambrose", "Wren", "Cousin Tobias")

    def roll(self, name, answers, winning):
        player = self.seats[name]
        self.gm.play("ask_roll", members=name, **answers)
        self.dice(4 if winning else 1)
        player.play("roll", dice="Guile")
        if winning:
            player.play("place_hit", stake="You might fail")
        *_earlier, action = state(self.gm).actions.values()
        player.play("settle")
        owed = state(self.gm).members[action.member].damage
        assert owed == len(answers.get("hurts", "").splitlines())
        for _point in range(owed):
            player.play("absorb", pay="mark")
        return action.score.hits > 0


class NightFerry(Run):
    game = "beyond"
    #: With the trait that each one's Power asks about, and the Attribute that it goes against.
    contradictions = (
        ("Ines", "Keeps her brother's secret", "Keeps no secret"),
        ("Old Bram", "Returns lost things to their owners", "Gives nothing back"),
        ("Tamsin", "Never names a source", "Keeps no secret"),
        ("Yusuf", "Keeps a copy of whatever he is told to destroy", "Covers everything in the end"),
    )
    characters = tuple(name for name, _trait, _attribute in contradictions)

    def roll(self, name, answers, winning):
        if self.played[-1] == "The church door":
            self.presences()
        self.gm.play("ask_for_roll", characters=name, **answers)
        self.seats[name].play("add_bet", origin="anchor")
        self.gm.play("close_bets")
        (resolution,) = state(self.gm).resolutions.values()
        ours, theirs = (2, 1) if winning else (1, 2)
        self.dice(ours, *[theirs] * (len(resolution.bets) - 1))
        self.seats[name].play("roll")
        verdict = state(self.gm).resolutions[resolution.id].verdict
        self.gm.play("conclude")
        return verdict.winner == "for"

    def presences(self):
        for name, trait, attribute in self.contradictions[-len(self.seats) :]:
            agents = offer(self.gm, "summon").fields[0].options
            self.gm.play("summon", agent=next(each.label for each in agents if each.label.startswith(name)))
            self.gm.play("question", trait=trait, attribute=attribute)
            self.seats[name].play("admit")
            self.seats[name].play("give_up_trait")
            self.gm.play("end_presence")


@pytest.mark.parametrize(
    ("run", "players", "winning", "ending"),
    [
        (Saltmarrow, 2, True, "The head of the family"),
        (Saltmarrow, 2, False, "The keys change hands"),
        (Saltmarrow, 4, True, "Low water"),
        (Saltmarrow, 4, False, "High water"),
        (NightFerry, 2, True, "Forty lit windows"),
        (NightFerry, 2, False, "A quiet morning"),
        (NightFerry, 4, True, "Ninety witnesses"),
        (NightFerry, 4, False, "A quiet morning"),
    ],
)
def test_an_evening_is_played_to_an_ending_through_its_prepared_rolls(run, players, winning, ending):
    evening = run(players, pick=0 if players == 2 else -1)
    assert evening.to_an_ending(winning) == ending
    assert len(evening.played) >= 5

    read = "".join(repr(seat.screen) + seat.chronicle() for seat in evening.seats.values())
    for scene in example(game_named(evening.game)).scenes:
        assert (scene.line in read) <= (scene.title in (*evening.played, ending)), scene.title
        assert scene.rule == "" or scene.rule[:40] not in read
    assert [words for words in ("The truth", "Next time", "Going on", "A second evening") if words in read] == []


def names_in(*texts):
    return [Typed.read(typed).name for text in texts for typed in LINK.findall(text)]


def outcomes(scene):
    return [text for roll in scene.rolls for text in (roll.won, roll.lost)]


def texts_of(campaign):
    yield from (note.text for note in campaign.notes)
    yield from (text for page in campaign.pages for text in (page.sheet.text, page.sheet.gm_text))
    yield from (text for each in campaign.scenes for text in (each.text, each.gm_text, each.rule, *outcomes(each)))


def reached(scenes, leads):
    """From the first scene, by the links in the texts that `leads` gives for each."""
    by_title, found = {scene.title: scene for scene in scenes}, [scenes[0]]
    for scene in found:
        for name in names_in(*leads(scene)):
            if name in by_title and by_title[name] not in found:
                found.append(by_title[name])
    return found


@each_game
@each_language
def test_an_evening_has_five_scenes_and_three_endings_and_its_rolls_lead_to_them_all(game, language):
    scenes = example(game_named(game), language).scenes
    played, titles = [scene for scene in scenes if not scene.ending], {scene.title for scene in scenes}
    assert len(played) >= 5
    assert len(scenes) - len(played) >= 3
    assert [scene for scene in scenes if scene.present] == [scenes[0]]
    assert all(scene.line and scene.backdrop and scene.text and scene.gm_text for scene in scenes)
    for scene in played:
        assert all((scene.rule, scene.rolls)), scene.title
        assert [text for text in outcomes(scene) if not set(names_in(text)) & (titles - {scene.title})] == []
    assert {scene.title for scene in reached(scenes, outcomes)} == titles


def targets_of(campaign):
    content = campaign.content
    people = content.members if campaign.game.name == "rookwood" else (*content.powers, *content.agents, *content.cast)
    pages = (*(page.sheet for page in campaign.pages), *campaign.scenes)
    return [each.name for each in people] + [each.title for each in pages]


@each_game
@each_language
def test_every_link_names_one_thing_and_the_same_thing_as_in_english(game, language):
    def places(campaign):
        targets = targets_of(campaign)
        assert len(set(targets)) == len(targets)
        return [sorted(map(targets.index, names_in(text))) for text in texts_of(campaign)]

    assert places(example(game_named(game), language)) == places(example(game_named(game)))


@each_language
def test_no_route_to_an_ending_of_the_night_ferry_skips_the_presence(language):
    scenes = example(game_named("beyond"), language).scenes
    assert re.search("Pr[eé]sence", scenes[PRESENCE].rule)
    before = reached(scenes, lambda scene: () if scene is scenes[PRESENCE] else (scene.gm_text, *outcomes(scene)))
    assert [scene.title for scene in before if scene.ending] == []


def told(scene):
    """All that the players are given: what a roll asks is shown to them, and what follows it is not."""
    asked = [each for roll in scene.rolls for key, each in asdict(roll).items() if key not in ("won", "lost")]
    return f"{scene.title} {scene.line} {LINK.sub(lambda link: words_of(link[1]), scene.text)} {asked}"


@each_language
@pytest.mark.parametrize(
    ("game", "secret", "places"),
    [
        ("beyond", "Rafa", {1}),
        ("beyond", "Hester", {4}),
        ("beyond", "Maud", {5}),
        ("beyond", "dynamite", set()),
        ("rookwood", "Grey", {8}),
        ("rookwood", "Isolde", {6, 8}),
    ],
)
def test_a_hidden_name_is_told_only_in_the_scenes_that_reveal_it_or_follow_from_that(game, language, secret, places):
    scenes = example(game_named(game), language).scenes
    assert {place for place, scene in enumerate(scenes) if re.search(secret, told(scene))} <= places
