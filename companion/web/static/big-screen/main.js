import "../shared/once.js";
import "./awake.js";
import { readAloud, sayLost } from "../shared/aloud.js";
import { fitAll } from "../shared/fit.js";
import { drawScene } from "../shared/scene.js";
import { follow } from "../shared/stream.js";

function draw(scene, news) {
  drawScene(scene, news);
  fitAll();
  readAloud(scene, news);
}

function onLost() {
  fitAll();
  sayLost();
}

follow({ scene: draw }, { onLost });
