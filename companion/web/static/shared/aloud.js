// The switch for reading aloud, and the page's own lines: its greeting, and that the connection is lost.
// The switch is remembered, but after each load a browser speaks only once it has been touched.

import { find, setText } from "./dom.js";
import { followLines, hasBegun, pauseWith, setSpeaker, skipLines } from "./script.js";
import { onVoicesChanged, voiceFor } from "./voice.js";

const KEY = "read-aloud";
const button = find(".read-aloud");

let wanted = remembered();
let touched = false;
let scene;
let greeting = []; // it ends with the next cue
let ownLines = 0;
let isLost = false;

function remembered() {
  let stored = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch (refused) {} // a private tab may have no storage
  return (stored || button.dataset.usually) === "on";
}

function remember() {
  try {
    localStorage.setItem(KEY, wanted ? "on" : "off");
  } catch (refused) {}
}

const ownLine = (line) => ({ ...line, key: `page-${ownLines++}` });

// Draw the switch and set the speaker. Return whether the page reads aloud.
function applySwitch() {
  if (!scene) return false;
  const voice = voiceFor(scene.language);
  const canSpeak = Boolean(voice) && scene.volume > 0;
  const isOn = canSpeak && wanted && touched;
  button.disabled = !canSpeak;
  button.title = voice ? "" : scene.text["install-a-voice"];
  button.setAttribute("aria-pressed", isOn);
  setText(find("span", button), scene.text[voice ? "read-aloud" : "no-voice"]);
  document.body.classList.toggle("wants-a-touch", canSpeak && wanted && !touched);
  setSpeaker(isOn ? { voice, volume: scene.volume } : null);
  return isOn;
}

// With nothing left of the script, say what the screen asks.
function greet() {
  greeting = scene.script.every(hasBegun) ? scene.greeting.map(ownLine) : [];
}

const skipWhatIsTold = () => skipLines(scene.script.slice(0, scene.told));

function turn(on) {
  [wanted, touched] = [on, true];
  remember();
  if (!applySwitch()) return;
  skipWhatIsTold();
  greet();
  followLines([...scene.script, ...greeting]); // Safari wants the first sentence within the touch
}

function touch({ target, key }) {
  const onTheSwitch = target.closest(".read-aloud");
  if (onTheSwitch && !key) turn(!(wanted && touched));
  else if (!onTheSwitch && wanted && !touched && key !== "Escape") turn(true); // to a browser, Escape is no touch
}

// Follow the script of a new scene. With `isOld`, what the device has told has probably been carried out.
export function readAloud(newScene, isOld) {
  if (scene && scene.cue !== newScene.cue) greeting = [];
  scene = newScene;
  const isOn = applySwitch();
  if (isOld || !isOn) skipWhatIsTold();
  if (isLost && isOn) greet();
  isLost = false;
  followLines([...scene.script, ...greeting]);
}

export function sayLost() {
  if (scene && !isLost) pauseWith(ownLine({ text: scene.text.offline }));
  isLost = Boolean(scene);
}

export const hush = () => followLines([]);

for (const type of ["click", "keydown"]) addEventListener(type, touch, { capture: true });
addEventListener("pagehide", hush);
onVoicesChanged(applySwitch);
