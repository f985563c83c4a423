import logging
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.party import PATIENCE, Party

PHONE = {"width": 390, "height": 844}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The address bar's own web pages cost a second of CPU for each phone. This list replaces
# Playwright's, so it repeats those of its features that hold back input or go to the network.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,PaintHolding,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,"
    "AimEnabled,LensOverlay"
)
FLAGS = ["--no-proxy-server", "--disable-gpu", f"--disable-features={UNUSED_FEATURES}"]


@pytest.fixture
def party(tmp_path, caplog):
    party = Party(tmp_path / "phones")
    yield party
    party.stop()
    # The server keeps its faults off the terminal, so this is where they would show.
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [r.getMessage() for r in faults if "BadHttp" not in repr(r.exc_info)]


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    assert path, "These tests need chromium on the PATH."
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens an address on a new phone. A script error, or a request elsewhere, fails the test."""
    contexts, faults = [], []

    def visit(url, player=None, viewport=PHONE, script="", motion="reduce"):
        contexts.append(
            browser.new_context(viewport=viewport, has_touch=True, reduced_motion=motion)
        )
        page = contexts[-1].new_page()
        origin = "/".join(url.split("/")[:3])
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(origin) or faults.append(r.url))
        page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        if script:
            page.add_init_script(script)
        page.goto(url)
        if player:
            page.get_by_role("button", name=player, exact=True).click()
            expect(page.locator("#me")).to_be_visible()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def violations():
    """What axe-core finds wrong with a page."""
    path = Path(os.environ.get("AXE_JS", Path(__file__).parents[2] / ".cache" / "axe.min.js"))
    assert path.exists(), "Run scripts/test, or set AXE_JS to axe.min.js from npm's axe-core."
    source = path.read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate(
            "tags => axe.run({runOnly: tags, preload: false, resultTypes: ['violations']})", WCAG
        )
        return [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]

    return violations
