"""Clicks and keys that carry their own time, so that a busy machine neither makes a double click nor spoils one."""

import time
from contextlib import contextmanager

PAUSE_S = 1


class Fingers:
    def __init__(self, page):
        self._page, self._devtools = page, page.context.new_cdp_session(page)
        self._now, self._place = time.time(), {}

    def _middle_of(self, selector):
        return self._page.locator(selector).first.evaluate("""(target) => {
            target.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = target.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }""")

    def click(self, selector):
        self._place = self._middle_of(selector)
        self.click_again(PAUSE_S)

    @contextmanager
    def holding(self, *selectors):
        """Keep a finger on each of these, as on a touch screen."""
        fingers = [self._middle_of(selector) | {"id": at} for at, selector in enumerate(selectors)]
        self._place = self._middle_of(selectors[0])
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        yield
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def click_as_a_lifted_finger(self):
        """Send the click that some browsers make of a long touch, to whatever lies there by now."""
        click = "new MouseEvent('click', { detail: 1, bubbles: true })"
        self._page.evaluate(f"({{ x, y }}) => document.elementFromPoint(x, y).dispatchEvent({click})", self._place)

    def click_again(self, after_s):
        """Whatever lies there now."""
        self._now += after_s
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self._now}
            self._devtools.send("Input.dispatchMouseEvent", event | self._place)

    def press(self, key, after_s=PAUSE_S, text=""):
        self._now += after_s
        self.key("keyDown" if text else "rawKeyDown", key, text)
        self.key("keyUp", key)

    def key(self, kind, key, text=""):
        code = {"Backspace": 8, "Tab": 9, "Escape": 27}.get(key, 0)  # the browser itself acts on these
        event = {"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code, "timestamp": self._now}
        self._devtools.send("Input.dispatchKeyEvent", event)
