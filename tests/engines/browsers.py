"""Starting each engine on a profile, which keeps its cache and storage when it is closed."""

import shutil
from pathlib import Path

from selenium import webdriver


def program(name):
    """Given no path, Selenium would go and download one."""
    found = shutil.which(name)
    assert found, f"{name} is not installed. See test-browsers in the Makefile."
    return found


def webkit(profile):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(Path(__file__).with_name("webkit_window.py"))
    options.add_argument(str(profile))
    options.set_capability("browserName", "phone")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def firefox(profile):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.enable_bidi = True
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    driver.browsing_context.set_viewport(
        context=driver.current_window_handle, viewport={"width": 390, "height": 844}
    )
    return driver
