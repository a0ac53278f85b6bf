import { find, one, strip } from "../shared/dom.js";
import { fitAll } from "../shared/fit.js";
import { runPage } from "../shared/page.js";
import { drawScene } from "../shared/scene.js";
import "./awake.js";

const LONG_TEXT = 300; // letters

runPage((scene, news) => {
  drawScene(scene, news);
  one(find(".how"), scene.how.length && scene.how, (rows) => strip(rows));
  document.body.classList.toggle("wordy", find(".instructions").textContent.length > LONG_TEXT);
  fitAll();
});
