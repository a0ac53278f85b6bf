// Draws the device itself: the OLED's pixels and the four buttons.

import { find, findAll, setText } from "../shared/dom.js";
import { send } from "./clicks.js";

const LIT = [214, 244, 255, 255];
const canvas = find(".device canvas");

export function show({ pixels, brightness }) {
  const bytes = atob(pixels);
  const image = new ImageData(canvas.width, canvas.height);
  for (let at = 0; at < canvas.width * canvas.height; at++) {
    if (bytes.charCodeAt(at >> 3) & (0x80 >> (at & 7))) image.data.set(LIT, at * 4);
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  canvas.style.opacity = Math.cbrt(brightness); // the eye sees a tenth of the light as about half
}

export function describe({ headline, selected }) {
  canvas.setAttribute("aria-label", `${headline} ${selected}`);
  setText(find(".device .unseen"), selected);
}

export function press(button) {
  send({ do: "press", button });
  find(`[data-button="${button}"] .picture`).classList.add("pressed");
}

for (const element of findAll("[data-button]")) {
  element.addEventListener("click", () => press(element.dataset.button));
  element.addEventListener("animationend", ({ target }) => target.classList.remove("pressed"));
}
