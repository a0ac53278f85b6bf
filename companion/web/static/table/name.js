// The field into which a child's name is typed. The device decides whether it can be a name.

import { find } from "../shared/dom.js";
import { repeats } from "../shared/once.js";
import { send } from "./clicks.js";

const form = find("form.name");
const field = find("input", form);

let lastSpelled = null;

// `spelled` is what the device has of the name so far, or null if it asks for none.
export function drawNameField({ spelled }) {
  if (spelled === lastSpelled) return;
  lastSpelled = spelled;
  form.hidden = spelled === null;
  field.value = spelled || "";
  if (form.hidden) field.blur();
  else field.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ do: "type", text: field.value });
});

// The back button rubs out one letter at a time, and only then leaves.
form.addEventListener("reset", () => {
  for (let presses = lastSpelled.length + 1; presses > 0; presses--) send({ do: "press", button: "back" });
});

// The keys belong to the field and its buttons, and not to the table's short cuts. A letter may be doubled.
form.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if ((repeats(event) || event.repeat) && ["Enter", "Escape", " "].includes(event.key)) event.preventDefault();
  else if (event.key === "Escape") form.reset();
});
