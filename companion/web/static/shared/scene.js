// Draws what both pages show.

import { drawBoard } from "./board.js";
import { dots, find, findAll, html, one, setText, strip } from "./dom.js";
import { drawFinale } from "./finale.js";
import { fly } from "./flight.js";
import { wear } from "./gifts.js";
import { drawPrompt } from "./prompt.js";
import { drawSeats } from "./seats.js";

let cue;

function drawText({ language, text }) {
  document.documentElement.lang = language;
  for (const element of findAll("[data-text]")) setText(element, text[element.dataset.text]);
  for (const element of findAll("[data-label]")) element.setAttribute("aria-label", text[element.dataset.label]);
}

const poster = ({ pictures, progress }) => html("div", {}, strip(pictures), progress && dots(progress));

function moveFruit({ fruit, loaded }, at) {
  const ends = [find(`.seat.${fruit} .tray`), find(".board .load")];
  fly(fruit, ...(loaded ? ends : ends.reverse()), { delay: 200 * at });
}

export function drawScene(scene, news, buildOption) {
  drawText(scene);
  drawBoard(scene);
  wear(scene.wears);
  one(find(".poster"), scene.poster, poster);
  drawSeats(scene);
  drawPrompt(scene, buildOption);
  drawFinale(scene);
  document.body.classList.toggle("locked", scene.locked);
  document.body.classList.toggle("nudged", scene.nudged);
  Object.assign(document.body.dataset, { screen: scene.screen, cue: scene.cue });
  if (news && scene.cue !== cue) scene.flights.forEach(moveFruit);
  cue = scene.cue;
}
