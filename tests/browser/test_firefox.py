"""JupyterLab and the web app in Firefox, by Selenium: Playwright needs a Firefox of its own."""

import os

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import LAPTOP, PATIENCE, find_program
from tests.browser.visiting import stoneage_serve
from tests.programs import required

PREFERENCES = {
    # Without name lookups, Firefox's own services can reach no host. The tests use 127.0.0.1.
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "network.proxy.type": 0,  # No proxy, which would look names up itself.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}
FIND_THROUGH_SHADOW_ROOTS = """
const [selector, text] = arguments;
const within = (root) => [...root.querySelectorAll("*")].flatMap((element) =>
  element.shadowRoot ? [element, ...within(element.shadowRoot)] : element);
return within(document).find((one) => one.matches(selector) && one.textContent.includes(text));
"""
SETTLED = ".stoneage:not([data-waiting]) .table[data-settled]"


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        redrawn = (ElementClickInterceptedException, StaleElementReferenceException)
        self.wait = WebDriverWait(driver, PATIENCE / 1000, 0.05, ignored_exceptions=redrawn)

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script("localStorage.setItem('stoneage-pace', 'instant')")

    def find(self, selector, text=""):
        return self.driver.execute_script(FIND_THROUGH_SHADOW_ROOTS, selector, text)

    def wait_for(self, selector, text=""):
        return self.wait.until(lambda _: self.find(selector, text), f"No {selector} {text}")

    def click(self, selector, text=""):
        def clicked(_):
            self.wait_for(selector, text).click()
            return True

        self.wait.until(clicked, f"Cannot click {selector} {text}")

    def play_a_hinted_move(self):
        step = self.wait_for(SETTLED).get_attribute("data-step")
        self.click(f"{SETTLED} button", "Hint")
        self.click(f"{SETTLED} .pointed[data-action]")
        self.wait_for(f'{SETTLED}:not([data-step="{step}"])')


@pytest.fixture(scope="module")
def firefox():
    """An uncaught error in a script fails the tests."""
    program = find_program(
        os.environ.get("FIREFOX"),
        *("firefox-esr", "firefox"),
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox.exe",
    )
    options = webdriver.FirefoxOptions()
    options.binary_location = required(program, "Install Firefox, or set FIREFOX.")
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    # Given a driver, Selenium does not go to the internet for one.
    geckodriver = required(find_program("geckodriver"), "Put geckodriver on the PATH.")
    errors = []
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(**LAPTOP)
        driver.script.add_javascript_error_handler(lambda error: errors.append(error.text))
        yield Firefox(driver)
    assert errors == []


def test_a_whole_game_in_jupyterlab(lab, firefox):
    deal = 'import stoneage_nb as sa\nsa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=32)'
    firefox.open(lab.address(lab.save(deal)))
    firefox.wait_for(".jp-StatusBar-TextItem", "| Idle")
    firefox.click(".jp-CodeCell .cm-content")
    firefox.driver.switch_to.active_element.send_keys(Keys.CONTROL, Keys.ENTER)
    for _ in range(200):
        firefox.play_a_hinted_move()
        if firefox.find(".ending"):
            break
    assert firefox.find(".ending h2", "wins!")


def test_moves_of_each_game_in_the_web_app(firefox, tmp_path):
    with stoneage_serve(tmp_path) as server:
        for game in ("gomda-dalen", "jaeger-spaeher", "paleo"):
            firefox.open(f"{server.url}?page=play&game={game}")
            firefox.click(".setup [type=submit]")
            firefox.play_a_hinted_move()
            firefox.play_a_hinted_move()
        firefox.driver.get("about:blank")
    assert "Traceback" not in (tmp_path / "server.log").read_text()
