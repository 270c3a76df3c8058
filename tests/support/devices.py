"""Phones and laptops, each with its own cookies."""

import os
import shutil

from playwright.sync_api import expect

from tests.support.serving import NAME

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1360, "height": 850}}

_FEWER_PROCESSES = "--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"
#: With no memory for tiles, a page is styled, laid out and hit as ever, but no pixel is filled: screenshots are blank.
NO_PIXELS = "--force-gpu-mem-available-mb=0"

#: Whether an element shows whole, inside the window and inside everything that scrolls around it.
IS_IN_VIEW = """element => {
  const box = element.getBoundingClientRect();
  const holds = (edge) => box.top >= edge.top - 1 && box.bottom <= edge.bottom + 1;
  for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
    if (getComputedStyle(outer).overflowY !== "visible" && !holds(outer.getBoundingClientRect())) return false;
    if (outer.matches("dialog")) break;
  }
  return box.height > 0 && holds({ top: 0, bottom: innerHeight });
}"""

NOTE_IGNORED_TAPS = """addEventListener("click", (tap) => {
  const ignored = tap.defaultPrevented && tap.target.closest("button:not([data-why])");
  document.documentElement.toggleAttribute("data-tap-ignored", Boolean(ignored));
});
addEventListener("pointerdown", () => document.documentElement.removeAttribute("data-tap-ignored"))"""
#: The moment is that of `taps.js`.
SKIP_A_MOMENT = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 600;
}"""
_PASTE = """(box, text) => {
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}"""


def launch(chromium, *names, flags=()):
    """The system's build, or else Playwright's. It finds only the table and these names, on loopback."""
    # Debian's build without a window, like Playwright's own, opens a page for a third of the work.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    mapped = "".join(f"MAP {name} 127.0.0.1, " for name in (NAME, *names))
    rules = f"--host-resolver-rules={mapped}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    program = os.environ.get("ATSTAKE_TEST_BROWSER") or installed
    return chromium.launch(executable_path=program, args=[rules, "--no-proxy-server", *_FEWER_PROCESSES, *flags])


def new_context(browser, kind, **options):
    # With motion, every roll would be played back for seconds.
    context = browser.new_context(**kind, **{"reduced_motion": "reduce", **options})
    context.set_default_timeout(10_000)
    context.add_init_script(NOTE_IGNORED_TAPS)
    return context


class Device:
    def __init__(self, browser, kind, **options):
        self._start(new_context(browser, kind, **options), kind)

    def _start(self, context, kind):
        self._context, self.touch = context, kind.get("has_touch", False)
        self.taps, self.errors = None, []
        context.on("weberror", self._note_error)
        self.page = context.new_page()

    def _note_error(self, error):
        self.errors.append(error.error)

    @property
    def context(self):
        return self._context

    def close(self):
        self._context.close()

    def count_taps(self):
        """Counts from now on, in `taps`. A scroll counts as a tap."""
        self.taps = 0
        return self

    def choose_language(self, language, url):
        self._context.add_cookies([{"name": "atstake-language", "value": language, "url": url}])

    def open(self, url):
        self.page.goto(url)
        return self

    def follow(self, url):
        """Opens a link, and waits until it has led to a table."""
        self.page.goto(url)
        # `expect` would describe the whole page each time that it looked too soon.
        self.page.locator("#masthead").wait_for(timeout=15_000)
        return self

    def sit(self, url):
        """Gets to a table, perhaps by a shorter way. A test of the link itself uses `follow`."""
        return self.follow(url)

    def button(self, name, within=None, exact=True):
        return (within or self.page).get_by_role("button", name=name, exact=exact)

    def tap(self, target, within=None, exact=True):
        """Taps a control or a button by name, and waits until the table has answered."""
        control = self.button(target, within, exact) if isinstance(target, str) else target
        if self.taps is not None:
            self.taps += 1 + self._scrolls_to(control)
        self.press(control)
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def _scrolls_to(self, control):
        control.wait_for()
        return not control.evaluate(IS_IN_VIEW)

    def press(self, control):
        """A control that has just come under the finger waits a moment, so this taps until one tap has counted."""
        for _attempt in range(30):
            control.tap() if self.touch else control.click()
            if not self.waits_if_ignored():
                return
        raise AssertionError(f"The page ignores every tap on {control}")

    def waits_if_ignored(self):
        """Whether the last tap came too soon. If so, the page's stopwatch is put forward, in place of a real wait."""
        if ignored := self.page.locator("html[data-tap-ignored]").count():
            self.page.evaluate(SKIP_A_MOMENT)
        return bool(ignored)

    def fill(self, label, text, within=None):
        (within or self.page).get_by_label(label, exact=True).filter(visible=True).fill(text)

    def paste(self, box, text):
        """In one event, as a paste comes. Playwright's `fill` sends one for each line."""
        box.evaluate(_PASTE, text)

    def answer(self, button, choices=(), within=None, finish="Done", **texts):
        """Opens a chore, fills in its texts, ticks its choices, and sends it."""
        self.tap(button, within)
        for name, text in texts.items():
            self.dialog.locator(f"[name={name}]").fill(text)
        for choice in choices:
            self.tap(self.dialog.get_by_label(choice, exact=True))
        self.tap(finish, self.dialog)
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def sees(self, text, where="#stage"):
        expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True, ignore_case=True)

    def does_not_see(self, text, where="#stage"):
        expect(self.page.locator(where)).not_to_contain_text(text, use_inner_text=True, ignore_case=True)

    def act_for(self, name):
        self.tap("Everyone (", exact=False)
        self.tap(f"The sheet of {name}", self.dialog)
        self.tap(f"Act for {name}", self.dialog)
        expect(self.page.get_by_role("dialog", name=name)).to_have_count(0)

    def tab(self, name):
        self.tap(name, self.page.locator("#tabs"), exact=False)

    @property
    def stage(self):
        return self.page.locator("#stage")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last
