"""Layout, accessibility and console checks for every screen. Each check returns what it found wrong."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.support.devices import LAPTOP

NARROW = {"width": 320, "height": 568}
ZOOMED = {side: length // 2 for side, length in LAPTOP["viewport"].items()}

# Text that is cut short with an ellipsis, or scrolls inside its own box, moves nothing else.
_SIDEWAYS = """width => [...document.querySelectorAll("html, body *:not(input, textarea, select)")]
    .filter(box => box === document.documentElement
        ? box.scrollWidth > width
        : /auto|scroll/.test(getComputedStyle(box).overflowX) && box.scrollWidth > box.clientWidth)
    .map(box => `${box.localName}#${box.id} scrolls sideways, to ${box.scrollWidth} px`)"""

_SMALL = """() => {
    const inASentence = link => link.matches(".prose .mention")
        || link.localName === "a" && getComputedStyle(link).display === "inline"
        && (link.closest(".prose") || link.parentNode.textContent.trim() !== link.textContent.trim());
    return [...(document.querySelector("dialog[open]") ?? document)
        .querySelectorAll("a[href], button, summary, input, select, textarea")]
        .filter(control => control.checkVisibility({visibilityProperty: true}) && !inASentence(control))
        .map(control => control.matches("[type=checkbox], [type=radio]") && control.closest("label") || control)
        .map(target => [target, target.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
        .map(([target, box]) => `${Math.round(box.width)} by ${Math.round(box.height)} px: `
            + `${target.localName}.${target.className} ${target.textContent.trim().slice(0, 40)}`);
}"""

# A resize may bring a panel into view, which the page asks for at the next frame.
_PANELS_ARRIVE = """async () => {
    const deadline = Date.now() + 15_000;
    await new Promise(requestAnimationFrame);
    while (document.querySelector(".loading")) {
        if (Date.now() > deadline) throw new Error("A panel does not arrive.");
        await new Promise(resolve => setTimeout(resolve, 20));
    }
}"""
_LAYOUT = f"width => ({_PANELS_ARRIVE})().then(() => [...({_SIDEWAYS})(width), ...({_SMALL})()])"

# The look of a text is what its contrast depends on: its own type, and each box that is painted or placed behind it.
_LOOKS = """() => {
    const behind = box => {
        if (!box) return "";
        const {backgroundColor, backgroundImage, opacity, position} = getComputedStyle(box);
        const paint = `${backgroundColor} ${backgroundImage} ${opacity} ${position}`;
        const isPlain = paint === "rgba(0, 0, 0, 0) none 1 static";
        return behind(box.parentElement) + (isPlain ? "" : `${box.localName}.${box.classList} ${paint} > `);
    };
    const hasText = box => box.matches("input, select, textarea")
        || [...box.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return new Map([...document.querySelectorAll("body, body *")]
        .filter(box => hasText(box) && (box.checkVisibility() || getComputedStyle(box).display === "contents"))
        .map(box => {
            const {color, webkitTextFillColor, fontSize, fontWeight, textShadow} = getComputedStyle(box);
            return [box, behind(box) + [color, webkitTextFillColor, fontSize, fontWeight, textShadow].join(" ")];
        }));
}"""

# A rule's impact is that of all its findings, so the milder rules need not run.
_AXE = f"""async ([only, legible]) => {{
    const common = {{preload: false, selectors: false, elementRef: true}};
    const mild = axe._audit.rules.filter(({{impact}}) => ["minor", "moderate"].includes(impact)).map(({{id}}) => id);
    const rules = Object.fromEntries([...mild, "color-contrast"].map(id => [id, {{enabled: false}}]));
    const options = {{...common, resultTypes: ["violations"], rules, ...(only && {{runOnly: only}})}};
    const {{violations}} = await axe.run(options);

    const looks = ({_LOOKS})(), known = new Set(legible.split("\\n"));
    const fresh = [...looks.keys()].filter(box => !known.has(looks.get(box)));
    const contrast = fresh.length ? await axe.run(fresh, {{...common, runOnly: ["color-contrast"]}}) : {{}};
    const passed = (contrast.passes ?? []).flatMap(({{nodes}}) => nodes)
        .filter(node => node.any[0].data?.contrastRatio).map(node => looks.get(node.element) ?? "");
    const faults = [...violations, ...contrast.violations ?? []].flatMap(({{id, nodes}}) => nodes
        .filter(node => ["serious", "critical"].includes(node.impact))
        .map(node => `${{id}}: ${{node.html.slice(0, 120)}} ${{node.any[0]?.message ?? ""}}`));
    return [faults, [...new Set(passed)]];
}}"""

# The browser reports a broken policy to nobody but the page, so the page is made to throw.
THROW_ON_VIOLATION = """addEventListener("securitypolicyviolation", event => {
    throw new Error(`${event.violatedDirective} refused ${event.blockedURI}`);
})"""


def layout_faults(page):
    own, faults = page.viewport_size, []
    for size in (ZOOMED, LAPTOP["viewport"], NARROW):
        page.set_viewport_size(size)
        faults += [f"at {size['width']} px, {fault}" for fault in page.evaluate(_LAYOUT, size["width"])]
    if own != NARROW:
        page.set_viewport_size(own)
        page.evaluate(_PANELS_ARRIVE)
    return faults


def axe_faults(page, legible=None):
    """`legible` gathers, for each scheme, the looks whose contrast has passed. They are not measured again."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults, legible = [], {} if legible is None else legible
    for scheme, only in (("dark", ["link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        known = legible.setdefault(scheme, set())
        found, passed = page.evaluate(_AXE, [only, "\n".join(known)])
        known.update(passed)
        faults += [f"in {scheme}, {fault}" for fault in found]
    return faults
