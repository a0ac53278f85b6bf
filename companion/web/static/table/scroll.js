// Scrolls a new question or notice into view, in a window that is too small for the whole table.

import { find } from "../shared/dom.js";

let shown = {};

export function scrollToNews({ screen, headline, change, notice, cue }) {
  const question = JSON.stringify([screen, headline, change]);
  const isRefusal = notice && notice.tone === "refusal" && cue !== shown.cue;
  if (question !== shown.question || isRefusal) {
    scrollTo(0, 0); // all that is to be done lies at the top
    if (find(".ring")) find(".ring").scrollIntoView({ block: "nearest" });
  }
  shown = { question, cue };
}
