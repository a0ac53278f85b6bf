"""Both pages with their real servers, and with a dialogue that stands still until the test moves it."""

import queue
from contextlib import ExitStack
from dataclasses import replace

from companion.dialogue import inputs, machine
from companion.web import big_screen
from companion.web.server import listen
from companion.web.table.app import TableServer
from simulation.visitor import HOST, PATIENCE_S
from tests.web.fingers import Fingers

# A voice that says nothing, and ends a sentence when `voice.finish()` is called or, with `voice.pace`, in its own time.
STAND_IN_VOICE = """
    window.voice = { begun: [], ended: [], cutOff: [], saying: null, pace: 0 };
    voice.finish = () => {
        const utterance = voice.saying;
        voice.saying = null;
        voice.ended.push(utterance.text);
        utterance.onend();
    };
    voice.finishAll = () => {
        while (voice.saying) voice.finish();
        return voice.ended.splice(0);
    };
    speechSynthesis.speak = (utterance) => {
        // After 3 s a page may stop waiting for a sentence to end, and on a busy machine a test can take that long.
        if (voice.saying && performance.now() - voice.since < 3000) throw new Error("two sentences at once");
        if (voice.saying) voice.ended.push(voice.saying.text);
        voice.since = performance.now();
        voice.saying = utterance;
        voice.begun.push(utterance.text);
        utterance.onstart();
        const ms = (1000 * utterance.text.length) / voice.pace;
        if (voice.pace) setTimeout(() => voice.saying === utterance && voice.finish(), ms);
    };
    speechSynthesis.cancel = () => {
        const utterance = voice.saying;
        voice.saying = null;
        if (!utterance) return;
        voice.cutOff.push(utterance.text);
        utterance.onerror();
    };
"""


class Staged(ExitStack):
    def __init__(self, page):
        super().__init__()
        self.page, self.fingers = page, Fingers(page)
        self.url, self._publish = self._serve()
        self.callback(page.close)  # before its server goes
        page.add_init_script(STAND_IN_VOICE)
        page.goto(self.url)

    def show(self, view):
        self.page.evaluate("document.body.removeAttribute('data-cue')")
        self._publish(view)
        self._drawn()

    def reload(self):
        self.page.reload()
        self._drawn()

    def heard(self):
        """Lets the voice finish."""
        return self.page.evaluate("voice.finishAll()")

    def _drawn(self):
        self.page.wait_for_function("() => document.body.dataset.cue", polling=10)


class StagedBigScreen(Staged):
    def _serve(self):
        url, publish = self.enter_context(big_screen.serving(HOST, 0))
        return url(), publish


class StagedTable(Staged):
    """What the page posts waits in `posted`, and how far its voice has come in `tellings`."""

    def _serve(self):
        self.posted, self.tellings = queue.Queue(), queue.Queue()
        table, listener = TableServer(), self.enter_context(listen(HOST, 0))
        self.enter_context(table.serving(listener, self._post))
        return f"http://{HOST}:{listener.getsockname()[1]}", table.publish

    def _post(self, happened):
        (self.tellings if isinstance(happened, inputs.Telling) else self.posted).put(happened)

    @property
    def view(self):
        return machine.view(self.state)

    def set_to(self, state):
        self.state = state
        self.show(self.view)

    def next_input(self):
        return replace(self.posted.get(timeout=PATIENCE_S), at=self.state.now)

    def answer(self):
        self.set_to(machine.step(self.state, self.next_input()))

    def click(self, selector, inputs=1):
        self.fingers.click(selector)
        for _ in range(inputs):
            self.answer()

    def press(self, key):
        self.fingers.press(key)
        self.answer()

    def is_silent(self):
        """Whether nothing has been posted: clicks keep their order, so an arrow pressed now comes first."""
        self.fingers.press("ArrowLeft")
        return self.next_input() == inputs.Press("left", self.state.now)
