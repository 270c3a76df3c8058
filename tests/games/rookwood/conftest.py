import pytest

from tests.support.playing import Evening, offer, screen, state


class House(Evening):
    """Edith (Ada's) and Osric (Ben's), each with Brawn 2, Guile 2 and Weird 1."""

    def __init__(self):
        super().__init__("rookwood")
        self.ada, self.ben = self.table.join("Ada"), self.table.join("Ben")
        self.ada.play("add_member", name="Edith")
        self.ben.play("add_member", name="Osric")

    def member(self, player=None):
        player = player or self.ada
        return state(player).members[screen(player).seat.characters[0]]

    def pool(self, player=None):
        dice = self.member(player).dice
        return dice.brawn, dice.guile, dice.weird

    def action(self, player=None):
        member = self.member(player).id
        return [each for each in state(self.gm).actions.values() if each.member == member][-1]

    def rule(self, move, player=None, **fields):
        """The Chronicler makes a move on a player's latest action."""
        self.gm.play(offer(self.gm, move, self.action(player).id), **fields)

    def edit_stake(self, text, /, **fields):
        stake = next(stake for stake in self.action().stakes.values() if stake.text == text)
        self.gm.play(offer(self.gm, "edit_stake", stake.id), **fields)

    def declare(self, risks=(), rewards=(), trait="brawn", gift=False, certain=False, player=None):
        (player or self.ada).play("declare", text="Try it")
        self.rule("set_type", player, trait=trait)
        if gift:
            (player or self.ada).play("use_gift")
        for kind, texts in (("risk", risks), ("reward", rewards)):
            for text in texts:
                self.rule("add_stake", player, kind=kind, text=text)
        if certain:
            self.rule("judge_aim", player, certain=True)
        self.rule("call_roll", player)

    def roll(self, dice, player=None, move="roll", **fields):
        """Rolls such as "B6 G2": a Brawn die that shows 6, and a Guile die that shows 2. Returns the score."""
        self.dice(*(int(die[1]) for die in dice.split()))
        names = [{"B": "Brawn", "G": "Guile", "W": "Weird"}[die[0]] for die in dice.split()]
        (player or self.ada).play(move, dice=names, **fields)
        return self.action(player).score

    def push(self, dice, **fields):
        return self.roll(dice, move="push", **fields)

    def reroll(self, faces, spend):
        """`faces` maps a die as it lies, such as "Guile 3", to its new face."""
        self.dice(*faces.values())
        self.ada.play("reroll", dice=list(faces), spend=spend)
        return self.action().score

    def place(self, *stakes, player=None):
        for stake in stakes:
            (player or self.ada).play("place_hit", stake=stake)

    def hurt(self, *payments, amount=None, player=None):
        self.gm.play("deal_damage", members=self.member(player).name, amount=amount or len(payments))
        for payment in payments:
            (player or self.ada).play("absorb", pay=payment)

    def knock_out(self):
        self.hurt(amount=1)
        self.ada.play("go_out", manner="In the opium den")

    def options(self, **options):
        self.gm.play("set_options", **options)

    def condition(self, name):
        return next(asset.condition for asset in state(self.gm).assets.values() if asset.name == name)

    def told(self, text):
        return text in self.ben.chronicle().replace("*", "")


@pytest.fixture
def house():
    return House()
