import pytest

from atstake import Malformed, NotOffered, Table


def test_a_table_on_disk_opens_again_with_its_players(tmp_path):
    with Table.create("rookwood", example=True, db=tmp_path / "a.db") as table:
        table.join("Ada").play("take_character", character="Wren")
    with Table.open(tmp_path / "a.db", table.id) as again:
        assert "Ada plays Wren." in again.players["Ada"].chronicle()
        assert repr(again.gm) == "<Player 'Chronicler' at 'Saltmarrow'>"


def test_refusals_read_as_sentences():
    with pytest.raises(Malformed, match=r"^There is no game called “chess”"):
        Table.create("chess", "Test")
    with pytest.raises(NotOffered, match=r"^“roll” is not open"):
        Table.create("beyond", "Test").gm.play("roll")


def test_a_move_with_several_offers_must_be_named_by_its_key():
    gm = Table.create("beyond", example=True).gm
    with pytest.raises(Malformed, match="Several offers"):
        gm.play("withdraw_note")


@pytest.mark.parametrize(("faces", "reason"), [([], "run out"), ([7], "from 1 to 6")])
def test_bad_scripted_faces_refuse_the_roll_whole(faces, reason):
    gm = Table.create("beyond", "Test", faces=faces).gm
    gm.play("declare")
    gm.play("add_bet", origin="living")
    gm.play("close_bets")
    before = gm.screen
    with pytest.raises(Malformed, match=reason):
        gm.play("roll")
    assert gm.screen == before
