import shutil
import subprocess
import sys

import pytest

from oya_host.device.uf2 import stock_uf2
from oya_host.errors import OyaError


def pytest_addoption(parser):
    parser.addoption(
        "--require-chip", action="store_true", help="fail, not skip, without MicroPython's UF2"
    )
    parser.addoption("--pictures", action="store_true", help="write the manual's pictures")


@pytest.fixture(scope="session")
def uf2(request):
    """Ask for this in every test that starts the emulated Pico."""
    try:
        return stock_uf2()
    except OyaError as error:
        (pytest.fail if request.config.getoption("--require-chip") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    from support.handsets import QUIET_BROWSER

    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:  # Playwright's own, which it downloads once
        install = ["playwright", "install", "--only-shell", "chromium"]
        subprocess.run([sys.executable, "-m", *install], check=True)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_BROWSER)


@pytest.fixture
def page(browser):
    """A fresh tab. An uncaught error in a page's script fails the test."""
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors
