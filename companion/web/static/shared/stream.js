// Receives the device's events, and connects again after a restart, a refusal or sleep.

const RETRY_MS = 1500;
const SILENCE_MS = 12000; // the server pings every five seconds

// Call a handler with each message of its topic, and with whether it is news. A connection's first message is not.
// It is also given the milliseconds for which the page has been out of touch, or Infinity after a load or `onHidden`.
// With `onHidden`, a page that is out of sight closes its connection.
export function follow(handlers, { onLost, onHidden }) {
  let source;
  let timer;
  let heardAt = -Infinity;

  function connectIn(ms, then = connect) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function lost() {
    source.close();
    document.body.classList.add("offline");
    onLost();
    connectIn(RETRY_MS);
  }

  function connect() {
    source = new EventSource("/events");
    source.onerror = lost;
    connectIn(SILENCE_MS, lost);
    const lastHeardAt = heardAt;
    for (const [name, handle] of Object.entries({ ping() {}, ...handlers })) {
      let news = false;
      source.addEventListener(name, (event) => {
        connectIn(SILENCE_MS, lost);
        document.body.classList.remove("offline");
        heardAt = Date.now();
        handle(JSON.parse(event.data), news, news ? 0 : heardAt - lastHeardAt);
        news = true;
      });
    }
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !onHidden) return;
    source.close();
    clearTimeout(timer);
    if (!document.hidden) return connect();
    heardAt = -Infinity;
    onHidden();
  });
  connect();
}
