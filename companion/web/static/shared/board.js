// Draws the bridge, and the donkey with its basket.

import { each, find, one, styled, svg, use } from "./dom.js";

const TILE = 84;
const MIDDLE = 580;
const STRIDE = 96;
const BANK = 250;
const GROUND = 302;
const HEAP = [[28, 6], [2, 9], [54, 9], [15, -10], [42, -10], [-8, -8], [28, -26], [4, -28], [16, -44]];
const STANDING = { body: "donkey", head: "translate(102 0)", load: "translate(26 14) scale(.84)" };
const SITTING = { body: "donkey-stuck", head: "rotate(-9 130 80) translate(92 10)", load: "translate(-6 70) rotate(-28) scale(.84)" };

// Return the middle of a tile's top edge. Places count from 1. The first and the last lie on the banks.
function placeOf(place, length) {
  const fromMiddle = place - (length + 1) / 2;
  const isOnBank = place === 1 || place === length;
  return { x: MIDDLE + fromMiddle * STRIDE, y: isOnBank ? BANK : 142 + fromMiddle ** 2 * 4.9 };
}

function tile(name, at, length) {
  const { x, y } = placeOf(at + 1, length);
  const box = { x: x - TILE / 2, y, width: TILE, height: TILE };
  if (name) return use(name, { class: "tile", ...box });
  return svg("g", { class: "gap" }, svg("rect", { ...box, rx: 12 }), svg("text", { x, y: y + TILE / 2 }, at + 1));
}

// Return the fruit that is seen in the basket, one of each kind in turn. The seats show the exact counts.
function heap(seats) {
  const most = Math.max(...seats.map((seat) => seat.basket));
  const rounds = Array.from({ length: most }, (_, round) => seats.filter((seat) => seat.basket > round));
  return rounds.flat().slice(0, HEAP.length).map((seat) => seat.fruit);
}

function donkey({ stuck, face, fruit, crow, friend }) {
  const pose = stuck ? SITTING : STANDING;
  const pieces = (fruit || []).map((name, at) => use(name, { x: HEAP[at][0], y: HEAP[at][1], width: 46, height: 46 }));
  const basket = use(fruit ? "pannier" : "surprise", { width: 100, height: 100 });
  return svg("g", { class: stuck ? "stuck" : "standing", "data-face": face },
    use(pose.body, { width: 200, height: 180 }),
    face && use(face, { transform: pose.head }),
    svg("g", { class: "load", transform: pose.load }, ...pieces.reverse(), basket,
      crow && use("crow", { class: "visitor", x: -34, y: -58, width: 110, height: 110 })),
    friend && use("hedgehog", { class: "visitor", x: 176, y: 88, width: 100, height: 100 }));
}

export function drawBoard({ bridge, looks, seats, secret, journey, friend }) {
  const board = find(".board");
  const length = bridge.tiles.length;
  if (!board.firstElementChild) {
    const walker = svg("g", { class: "walker" }, svg("g", { transform: "scale(.78) translate(-90 -178)" }));
    board.append(use("landscape"), svg("g", { class: "tiles" }), walker);
  }
  board.setAttribute("aria-label", bridge.label);
  each(find(".tiles", board), bridge.tiles, (name, at) => tile(name, at, length));

  const ends = { 0: { x: 66, y: GROUND }, [length + 1]: { x: 1090, y: GROUND + 56 } };
  const { x, y } = ends[bridge.donkey] || placeOf(bridge.donkey, length);
  const walker = styled(find(".walker", board), { x: `${x}px`, y: `${y + 2}px` });
  const { basket = seats, crow = false } = journey || {};
  one(walker.firstElementChild, { ...looks, stuck: bridge.stuck, fruit: secret ? null : heap(basket), crow, friend }, donkey);
}
