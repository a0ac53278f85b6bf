// Lets the table be played with the keyboard.

import { find, findAll } from "../shared/dom.js";
import { repeats } from "../shared/once.js";
import { press } from "./device.js";
import { dropFocus, ringed } from "./ring.js";

const BUTTONS = { ArrowLeft: "left", ArrowRight: "right", Backspace: "back" };
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
const RING_STOPS = ".card:enabled, .option:enabled, .stack:enabled, .own-card";

const click = (button) => button && button.click();

function step(by) {
  const things = findAll(RING_STOPS);
  const at = things.indexOf(ringed());
  if (things.length) things[at < 0 ? 0 : (at + by + things.length) % things.length].focus();
}

function pressButton(button) {
  dropFocus();
  press(button);
}

// Click what has the ring. On the device's cursor, press OK instead: an arrow's answer may still be on its way.
function enter() {
  const button = ringed();
  if (button && button.matches("body:not(.dark) .selected:not(:focus)")) press("ok");
  else click(button);
}

function actionOf(key) {
  if (key in STEPS) return () => step(STEPS[key]);
  if (key in BUTTONS) return () => pressButton(BUTTONS[key]);
  if (key === "Enter" || key === " ") return enter;
  if (key === "Escape") return dropFocus;
  if (/^\d$/.test(key)) return () => click(find(`.option[data-value="${key}"]`) || find(`.card:enabled[data-key="${key}"]`));
  if (/^m$/i.test(key)) return () => click(find('[data-tool="menu"]'));
  return null;
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const action = actionOf(event.key);
  if (!action) return;
  const repeated = event.repeat || (repeats(event) && !event.key.startsWith("Arrow"));
  if (find("dialog[open]") && !repeated) return;
  event.preventDefault();
  if (!repeated) action();
});
