// Draws what the device asks or has just done: the headline, the options, the orders for the pieces, and notices.

import { classes, dots, each, find, html, one, picture, setText, strip, styled } from "./dom.js";

const MOST_LABELLED = 9;

const captioned = (tag, { picture: name, text }, attributes = {}) => html(tag, attributes, picture(name), html("span", {}, text));

export function option({ picture: name, label, value, selected, current }, tag = "div") {
  const attributes = { class: classes({ option: true, selected, current }), "data-value": value, "aria-current": selected };
  return html(tag, { ...attributes, title: label || null },
    picture(name), label ? html("span", { class: "label" }, label) : null);
}

const orders = ({ pictures, text, progress }) => html("div", {}, strip(pictures), html("p", {}, text), progress && dots(progress));

function notice({ pictures, text, tone, seconds }) {
  return styled(html("div", { class: tone }, strip(pictures), html("p", {}, text)), { seconds: `${seconds}s` });
}

let noticeCue;

export function drawPrompt(scene, buildOption = (item) => option(item)) {
  const options = find(".options");
  one(find(".headline"), scene.headline, (item) => captioned("span", item));
  setText(find(".hint"), scene.hint);
  options.setAttribute("aria-label", scene.text.options);
  options.classList.toggle("many", scene.options.length > MOST_LABELLED || scene.options.some(({ label }) => !label));
  each(options, scene.options, buildOption);
  one(find(".orders"), scene.orders, orders);
  find(".prompt").classList.toggle("asking", scene.options.length > 0);
  find(".prompt").classList.toggle("ordering", Boolean(scene.orders));
  each(find(".faults"), scene.faults, (item) => captioned("p", item));

  // The device's two seconds are too few to read it, so a notice stays until it fades or something else happens.
  if (scene.notice || scene.cue !== noticeCue) {
    one(find(".notice"), scene.notice && { ...scene.notice, cue: scene.cue }, notice);
    noticeCue = scene.cue;
  }
}
