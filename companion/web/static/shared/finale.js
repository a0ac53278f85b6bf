// Draws the finale: the fruit is counted out, and then the winners are crowned.

import { find, html, one, picture, styled } from "./dom.js";
import { beforeFitting } from "./fit.js";

const MARKET_WIDTH = 190; // in the board's units
const CONFETTI = ["apple", "pear", "orange", "plum"];

function count({ fruit, name, basket, held, winner, praise }) {
  const pieces = [...Array(basket).fill(fruit), ...Array(held || 0).fill(`card-${fruit}`)];
  return html("div", { class: `count ${fruit}${winner ? " winner" : ""}` },
    html("b", {}, name),
    html("span", { class: "pieces" }, ...pieces.map((piece, at) => styled(picture(piece), { at }))),
    html("b", { class: "sum" }, held === null ? basket : `${basket}+${held}`),
    html("span", { class: "prize" }, winner && picture("crown")),
    html("p", { class: "praise" }, praise && picture(praise.picture), praise && html("span", {}, praise.text)));
}

function confetti(_, at) {
  const variables = { x: `${Math.random() * 100}%`, at: Math.random() * 9, spin: `${Math.random() - 0.5}turn` };
  return styled(html("i", { class: `confetti ${CONFETTI[at % CONFETTI.length]}` }), variables);
}

function finale(results) {
  const counts = html("div", { class: "counts" }, ...results.map(count));
  if (!results.some(({ praise }) => praise)) return html("div", { class: "counting" }, counts);
  return html("div", {}, counts, html("div", { class: "shower" }, ...Array.from({ length: 48 }, confetti)));
}

// Keep the counts away from the donkey, whose place depends on how the board is scaled.
function makeRoomForDonkey() {
  const { clientWidth: width, clientHeight: height } = find(".scenery");
  const board = find(".board").viewBox.baseVal;
  const scale = Math.min(width / board.width, height / board.height);
  styled(find(".finale"), { beside: `${(width - board.width * scale) / 2 + MARKET_WIDTH * scale}px` });
}

beforeFitting(find(".finale"), makeRoomForDonkey);

export function drawFinale({ screen, seats }) {
  const results = seats.map(({ fruit, name, basket, held, winner, praise }) => ({ fruit, name, basket, held, winner, praise }));
  if (screen === "winner") styled(document.body, { most: Math.max(...seats.map((seat) => seat.basket + seat.held)) });
  one(find(".finale"), screen === "winner" && results, finale);
}
