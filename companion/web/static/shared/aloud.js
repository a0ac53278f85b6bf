// The switch for reading aloud. It is remembered, but after each load a browser speaks only once it has been touched.

import { find } from "./dom.js";
import { hasVoice, hush, tell } from "./voice.js";

const KEY = "read-aloud";
const button = find(".read-aloud");

let wanted = remembered();
let touched = false;
let scene;
let heardCue;
let connected = true;

function remembered() {
  let stored = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch (refused) {} // a private tab may have no storage
  return hasVoice && (stored || button.dataset.usually) === "on";
}

function remember() {
  try {
    localStorage.setItem(KEY, wanted ? "on" : "off");
  } catch (refused) {}
}

const isOn = () => wanted && touched && scene && scene.volume > 0;

function say(...texts) {
  if (isOn()) tell({ manner: "in-turn", sentences: texts.map((text) => ({ text })) }, scene);
}

function show() {
  button.setAttribute("aria-pressed", wanted && touched);
  document.body.classList.toggle("wants-a-touch", wanted && !touched);
}

function turn(on) {
  [wanted, touched] = [on, true];
  remember();
  show();
  hush();
  if (scene) say(...scene.greeting); // Safari wants the first sentence within the touch
}

function touch({ target, key }) {
  const onTheSwitch = target.closest(".read-aloud");
  if (onTheSwitch && !key) turn(!(wanted && touched));
  else if (!onTheSwitch && wanted && !touched && key !== "Escape") turn(true); // to a browser, Escape is no touch
}

export function readAloud(shown, news) {
  scene = shown;
  button.disabled = !scene.volume; // the device is set to silence
  if (!isOn()) hush();
  else if (news) scene.tellings.filter(({ cue }) => cue > heardCue).forEach((telling) => tell(telling, scene));
  else if (!connected) say(...scene.greeting);
  [heardCue, connected] = [scene.cue, true];
}

export function sayLost() {
  if (connected && scene) say(scene.text.offline);
  connected = false;
}

button.hidden = !hasVoice;
for (const type of ["click", "keydown"]) addEventListener(type, touch, { capture: true });
addEventListener("pagehide", hush);
show();
