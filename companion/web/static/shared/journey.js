// Draws what only a journey has: the trays, the tummy and the sun, the evening in the landscape, and the map.

import { classes, each, find, html, one, picture, styled, svg, use } from "./dom.js";

const SUN = 110; // in the board's units
const MORNING = { x: 150, y: 72 };
const EVENING = { x: 60, y: 188 };

const counted = (name, label, count, ...children) =>
  html("div", { class: name, role: "img", "aria-label": `${label}: ${count}`, title: label }, ...children);

function supply({ fruit, count, label }) {
  const pieces = count ? Array.from({ length: count }, () => picture(fruit)) : [picture("confirm")];
  return counted(`supply ${fruit}`, label, count, html("div", { class: "tray" }, ...pieces, count > 0 && html("b", {}, count)));
}

function tummy({ snacks, label }) {
  const places = [0, 1].map((at) => html("span", { class: classes({ hungry: at >= snacks }) }, picture("snack")));
  return counted("tummy", label, snacks, ...places);
}

const daylight = ({ count, isLate, label }) =>
  counted(classes({ daylight: true, late: isLate }), label, count, picture(isLate || !count ? "sunset" : "sun"), html("b", {}, count));

function drawSupplies(journey, text) {
  const items = journey ? [
    ...journey.trays.map((tray) => ({ ...tray, label: text.tray })),
    { snacks: journey.snacks, label: text.snacks },
    { count: journey.daylight, isLate: journey.isLate, label: text.daylight },
  ] : [];
  each(find(".supplies"), items, (item) => (item.fruit ? supply : "snacks" in item ? tummy : daylight)(item));
}

// The sun is behind the hills, and the customer is in front of the market.
function drawLandscape(journey) {
  const board = find(".board");
  if (!find(".sun", board)) {
    board.prepend(svg("g", { class: "sun" }));
    find(".tiles", board).before(svg("g", { class: "guests" }));
  }
  const { dusk = 0, isNight = false, customer = null } = journey || {};
  const height = isNight ? 0 : dusk;
  const x = MORNING.x + (EVENING.x - MORNING.x) * Math.sqrt(height);
  const y = MORNING.y + (EVENING.y - MORNING.y) * height;
  const sun = styled(find(".sun", board), { x: `${x - SUN / 2}px`, y: `${y - SUN / 2}px` });
  one(sun, journey && (isNight ? "moon" : "sun"), (name) => use(name, { width: SUN, height: SUN }));
  const guests = [
    customer && { name: customer, x: 1062, y: 222, width: 140, height: 140 },
    isNight && { name: "tent", x: 20, y: 170, width: 150, height: 150 },
  ];
  each(find(".guests", board), guests.filter(Boolean), ({ name, ...box }) => use(name, box));
  styled(find(".stage"), { dusk: dusk ** 3 }).classList.toggle("night", isNight);
}

export function map({ label, stops, here }) {
  const stop = ({ picture: name }, at) =>
    html("span", { class: classes({ here: at + 1 === here, ahead: at + 1 > here }) }, svg("svg", { viewBox: "0 0 100 100" }, use(name)));
  return html("div", { class: "map", role: "img", "aria-label": label }, ...stops.map(stop));
}

export function drawJourney({ journey, text }) {
  document.body.classList.toggle("together", Boolean(journey));
  drawSupplies(journey, text);
  drawLandscape(journey);
}
