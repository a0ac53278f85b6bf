// A step of the guide: its picture in place of the landscape, and a dot for each step.

import { classes, find, html, one, strip } from "./dom.js";

function poster({ pictures, step, steps }) {
  const dots = Array.from({ length: steps }, (_, at) => html("i", { class: classes({ done: at < step }) }));
  return html("div", {}, strip(pictures), html("div", { class: "dots" }, ...dots));
}

export const drawPoster = (scene) => one(find(".poster"), scene.poster, poster);
