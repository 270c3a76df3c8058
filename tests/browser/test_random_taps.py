"""A GM and a player tap and type at random, each on a phone. `ATSTAKE_TAP_SEEDS=10` tries ten seeds a game."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.support.devices import IS_IN_VIEW

TAPS = 80
SEEDS = range(int(os.environ.get("ATSTAKE_TAP_SEEDS", "1")))
CHARACTERS = {"rookwood": "Hester", "beyond": "Ines"}

_IS_ON_TOP = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
#: These leave the table's page, or throw words away on purpose.
_AVOIDED = """[data-post], [data-post] *, [data-secrets], [data-language], [data-notify], [type=file],
  [type=reset], [data-resolve], [data-discard], [readonly], :disabled"""
#: The step's buttons are the likeliest, so that play goes on.
_CHOICES = f"""avoided => [...document.querySelectorAll("button, input, textarea, summary")]
  .filter((control) => !control.matches(avoided) && ({_IS_ON_TOP})(control))
  .map((control) => {{
    const {{ x, y, width, height }} = control.getBoundingClientRect();
    const leadsBack = control.matches("[data-stop] *, [data-close], [data-tab-to=stage]:not([aria-current=true])");
    return {{
      place: [x + width / 2, y + height / 2],
      name: control.getAttribute("aria-label") ?? (control.textContent.trim() || control.name),
      form: control.matches("textarea, [type=text]") ? control.form?.getAttribute("id") : null,
      weight: leadsBack || control.matches("#step .primary") ? 15 : control.closest("#stage") ? 4 : 1,
    }};
  }})"""
#: Someone who has opened a dialog or another tab has looked away, and the X-card stops play.
_AWAITED_IS_AT_HAND = f"""() => {{
  const away = document.querySelector("dialog[open], [data-stop]") || document.body.dataset.tab !== "stage";
  if (away || !document.querySelector("[data-my-turn]")) return true;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const atHand = (control) => ({IS_IN_VIEW})(control) && ({_IS_ON_TOP})(control);
  const main = shown("#step .primary");
  return (main.length ? main : shown("#stage :is([data-offer], summary)")).some(atHand);
}}"""
#: A word is in its own form and in no other. If that form is closed or gone, it is on the page or kept for later.
_MISPLACED = """typed => Object.entries(typed).filter(([word, id]) => {
  const boxes = [...document.querySelectorAll("textarea, input")].filter((box) => box.form && box.value.includes(word));
  if (boxes.some((box) => box.form.getAttribute("id") !== id)) return true;
  if (boxes.length || document.body.innerText.includes(word)) return false;
  return Boolean(document.getElementById(id)) || !JSON.stringify(localStorage).includes(word);
})"""


class Tapper:
    def __init__(self, name, device):
        self.name, self.device, self.page = name, device, device.page
        #: Each word that is typed and not yet sent, with the id of its form.
        self.unsent = {}
        self.moves = 0
        self.page.on("response", self._note_move)

    def _note_move(self, response):
        if "/moves" in response.url and response.ok:
            self.moves += 1
            self.unsent = {word: form for word, form in self.unsent.items() if word not in response.request.post_data}

    def tap(self, chance, word):
        choices = self.page.evaluate(_CHOICES, _AVOIDED)
        [choice] = chance.choices(choices, [each["weight"] for each in choices])
        self.page.touchscreen.tap(*choice["place"])
        if self.device.waits_if_ignored():
            self.page.touchscreen.tap(*choice["place"])
        if choice["form"] and self.page.evaluate("document.activeElement.form?.getAttribute('id')") == choice["form"]:
            self.page.keyboard.press("Control+End")
            self.page.keyboard.insert_text(word)
            self.unsent[word] = choice["form"]
        return f"{self.name}: {choice['name']}"

    def check(self, story):
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        assert self.page.evaluate(_AWAITED_IS_AT_HAND), f"{self.name} cannot reach their step after {story}"
        assert self.page.evaluate(_MISPLACED, self.unsent) == [], f"{self.name} lost words after {story}"
        assert self.device.errors == [], story


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", CHARACTERS)
def test_random_taps_hide_no_step_lose_no_words_and_raise_no_error(make_table, phone, game, seed):
    table = make_table(game)
    seat = table.join("Ada", CHARACTERS[game])
    table.gm.play("confirm_holder")
    if seed % 3 == 2:
        table.gm.play("set_by_post", by_post=True)
    tappers = [Tapper("GM", phone().sit(table.gm.url)), Tapper("Ada", phone().sit(seat.url))]
    chance, story = random.Random(seed), []
    for n in range(TAPS):
        story.append(chance.choice(tappers).tap(chance, f"word{n}x"))
        # The one who tapped is answered first, and only then is the other's page due to change.
        for tapper in sorted(tappers, key=lambda each: not story[-1].startswith(each.name)):
            tapper.check(story)
    assert all(tapper.moves for tapper in tappers), story
