// Shrinks the content of each `.fitted` box until it fits. The box's styles multiply their sizes by `--fit`.

import { findAll, styled } from "./dom.js";

const SMALLEST = 0.4;
const STEP = 0.04;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

const preparations = new Map();

// Call `prepare` each time before this box is fitted.
export const beforeFitting = (box, prepare) => preparations.set(box, prepare);

function fit(box) {
  if (preparations.has(box)) preparations.get(box)();
  if (!overflows(styled(box, { fit: 1 }))) return;
  let [fits, tooLarge] = [SMALLEST, 1];
  while (tooLarge - fits > STEP) {
    const middle = (fits + tooLarge) / 2;
    if (overflows(styled(box, { fit: middle }))) tooLarge = middle;
    else fits = middle;
  }
  styled(box, { fit: fits });
}

// The notice comes first, since it takes its room from the boxes above it.
export const fitAll = () => [...findAll(".notice"), ...findAll(".fitted:not(.notice)")].forEach(fit);

addEventListener("resize", fitAll);
