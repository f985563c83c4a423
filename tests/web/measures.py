"""Sizes of screens, and scripts that measure what a page has drawn."""

SMALL_PHONE = {"width": 320, "height": 568}
TELEVISION = {"width": 1920, "height": 1080}
SMALLEST_TEXT = 28  # pixels: capitals 12 mm high on a 50-inch set, or 14 arc minutes at 3 m

TEXT_SIZES = """() => [...document.querySelectorAll("body *")]
    .filter((node) => [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .filter((node) => node.checkVisibility() && !node.closest(".unseen, .row"))
    .map((node) => [parseFloat(getComputedStyle(node).fontSize), node.textContent])
    .sort((one, other) => one[0] - other[0])"""

CUT_OFF = """() => [...document.querySelectorAll("body *")].filter((node) => {
    const box = node.getBoundingClientRect();
    return box.width && (box.left < -1 || box.right > document.documentElement.clientWidth + 1);
}).map((node) => node.outerHTML.slice(0, 80))"""
