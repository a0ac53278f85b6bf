"""Both pages with their real servers, and with a dialogue that stands still until the test moves it."""

import queue
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from companion.dialogue import inputs, machine
from companion.dialogue.beats import Moment
from companion.telling.beats import spoken
from companion.telling.clock import Clock
from companion.web import big_screen
from companion.web.server import listen
from companion.web.table.app import TableServer
from simulation.visitor import HOST, PATIENCE_S, free_port
from tests.web.fingers import Fingers

# A voice that says nothing, and ends a sentence when `voice.finish()` is called or, with `voice.pace`, in its own time.
STAND_IN_VOICE = """
    window.voice = { begun: [], ended: [], cutOff: [], saying: null, pace: 0 };
    voice.installed = ["en-GB", "da_DK", "de-DE"].map((lang) => ({ name: lang, lang, localService: true }));
    speechSynthesis.getVoices = () => voice.installed;
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    voice.finish = () => {
        const utterance = voice.saying;
        voice.saying = null;
        voice.ended.push(utterance.text);
        utterance.onend();
    };
    // The page also waits for a sound, a pause or a picture, with `after` of voice.js. `goOn` ends either kind of wait.
    voice.goOn = () => {
        const end = voice.saying ? voice.finish : voice.wait && voice.wait.end;
        if (end) end();
        return Boolean(end);
    };
    ((start, clear) => {
        window.clearTimeout = (timer) => {
            if (voice.wait && voice.wait.timer === timer) voice.wait = null;
            clear(timer);
        };
        window.setTimeout = (then, ms) => {
            if (!new Error().stack.includes("at after ")) return start(then, ms);
            const end = () => (clearTimeout(timer), then());
            const timer = voice.pace ? start(end, ms) : start(() => {});
            voice.wait = { timer, end };
            return timer;
        };
    })(setTimeout, clearTimeout);
    voice.finishAll = () => {
        while (voice.goOn());
        return voice.ended.splice(0);
    };
    speechSynthesis.speak = (utterance) => {
        // After 3 s a page may stop waiting for a sentence to end, and on a busy machine a test can take that long.
        if (voice.saying && performance.now() - voice.since < 3000) throw new Error("two sentences at once");
        if (voice.saying) voice.ended.push(voice.saying.text);
        voice.since = performance.now();
        voice.saying = utterance;
        voice.begun.push(utterance.text);
        const ms = (1000 * utterance.text.length) / voice.pace;
        if (voice.pace) setTimeout(() => voice.saying === utterance && voice.finish(), ms);
    };
    speechSynthesis.cancel = () => {
        const utterance = voice.saying;
        voice.saying = null;
        if (!utterance) return;
        voice.cutOff.push(utterance.text);
        if (utterance.onerror) utterance.onerror();
    };
"""


def sentences(view):
    """Return what is left to say of the view's script."""
    return [words.text for beat in view.beats if (words := spoken(view, beat))]


def is_of(act):
    return lambda beat: isinstance(beat.picture, Moment) and beat.picture.act is act


class Staged(ExitStack):
    def __init__(self, page):
        super().__init__()
        self.page, self.fingers = page, Fingers(page)
        self.clock, self._now = Clock(), 0.0
        self.url, self._publish = self._serve()
        self.callback(page.close)  # before its server goes
        page.add_init_script(STAND_IN_VOICE)
        page.goto(self.url)

    def show(self, view):
        self.page.evaluate("document.body.removeAttribute('data-cue')")
        self._publish(view)
        self._drawn()

    def with_beats(self, view):
        """Return the view as the device gives it to its outputs. The device's time passes only with `next_beat`."""
        self.clock.follow(view, self._now)
        self.told = self.clock.with_beats(view)
        return self.told

    def tell(self, view):
        """Show the view with its beats, where `show` has it at rest."""
        self.show(self.with_beats(view))

    def next_beat(self):
        self._now = self.clock.due
        self.tell(self.told)

    def tell_until(self, holds):
        return next(beat for beat in self.each_beat() if holds(beat))

    def each_beat(self):
        """Yield each beat while the page shows it, as a device does that has no voice."""
        while self.told.beats:
            yield self.told.beats[0]
            self.next_beat()

    def reload(self):
        self.page.reload()
        self._drawn()

    def stop_the_clock(self):
        """From now on, the page's time passes only with `page.clock.run_for`."""
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def heard(self):
        """Lets the voice finish."""
        return self.page.evaluate("voice.finishAll()")

    def _drawn(self):
        self.page.wait_for_function("() => document.body.dataset.cue", polling=10)


class StagedBigScreen(Staged):
    def _serve(self):
        self._port, self._server = free_port(), self.enter_context(ExitStack())
        return f"http://{HOST}:{self._port}", self._start_server()

    def _start_server(self):
        _, publish = self._server.enter_context(big_screen.serving(HOST, self._port))
        return publish

    def restart_server(self):
        self._server.close()
        self.page.wait_for_selector(".lost")
        self._publish, self.clock = self._start_server(), Clock()

    @contextmanager
    def out_of_touch(self):
        """Break the page's connection while the server runs on, and yield the function that publishes a view."""
        self.page.route("**/events", lambda route: route.abort())
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it connects afresh
        self.page.wait_for_selector(".lost")
        yield lambda view: self._publish(self.with_beats(view))
        self.page.unroute("**/events")
        self.page.wait_for_selector(".lost", state="hidden")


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
        self.page.evaluate("document.activeElement.blur()")  # the field for a name would keep the arrow to itself
        self.fingers.press("ArrowLeft")
        return self.next_input() == inputs.Press("left", self.state.now)
