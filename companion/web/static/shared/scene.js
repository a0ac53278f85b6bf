// Draws what both pages show.

import { drawAntic } from "./antic.js";
import { drawBoard } from "./board.js";
import { dots, find, findAll, html, one, picture, setText, strip } from "./dom.js";
import { drawFinale, shower } from "./finale.js";
import { fly } from "./flight.js";
import { wear } from "./gifts.js";
import { drawJourney, map } from "./journey.js";
import { drawPrompt } from "./prompt.js";
import { drawSeats } from "./seats.js";

let cue;

function drawText({ language, text }) {
  document.documentElement.lang = language;
  for (const element of findAll("[data-text]")) setText(element, text[element.dataset.text]);
  for (const element of findAll("[data-label]")) element.setAttribute("aria-label", text[element.dataset.label]);
}

const poster = ({ hero, pictures, progress, map: markets, celebrates }) =>
  html("div", { class: celebrates && "celebration" },
    hero ? html("div", { class: "cast" }, picture(hero), strip(pictures)) : strip(pictures),
    progress && dots(progress), markets && map(markets), celebrates && html("div", { class: "shower" }, shower()));

function moveFruit({ fruit, loaded }, at) {
  const ends = [find(`.${fruit} .tray`), find(".board .load")];
  fly(fruit, ...(loaded ? ends : ends.reverse()), { delay: 200 * at });
}

export function drawScene(scene, news, buildOption) {
  drawText(scene);
  drawBoard(scene);
  drawJourney(scene);
  drawAntic(scene.antic);
  wear(scene.wears);
  one(find(".poster"), scene.poster, poster);
  drawSeats(scene);
  drawPrompt(scene, buildOption);
  drawFinale(scene);
  document.body.classList.toggle("locked", scene.locked);
  document.body.classList.toggle("nudged", scene.nudged);
  document.body.classList.toggle("has-poster", Boolean(scene.poster));
  document.body.classList.toggle("has-asides", scene.script.some(({ shows }) => scene.isTelling && shows.notice));
  Object.assign(document.body.dataset, { screen: scene.screen, layout: scene.layout, cue: scene.cue });
  if (news && scene.cue !== cue) scene.flights.forEach(moveFruit);
  cue = scene.cue;
}
