// Sends clicks to the device, each after the one before has arrived.

let sent = Promise.resolve();

export function send(click) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(click) };
  sent = sent.then(() => fetch("/click", request)).catch(() => {}); // the stream reports a lost connection
}

// Make a button send the click that the scene gives it, and mark it if the hint points at it.
export function clickable(button, { click, nextClick, hinted }, then = () => {}) {
  button.disabled = !click;
  button.classList.toggle("hinted", Boolean(hinted));
  button.addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (isByKey && click.do === "tap" && document.body.matches(".locked")) return; // as a button plays no card then
    send(click);
    if (nextClick) send(nextClick);
    then();
  });
  return button;
}
