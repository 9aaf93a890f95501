"""A headless Chromium, driven through its DevTools protocol on a pair of pipes."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


class Browser:
    def __init__(self, process):
        self.process, self.unread, self.events, self.calls, self.session = process, b"", [], 0, {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **tab, flatten=True)
        self.call("Page.enable")
        self.call("Network.enable")

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1()
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.calls:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def wait_for(self, method, **wanted):
        while True:
            event = self.events.pop(0) if self.events else self.receive()
            if event.get("method") == method and wanted.items() <= event["params"].items():
                return event["params"]

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def loaded(self):
        """Waits for the next page, and gives its status."""
        status = self.wait_for("Network.responseReceived", type="Document")["response"]["status"]
        self.wait_for("Page.loadEventFired")
        return status

    def open(self, url):
        self.events.clear()
        self.call("Page.navigate", url=url)
        return self.loaded()

    def click(self, selector):
        self.events.clear()
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def submit(self, selector):
        self.click(selector)
        return self.loaded()

    def type_over(self, selector, text):
        self.evaluate(
            f"{{const field = document.querySelector({json.dumps(selector)}); field.focus(); field.select()}}"
        )
        self.call("Input.insertText", text=text)

    def download(self, selector, folder):
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder), eventsEnabled=True)
        self.click(selector)
        name = self.wait_for("Browser.downloadWillBegin")["suggestedFilename"]
        while (state := self.wait_for("Browser.downloadProgress")["state"]) == "inProgress":
            pass
        assert state == "completed"
        return folder / name

    @property
    def text(self):
        return self.evaluate("document.body.innerText")


@contextmanager
def chromium(profile):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--remote-debugging-pipe", f"--user-data-dir={profile}"]
    flags += ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *["--no-sandbox"] * (os.geteuid() == 0)]
    # The protocol is on descriptors 3 and 4. The time limit ends a test that waits for an event in vain.
    command = ["sh", "-c", 'exec timeout 300 "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()
