// Lets a picture fly from one element to another. It only decorates: the new state is drawn already.

import { html, picture, styled } from "./dom.js";

function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

const shift = (x, y) => `translate(${x}px, ${y}px)`;

export function fly(name, from, to, { delay = 0, duration = 700 } = {}) {
  const [[x0, y0], [x1, y1]] = [middle(from), middle(to)];
  const path = { from: shift(x0, y0), over: shift((x0 + x1) / 2, (y0 + y1) / 2 - 40), to: shift(x1, y1) };
  const flyer = styled(html("div", { class: "flyer" }, picture(name)), { ...path, delay: `${delay}ms`, duration: `${duration}ms` });
  flyer.addEventListener("animationend", () => flyer.remove());
  document.body.append(flyer);
}
