"""Firefox and WebKit, driven through Selenium. Each is given its driver's path, so Selenium Manager never runs."""

import os
import shutil
import socket
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.devices import NOTE_IGNORED_TAPS, SKIP_A_MOMENT
from tests.support.serving import NAME
from tests.support.sockets import passing_between

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.remote.enabled": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.socks5_remote_dns": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class _Socks(socketserver.BaseRequestHandler):
    def read(self, size):
        return self.request.recv(size, socket.MSG_WAITALL)

    def handle(self):
        with suppress(OSError, IndexError):
            self.read(self.read(2)[1])
            self.request.sendall(b"\5\0")
            host = self.read(self.read(1)[0]).decode() if self.read(4)[3] == 3 else "a numeric address"
            if host != NAME:
                self.server.refused.append(host)
                return
            with socket.create_connection(("127.0.0.1", int.from_bytes(self.read(2)))) as table:
                self.request.sendall(b"\5\0\0\1" + bytes(6))
                for _sent in passing_between(self.request, table):
                    pass


@contextmanager
def _only_loopback():
    """A SOCKS proxy for all of a browser's traffic. It leads the tests' host to loopback, and refuses any other."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Socks) as proxy:
        proxy.daemon_threads, proxy.refused = True, []
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        yield f"127.0.0.1:{proxy.server_address[1]}"
        proxy.shutdown()
    assert proxy.refused == []


def _program(name):
    path = shutil.which(name)
    assert path, f"The tests need {name} on the PATH. scripts/test.py installs it."
    return path


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("--headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without it, a released Firefox ignores the setting of its settings server.
    environment = {**os.environ, "HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _only_loopback() as proxy:
        options.set_capability("proxy", {"proxyType": "manual", "socksProxy": proxy, "socksVersion": 5})
        with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"), env=environment)) as driver:
            yield driver


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    with _display() as display, _only_loopback() as proxy:
        options.add_argument("--automation")
        options.add_argument(f"--proxy=socks5://{proxy}")
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}

_FIND = """const [selector, text] = arguments;
const says = (element) => `${element.innerText} ${element.getAttribute("aria-label")}`.toLowerCase();
return [...document.querySelectorAll(`body.ready ${selector}`)]
  .find((element) => element.getClientRects().length && says(element).includes(text.toLowerCase()));"""

_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)


class Window:
    """A person at one of these browsers. Each step waits until the page allows it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, holds, what):
        try:
            return WebDriverWait(self.driver, 60, 0.05, _NOT_YET).until(lambda _driver: holds())
        except exceptions.TimeoutException:
            raise AssertionError(f"{what} never came:\n{self.driver.find_element(By.TAG_NAME, 'body').text}") from None

    def open(self, url):
        self.driver.get(url)
        return self

    def _find(self, selector, text=""):
        return self.driver.execute_script(_FIND, selector, text)

    def sees(self, text, where="#stage"):
        return self.until(lambda: self._find(where, text), f"“{text}” in {where}")

    def sees_no(self, selector):
        self.until(lambda: not self._find(selector), f"The end of {selector}")

    def tap(self, text, among="button"):
        def tapped():
            if control := self._find(f"{among}:not([aria-disabled=true])", text):
                # A control that has just come under the pointer waits a moment.
                self.driver.execute_script(f"{NOTE_IGNORED_TAPS}; ({SKIP_A_MOMENT})()")
                control.click()
            return control and not self.driver.find_elements(By.CSS_SELECTOR, "html[data-tap-ignored]")

        self.until(tapped, f"“{text}” among {among}")
        self.sees_no("[aria-busy]")

    def type(self, selector, text):
        self.sees("", selector).send_keys(text)

    def value(self, selector):
        return self.sees("", selector).get_property("value")
