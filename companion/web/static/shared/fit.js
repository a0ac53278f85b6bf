// Shrinks the content of each `.fitted` box until it fits. The box's styles multiply their sizes by `--fit`.

import { findAll, styled } from "./dom.js";

const SMALLEST = 0.4;
const STEP = 0.04;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

export function fitAll() {
  for (const box of findAll(".fitted")) {
    let fit = 1;
    while (overflows(styled(box, { fit })) && fit > SMALLEST) fit -= STEP;
  }
}

addEventListener("resize", fitAll);
