// Runs a page: it reads the script aloud, and draws each scene as the line that is on shows it.

import "./once.js";
import { readAloud, sayLost } from "./aloud.js";
import { fitAll } from "./fit.js";
import { lineOn, onProgress } from "./script.js";
import { follow } from "./stream.js";

const OLD_MS = 60000; // after so long without a connection, the instructions that were missed have been carried out

// `draw` is given each scene and whether it is news. `topics` has handlers for the stream's other messages.
// `onSpeech` is given the cue, the seconds that the voice still needs for it, and the beat that the voice begins.
export function runPage(draw, { topics = {}, onLost = () => {}, onHidden, onSpeech = () => {} } = {}) {
  let scene;
  let drawnScene;

  function redraw(news) {
    const line = lineOn(scene);
    drawnScene = scene;
    draw(line ? { ...scene, ...line.shows, isTelling: true } : scene, news);
  }

  function takeScene(newScene, news, awayMs) {
    scene = newScene;
    readAloud(scene, awayMs > OLD_MS);
    redraw(news);
  }

  function lose() {
    onLost();
    sayLost();
    fitAll();
  }

  onProgress((line, seconds) => {
    onSpeech(scene.cue, seconds, line && line.beat);
    if (drawnScene === scene) redraw(false); // a new scene is drawn by `takeScene`
  });
  follow({ scene: takeScene, ...topics }, { onLost: lose, onHidden });
}
