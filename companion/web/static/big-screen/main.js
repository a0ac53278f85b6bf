import { fitAll } from "../shared/fit.js";
import { runPage } from "../shared/page.js";
import { drawScene } from "../shared/scene.js";
import "./awake.js";

runPage((scene, news) => {
  drawScene(scene, news);
  fitAll();
});
