import os
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import Error, expect, sync_playwright
from studio_server import Studio

# A first run compiles the rules while a page waits for its odds.
PATIENCE_MS = 240_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or else Playwright's own."""
    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=installed)
        except Error as failure:
            if os.environ.get("FORGE_NEEDS_BROWSER"):
                raise
            why = failure.message.splitlines()[0]
            pytest.skip(f"The studio's page is tested in Chromium: install it, or run 'playwright install'. {why}")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, studio):
    """Opens a tab. A script's error, or a request to anywhere else, fails the test."""
    context, faults = browser.new_context(viewport={"width": 1366, "height": 768}), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    own = ("http://127.0.0.1:", "blob:", "data:")
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))

    def tab(track=None, page="draw", server=studio):
        opened = context.new_page()
        opened.goto(server.address + (f"&{urlencode({'track': track.name, 'page': page})}" if track else ""))
        return opened

    yield tab
    context.close()
    assert faults == []
