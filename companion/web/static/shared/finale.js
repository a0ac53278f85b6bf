// Draws the finale: the fruit is counted out, and then the winners are crowned.

import { each, find, html, one, picture, styled } from "./dom.js";
import { beforeFitting } from "./fit.js";

const MARKET_WIDTH = 190; // in the board's units
const CONFETTI = ["apple", "pear", "orange", "plum"];

function count({ fruit, name, row, held, winner, praise }) {
  const pieces = [...Array(row).fill(fruit), ...Array(held || 0).fill(`card-${fruit}`)];
  return html("div", { class: `count ${fruit}${winner ? " winner" : ""}` },
    html("b", {}, name),
    html("span", { class: "pieces" }, ...pieces.map(picture)),
    html("b", { class: "sum" }, held === null ? row : `${row}+${held}`),
    html("span", { class: "prize" }, winner && picture("crown")),
    html("p", { class: "praise" }, praise && picture(praise.picture), praise && html("span", {}, praise.text)));
}

function flake(_, at) {
  const variables = { x: `${Math.random() * 100}%`, at: Math.random() * 9, spin: `${Math.random() - 0.5}turn` };
  return styled(html("i", { class: `confetti ${CONFETTI[at % CONFETTI.length]}` }), variables);
}

export const shower = () => html("div", {}, ...Array.from({ length: 48 }, flake));

const frame = () => html("div", {}, html("div", { class: "counts" }), html("div", { class: "shower" }));

// Keep the counts away from the donkey, whose place depends on how the board is scaled.
function makeRoomForDonkey() {
  const { clientWidth: width, clientHeight: height } = find(".scenery");
  const board = find(".board").viewBox.baseVal;
  const scale = Math.min(width / board.width, height / board.height);
  styled(find(".finale"), { beside: `${(width - board.width * scale) / 2 + MARKET_WIDTH * scale}px` });
}

beforeFitting(find(".finale"), makeRoomForDonkey);

export function drawFinale({ seats, rows: counted, confetti }) {
  one(find(".finale"), Boolean(counted), frame);
  if (!counted) return;
  const rows = seats.map(({ fruit, name, held, winner, praise }) => ({ fruit, name, row: counted[fruit], held, winner, praise }));
  styled(document.body, { most: Math.max(1, ...rows.map(({ row, held }) => row + held)) });
  each(find(".counts"), rows, count);
  one(find(".shower"), confetti, shower);
}
