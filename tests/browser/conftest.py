import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import PATIENCE, find_chromium, jupyterlab, open_device
from tests.programs import required

expect.set_options(timeout=PATIENCE / 3)


# Not for the whole run: while Playwright is open it keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = required(find_chromium(playwright), "Install Chromium, or set CHROMIUM.")
        browser = playwright.chromium.launch(executable_path=chromium)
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
