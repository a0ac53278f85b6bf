// Runs a page: it draws each scene and reads it aloud, and keeps the winner a secret until the script names them.

import "./once.js";
import { readAloud, sayLost } from "./aloud.js";
import { fitAll } from "./fit.js";
import { onProgress } from "./script.js";
import { follow } from "./stream.js";
import { asFarAsTold, finaleProgress } from "./suspense.js";

const OLD_MS = 60000; // after so long without a connection, the orders that were missed have been carried out

// `draw` is given each scene and whether it is news. `topics` has handlers for the stream's other messages.
// `onSpeech` is given the cue, and the seconds that the voice still needs for it.
export function runPage(draw, { topics = {}, onLost = () => {}, onHidden, onSpeech = () => {} } = {}) {
  let scene;
  let drawnProgress = null; // of the finale, as JSON

  function redraw(news) {
    const progress = finaleProgress(scene);
    drawnProgress = JSON.stringify(progress);
    draw(asFarAsTold(scene, progress), news);
  }

  function takeScene(newScene, news, awayMs) {
    scene = newScene;
    drawnProgress = null;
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
    if (drawnProgress && drawnProgress !== JSON.stringify(finaleProgress(scene))) redraw(false);
  });
  follow({ scene: takeScene, ...topics }, { onLost: lose, onHidden });
}
