// Shows the donkey's antic in place of the bridge.

import { find, html, one, svg, use } from "./dom.js";

const antic = ({ picture, text }) => html("div", {}, svg("svg", { "aria-hidden": true, "data-antic": picture }, use(picture)), html("p", {}, text));

export function drawAntic(shown) {
  one(find(".antic"), shown, antic);
  find(".scenery").classList.toggle("has-antic", Boolean(shown));
}
