// Draws the hands, the piles and the children's own cards.

import { classes, each, find, html, picture } from "../shared/dom.js";
import { fly } from "../shared/flight.js";
import { clickable } from "./clicks.js";

function tapping(button, item) {
  const reader = () => (find(".reader").offsetParent ? find(".reader") : find(".glass")); // a small window has none
  return clickable(button, item, () => fly(item.picture, button, reader(), { duration: 400 }));
}

function card(item, at) {
  const attributes = { class: classes({ card: true, dull: item.playable === false }), "aria-label": item.label };
  const face = picture(item.picture);
  face.setAttribute("viewBox", "0 0 100 140"); // which gives it a card's shape
  return tapping(html("button", { ...attributes, title: item.label, "data-key": at + 1 }, face), item);
}

// Return the button that takes a seat. The keyboard skips it, since the options do the same.
function seatButton(item) {
  const [name, label] = item.number ? ["confirm", item.text.seated] : [item.fruit, item.text.free];
  return clickable(html("button", { class: "take-seat", tabindex: -1 }, picture(name), html("span", {}, label)), item);
}

export function drawHands({ seats, seating, text }) {
  for (const { fruit, hand, click, number } of seats) {
    const element = find(`.seat.${fruit} .hand`);
    if (seating) each(element, [{ fruit, click, number, text }], seatButton);
    else each(element, hand, card);
  }
}

function pile(item) {
  const face = html("span", { class: "face" }, picture(item.picture), html("b", {}, item.count));
  const attributes = { class: classes({ pile: true, [item.name]: true, empty: !item.count }) };
  const element = html(item.name === "stack" ? "button" : "div", attributes, face, html("span", {}, item.label));
  return item.name === "stack" ? tapping(element, item) : element;
}

export function drawPiles({ piles, text }) {
  each(find(".piles"), Object.entries(piles).map(([name, item]) => ({ ...item, name, label: text[name] })), pile);
}

function ownCard(item) {
  return tapping(html("button", { class: "own-card" }, picture("own-card"), html("span", {}, item.label)), { ...item, picture: "own-card" });
}

export const drawOwnCards = ({ ownCards }) => each(find(".own-cards"), ownCards, ownCard);
