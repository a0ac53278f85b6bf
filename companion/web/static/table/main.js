import "../shared/once.js";
import "./keyboard.js";
import { readAloud, sayLost } from "../shared/aloud.js";
import { fitAll } from "../shared/fit.js";
import { option } from "../shared/prompt.js";
import { drawScene } from "../shared/scene.js";
import { follow } from "../shared/stream.js";
import { followVoice, hush } from "../shared/voice.js";
import { play, silence } from "./buzzer.js";
import { drawHands, drawPiles } from "./cards.js";
import { clickable, send } from "./clicks.js";
import { describe, show } from "./device.js";
import { drawRing } from "./ring.js";
import { drawRules } from "./rules.js";
import { drawTools } from "./tools.js";

const choice = (item) => clickable(option(item, "button"), item);

function drawTable(scene, news) {
  drawScene(scene, news, choice);
  drawHands(scene);
  drawPiles(scene);
  drawTools(scene);
  drawRules(scene);
  describe(scene.display);
  document.body.classList.toggle("dark", scene.dark);
  drawRing(scene);
  fitAll();
  readAloud(scene, news);
}

function onLost() {
  silence();
  sayLost();
}

// A browser has six connections to a host, and tabs in the background must not use them up.
function onHidden() {
  silence();
  hush();
}

// So that the robot waits for the real end of what is said.
followVoice((seconds) => send({ do: "telling", cue: Number(document.body.dataset.cue), seconds }));
follow({ scene: drawTable, frame: show, tones: play }, { onLost, onHidden });
