"""Whatever is off the screen, too small to tap, under something else, cut off, or undrawn."""

SIDEWAYS, UPRIGHT = (1024, 768), (768, 1024)

_FAULTS = """([stage], smallest) => {
    const faults = [], page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
    for (const part of stage.querySelectorAll("button, a, input, img, p, svg, .tri-head")) {
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        const box = part.getBoundingClientRect(), name = part.alt || part.textContent;
        const panel = part.closest(".tri-table, .tri-rack, .tri-asking, .tri-finals, .tri-sheet, "
            + ".tri-ending, .tri-prompt, .tri-stage, .tri-board, .tri-summary, .tri-stepping, "
            + ".tri-lesson, .tri-about, .tri-to-ask, .tri-walk, .tri-printing")
            .getBoundingClientRect();
        if (box.left < panel.left - 1 || box.right > panel.right + 1 || box.top < panel.top - 1
            || box.bottom > Math.min(panel.bottom + 1, innerHeight))
            faults.push(`outside: ${name}`);
        if (part.matches(".tri-equation") && part.scrollWidth > part.clientWidth + 1)
            faults.push(`cut off: ${name}`);
        if (!part.matches("button, a, input")) continue;
        if (Math.min(box.width, box.height) < smallest) faults.push(`small: ${name}`);
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!part.contains(top) && !top?.matches(".tri-shield")) faults.push(`covered: ${name}`);
        if (part.scrollWidth > part.clientWidth + 1) faults.push(`cut off: ${name}`);
    }
    return faults;
}"""
# Icons that are out of sight count too, so each page is asked about all that it has.
_UNDRAWN = """() => [...document.querySelectorAll(".fa")]
    .filter((icon) => !getComputedStyle(icon).getPropertyValue("--icon"))
    .map((icon) => `not in icons.json: ${icon.className}`)"""


def faults(stage, smallest=44):
    return stage.evaluate_all(_FAULTS, smallest) + undrawn_icons(stage.page)


def undrawn_icons(page):
    return page.evaluate(_UNDRAWN)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", arg=[width, height])
    page.evaluate("() => new Promise(requestAnimationFrame)")


def turn(page):
    """From sideways to upright, or back."""
    resize(page, page.viewport_size["height"], page.viewport_size["width"])
