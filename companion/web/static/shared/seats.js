// Draws each player's seat: name, tray and share of the basket.

import { each, find, html, one, picture } from "./dom.js";

const LONG_NAME = 8; // letters

const place = (fruit) =>
  html("section", { class: `seat ${fruit}`, "data-fruit": fruit }, html("div"), html("div", { class: "hand" }));

const badge = (name, label) => html("span", { role: "img", "aria-label": label, title: label }, picture(name));

function tally(name, label, count) {
  return html("span", { class: `tally ${name}`, role: "img", "aria-label": `${label}: ${count}`, title: label },
    picture(name), html("b", {}, count));
}

function tray({ fruit, tray, text }) {
  const pieces = Array.from({ length: tray || 0 }, () => picture(fruit));
  const label = `${text.tray}: ${tray === null ? text.secret : tray}`;
  return html("div", { class: tray === null ? "tray covered" : "tray", role: "img", "aria-label": label }, ...pieces);
}

function basket({ basket, text }) {
  if (basket !== null) return tally("basket", text.basket, basket);
  return html("span", { class: "tally basket", role: "img", "aria-label": `${text.basket}: ${text.secret}` },
    picture("surprise"), html("b", {}, "?"));
}

function owner(seat) {
  const { robot, text } = seat;
  return html("header", {},
    html("span", { class: "portrait" }, picture(seat.fruit), seat.winner && picture("crown"), seat.away && badge("away", text.away)),
    html("h2", {},
      html("span", { class: seat.name.length > LONG_NAME && "long" }, seat.name),
      robot && badge(robot.picture, robot.label),
      seat.held !== null && !seat.isOver && tally(`card-${seat.fruit}`, text.held, seat.held),
      seat.headStart > 0 && tally("head-start", text["head-start"], seat.headStart)),
    ...(seat.together ? [] : [tray(seat), seat.seating ? html("span", { class: "order" }, seat.number) : basket(seat)]));
}

export function drawSeats({ seats, text, seating, layout, journey }) {
  const row = find(".seats");
  row.dataset.count = seats.length;
  each(row, seats.map((seat) => seat.fruit), place);
  seats.forEach((seat, at) => {
    const element = row.children[at];
    element.setAttribute("aria-label", seat.name);
    for (const name of ["mover", "winner", "away"]) element.classList.toggle(name, seat[name]);
    element.classList.toggle("free", !seat.number);
    one(element.firstElementChild, { ...seat, hand: null, text, seating, isOver: layout === "winner", together: Boolean(journey) }, owner);
  });
}
