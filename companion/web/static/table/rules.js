// Shows the rules in a dialog.

import { each, find, html, picture, setText } from "../shared/dom.js";

const dialog = find(".rules");

export function drawRules({ rules, mix }) {
  each(find("ul", dialog), rules, (rule) => html("li", {}, picture(rule.picture), html("span", {}, rule.text)));
  setText(find(".mix", dialog), mix);
}

find(".open-rules").addEventListener("click", () => dialog.showModal());
dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
});
dialog.addEventListener("close", () => document.activeElement.blur()); // so that the ring is the hint's again
