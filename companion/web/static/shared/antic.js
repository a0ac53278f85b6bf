// Shows the donkey's antic in place of the bridge, for as long as the script tells it.

import { find, html, one, svg, use } from "./dom.js";

const antic = ({ picture, text }) => html("div", {}, svg("svg", { "aria-hidden": true, "data-antic": picture }, use(picture)), html("p", {}, text));

// `line` is the line of the script whose words were begun last, or null.
export function drawAntic(line) {
  const shown = line && line.antic && { picture: line.antic, text: line.text };
  one(find(".antic"), shown, antic);
  find(".scenery").classList.toggle("has-antic", Boolean(shown));
}
