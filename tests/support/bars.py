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

# A rule's impact is that of all its findings, so the milder rules need not run.
_AXE = """async only => {
    const mild = axe._audit.rules.filter(({impact}) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(mild.map(({id}) => [id, {enabled: false}]));
    const options = {resultTypes: ["violations"], preload: false, rules, ...(only && {runOnly: only})};
    return (await axe.run(options)).violations.flatMap(({id, nodes}) => nodes
        .filter(node => ["serious", "critical"].includes(node.impact))
        .map(node => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`));
}"""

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


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = []
    for scheme, only in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        faults += [f"in {scheme}, {fault}" for fault in page.evaluate(_AXE, only)]
    return faults
