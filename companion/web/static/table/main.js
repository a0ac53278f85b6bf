import "../shared/once.js";
import "./keyboard.js";
import { readAloud, sayLost } from "../shared/aloud.js";
import { find, setText } from "../shared/dom.js";
import { fitAll } from "../shared/fit.js";
import { option } from "../shared/prompt.js";
import { drawScene } from "../shared/scene.js";
import { follow } from "../shared/stream.js";
import { hush } from "../shared/voice.js";
import { play, silence } from "./buzzer.js";
import { drawHands, drawPiles } from "./cards.js";
import { clickable } from "./clicks.js";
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
  setText(find(".hint"), scene.hint);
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

follow({ scene: drawTable, frame: show, tones: play }, { onLost, onHidden });
