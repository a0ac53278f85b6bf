// Draws what the device asks or has just done: the headline, the options, the instructions for the pieces, and notices.

import { classes, each, find, html, one, picture, setText, strip } from "./dom.js";
import { fitAll } from "./fit.js";

const MANY_OPTIONS = 8;

const captioned = (tag, { picture: name, text }, attributes = {}) => html(tag, attributes, picture(name), html("span", {}, text));

export function option({ picture: name, label, value, selected, current, suggested }, tag = "div") {
  const attributes = { class: classes({ option: true, selected, current, suggested }), "data-value": value, "aria-current": selected };
  return html(tag, { ...attributes, title: label || null },
    picture(name), label ? html("span", { class: "label" }, label) : null);
}

const instructions = ({ pictures, text, current }) => html("div", {}, strip(pictures, current), html("p", {}, text));

const notice = ({ pictures, text, tone }) => html("div", { class: tone }, strip(pictures), html("p", {}, text));

let noticeCue;
let noticeText;
let noticeTimer = null;

// The device's two seconds are too few to read a notice, so it stays for its own time, or until something else happens.
function drawNotice(scene) {
  if (scene.cue === noticeCue && (scene.notice ? scene.notice.text === noticeText : noticeTimer !== null)) return;
  noticeCue = scene.cue;
  noticeText = scene.notice && scene.notice.text;
  clearTimeout(noticeTimer);
  one(find(".notice"), scene.notice && { ...scene.notice, cue: scene.cue }, notice);
  noticeTimer = scene.notice && scene.notice.seconds ? setTimeout(removeNotice, 1000 * scene.notice.seconds) : null;
}

function removeNotice() {
  one(find(".notice"), null);
  fitAll();
}

export function drawPrompt(scene, buildOption = (item) => option(item)) {
  const options = find(".options");
  one(find(".headline"), scene.headline, (item) => captioned("span", item));
  setText(find(".hint"), scene.hint);
  options.setAttribute("aria-label", scene.text.options);
  options.classList.toggle("many", scene.options.length > MANY_OPTIONS);
  options.classList.toggle("bare", scene.screen === "album" || scene.options.some(({ label }) => !label));
  each(options, scene.options, buildOption);
  one(find(".instructions"), scene.instructions, instructions);
  find(".prompt").classList.toggle("asking", scene.options.length > 0);
  find(".prompt").classList.toggle("instructing", Boolean(scene.instructions));
  each(find(".faults"), scene.faults, (item) => captioned("p", item));
  drawNotice(scene);
}
