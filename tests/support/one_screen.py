"""The budget of one phone screen: what must be in view, how many controls may be, and that they stay still."""

from contextlib import contextmanager

from tests.support.devices import IS_IN_VIEW

MOST_CONTROLS = 12
_CONTROLS = "button, a[href], input, textarea, select, summary"
#: Tabs are not counted, nor the traits or dice that one chooses from.
_COUNTED = f"""() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("{_CONTROLS}")]
  .filter((each) => !each.closest("#tabs, [data-choices]") && each.checkVisibility())
  .filter((each) => {{
    const box = each.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return each.contains(top) || top?.closest("label")?.contains(each);
  }})
  .map((each) => each.getAttribute("aria-label") ?? each.textContent.trim())"""
_PLACES = f"""() => Object.fromEntries([...document.querySelectorAll(":is(#step, #status, #tabs) :is({_CONTROLS})")]
  .filter((each) => each.checkVisibility())
  .map((each) => {{
    const {{ offer, fields, open, tabTo }} = each.dataset;
    const {{ x, y }} = each.getBoundingClientRect();
    return [[offer?.split("@")[0], fields, open, tabTo, each.name, each.value].join(), [x, y].map(Math.round)];
  }}))"""
_IS_ON_TOP = """element => {
  const box = element.getBoundingClientRect();
  const dock = document.elementFromPoint(box.x + box.width / 2, box.bottom - 2)?.closest("#step .dock");
  return !dock || dock.contains(element);
}"""
IS_AT_HAND = f"element => ({IS_IN_VIEW})(element) && ({_IS_ON_TOP})(element)"
#: As Playwright means it.
IS_VISIBLE = """element => {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}"""
_SETTLES = f"""async (wanted) => {{
  const deadline = Date.now() + 15_000;
  const isMissing = (selector) => ![document.querySelector(selector)].some((first) => first && ({IS_VISIBLE})(first));
  while (wanted.some(isMissing) || document.querySelector("[aria-busy]")) {{
    if (Date.now() > deadline) throw new Error(`The page stays busy, or lacks: ${{wanted.filter(isMissing)}}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }}
}}"""
_MEASURES = f"""async (wanted) => {{
  await ({_SETTLES})(wanted);
  const visible = (selector) => [...document.querySelectorAll(selector)].filter({IS_VISIBLE});
  const status = document.querySelector("#status > p");
  return {{
    out_of_view: [...wanted, "#status > p", "#step :is({_CONTROLS})"].flatMap((selector) =>
      visible(selector).filter((each) => !({IS_AT_HAND})(each)).map((each) => `${{selector}}: ${{each.innerText}}`)),
    is_status_cut: status.scrollHeight > status.clientHeight + 2,
    counted: ({_COUNTED})(),
    primary: visible("#step .primary").length,
  }};
}}"""
#: A wide font for the shorter language, and a narrow one for the longer.
FONTS = {"en": "DejaVu", "fr": "Liberation"}


def set_type(device, language, size="100%"):
    """Sets the open page in this language's font, whatever others the machine has. Fails if that one is missing."""
    script = """async ([font, size]) => {
      const { style } = document.documentElement;
      for (const kind of ["Sans", "Serif"]) {
        await new FontFace("probe", `local("${font} ${kind}")`).load().catch(() => {
          throw new Error(`Install the font ${font} ${kind}.`);
        });
        style.setProperty(`--${kind.toLowerCase()}`, `"${font} ${kind}"`);
      }
      style.fontSize = size;
    }"""
    device.page.evaluate(script, [FONTS[language], size])
    return device


def is_at_hand(element):
    """It shows whole, and is not under the step's main row."""
    return element.evaluate(IS_AT_HAND)


def assert_one_screen(device, *wanted):
    """The status line, all of the seat's step, and everything that these selectors match are in view."""
    measures = device.page.evaluate(_MEASURES, list(wanted))
    assert measures["out_of_view"] == []
    assert not measures["is_status_cut"]
    assert len(measures["counted"]) <= MOST_CONTROLS, measures["counted"]
    assert measures["primary"] <= 1


@contextmanager
def holding_still(device):
    """No control of this seat moves while the block runs, in which someone else acts and the page shows it."""
    before = _places(device.page)
    yield
    after = _places(device.page)
    assert {name: place for name, place in before.items() if after.get(name, place) != place} == {}


def _places(page):
    return page.evaluate(f"({_SETTLES})([]).then({_PLACES})")
