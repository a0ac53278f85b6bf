"""Clicks and keys that carry their own time, so that a busy machine neither makes a double click nor spoils one."""

import time

PAUSE_S = 1


class Fingers:
    def __init__(self, page):
        self._page, self._devtools = page, page.context.new_cdp_session(page)
        self._now, self._place = time.time(), {}

    def click(self, selector):
        target = self._page.locator(selector).first
        self._place = target.evaluate("""(target) => {
            target.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = target.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }""")
        self.click_again(PAUSE_S)

    def click_again(self, after_s):
        """Whatever lies there now."""
        self._now += after_s
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self._now}
            self._devtools.send("Input.dispatchMouseEvent", event | self._place)

    def press(self, key, after_s=PAUSE_S):
        self._now += after_s
        self.key("rawKeyDown", key)
        self.key("keyUp", key)

    def key(self, kind, key):
        code = {"Tab": 9, "Escape": 27}.get(key, 0)  # the browser itself acts on these
        event = {"type": kind, "key": key, "windowsVirtualKeyCode": code, "timestamp": self._now}
        self._devtools.send("Input.dispatchKeyEvent", event)
