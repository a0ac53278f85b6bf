// Runs a page: it draws each scene and reads it aloud, and keeps the winner a secret until the script names them.

import "./once.js";
import { readAloud, sayLost } from "./aloud.js";
import { fitAll } from "./fit.js";
import { hasBegun, onProgress } from "./script.js";
import { follow } from "./stream.js";

const OLD_MS = 60000; // after so long without a connection, the orders that were missed have been carried out

const awaitsVerdict = ({ script }) => script.some((line) => line.isVerdict && !hasBegun(line));

function beforeVerdict(scene) {
  const seats = scene.seats.map((seat) => ({ ...seat, winner: false, praise: null, wins: null }));
  return { ...scene, ...scene.beforeVerdict, seats };
}

// `draw` is given each scene and whether it is news. `topics` has handlers for the stream's other messages.
// `onSpeech` is given the cue, and the seconds that the voice still needs for it.
export function runPage(draw, { topics = {}, onLost = () => {}, onHidden, onSpeech = () => {} } = {}) {
  let scene;
  let drawnInSuspense = false;

  function redraw(news) {
    drawnInSuspense = awaitsVerdict(scene);
    draw(drawnInSuspense ? beforeVerdict(scene) : scene, news);
  }

  function takeScene(newScene, news, awayMs) {
    scene = newScene;
    drawnInSuspense = false;
    readAloud(scene, awayMs > OLD_MS);
    redraw(news);
  }

  function lose() {
    onLost();
    sayLost();
    fitAll();
  }

  onProgress((seconds) => {
    if (seconds !== null) onSpeech(scene.cue, seconds);
    if (drawnInSuspense && !awaitsVerdict(scene)) redraw(false);
  });
  follow({ scene: takeScene, ...topics }, { onLost: lose, onHidden });
}
