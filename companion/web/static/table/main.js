import { runPage } from "../shared/page.js"; // first, so that a repeated click is dropped before anything sees it
import { hush } from "../shared/aloud.js";
import { fitAll } from "../shared/fit.js";
import { option } from "../shared/prompt.js";
import { drawScene } from "../shared/scene.js";
import { play, silence } from "./buzzer.js";
import { drawHands, drawOwnCards, drawPiles } from "./cards.js";
import { clickable, send } from "./clicks.js";
import { describe, show } from "./device.js";
import "./keyboard.js";
import { drawNameField } from "./name.js";
import { drawRing } from "./ring.js";
import { drawRules } from "./rules.js";
import { scrollToNews } from "./scroll.js";
import { drawTools } from "./tools.js";

const choice = (item) => clickable(option(item, "button"), item);

function drawTable(scene, news) {
  drawScene(scene, news, choice);
  drawHands(scene);
  drawPiles(scene);
  drawOwnCards(scene);
  drawTools(scene);
  drawRules(scene);
  describe(scene.display);
  document.body.classList.toggle("dark", scene.dark);
  drawRing(scene);
  drawNameField(scene);
  fitAll();
  scrollToNews(scene);
}

// A browser has six connections to a host, and tabs in the background must not use them up.
function onHidden() {
  silence();
  hush();
}

// This lets the robot and the small display follow the voice.
const onSpeech = (cue, seconds, beat) => send({ do: "telling", cue, seconds, beat });

runPage(drawTable, { topics: { frame: show, tones: play }, onLost: silence, onHidden, onSpeech });
