import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import LEAN, PATIENCE, find_chromium, jupyterlab, open_device
from tests.programs import required

expect.set_options(timeout=PATIENCE / 3)


@pytest.fixture(scope="session", autouse=True)
def fresh_bundle():
    """Whoever has installed the script tools must not test yesterday's scripts by mistake."""
    root = Path(__file__).parents[2]
    if (root / "node_modules").exists() and (node := shutil.which("node")):
        command = [node, root / "tools" / "build.js", "--check"]
        check = subprocess.run(command, capture_output=True, text=True)
        assert check.returncode == 0, check.stderr


# Not for the whole run: while Playwright is open it keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = required(find_chromium(playwright), "Install Chromium, or set CHROMIUM.")
        browser = playwright.chromium.launch(executable_path=chromium, args=LEAN)
        yield browser
        browser.close()


@pytest.fixture
def device(browser):
    """Opens pages. A console error, or a request to another host, fails the test."""
    troubles = []
    yield lambda **settings: open_device(browser, troubles, **settings)
    seen = list(troubles)
    for context in browser.contexts:
        context.close()
    assert not seen


@pytest.fixture
def page(device):
    return device()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
