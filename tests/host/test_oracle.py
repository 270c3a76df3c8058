from tests.support.playing import Evening


def test_alone_a_prompt_is_about_the_dead_once_only_hidden_characters_are_left():
    evening = Evening("beyond")
    evening.gm.play("make_human", name="Maren")
    evening.gm.play("add_cast", name="The Verger", hidden=True)
    evening.gm.play("play_alone", character="Maren")
    evening.gm.play("describe_character", dead=True)
    evening.dice(*[1] * 30)
    evening.gm.play("draw_prompt")
    assert "Maren" in evening.gm.screen.log[-1].text
