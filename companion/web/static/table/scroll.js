// Scrolls a new question or notice into view, in a window that is too small for the whole table.

import { find } from "../shared/dom.js";

let shown = {};

export function scrollToNews({ screen, headline, piles, notice, cue }) {
  const question = JSON.stringify([screen, headline, piles]); // a child alone is asked the same after each move
  const isRefusal = notice && notice.tone === "refusal" && cue !== shown.cue;
  if (question !== shown.question || isRefusal) {
    scrollTo(0, 0); // all that is to be done lies at the top
    if (find(".ring")) find(".ring").scrollIntoView({ block: "nearest" });
  }
  shown = { question, cue };
}
