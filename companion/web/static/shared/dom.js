// Helpers that build elements. Strings become text nodes, so no text is ever read as markup.

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";
const MOST_IN_A_ROW = 10;

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector) => [...document.querySelectorAll(selector)];

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);

// Return a reference to a symbol of art.svg. Before iOS 12.2, Safari follows no plain `href`.
export function use(name, attributes = {}) {
  const element = svg("use", attributes);
  element.setAttributeNS(XLINK, "href", `#${name}`);
  return element;
}

export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}

// Return the picture with this id in art.svg. A number or a letter is drawn as itself.
export function picture(name) {
  const attributes = { class: "picture", "data-picture": name };
  if (!/^(\d+|.)$/.test(name)) return svg("svg", { ...attributes, "aria-hidden": true }, use(name));
  return svg("svg", { ...attributes, viewBox: "0 0 100 100" }, svg("text", { class: "number", x: 50, y: 82 }, name));
}

// Return rows of pictures. Each row tells one thing, such as an apple, an arrow and the basket.
// The row with the number `current` stands out.
export function strip(groups, current) {
  const told = groups.map((group, at) => styled(html("span", { class: classes({ group: true, current: at === current }) }, ...group.map(picture)), { at }));
  const kind = classes({ strip: true, crowded: groups.flat().length > MOST_IN_A_ROW, "has-current": current >= 0 });
  return html("div", { class: kind, "aria-hidden": true }, ...told);
}

// Return dots that show how many of the steps are done.
export function dots({ step, steps }) {
  return html("div", { class: "dots" }, ...Array.from({ length: steps }, (_, at) => html("i", { class: classes({ done: at < step }) })));
}

const builtFrom = new WeakMap();

// Give the parent one child for each item. A child whose item is unchanged stays, and so keeps its focus and animation.
export function each(parent, items, build) {
  items.forEach((item, at) => {
    const old = parent.children[at];
    const source = JSON.stringify(item);
    if (old && builtFrom.get(old) === source) return;
    const child = build(item, at);
    builtFrom.set(child, source);
    if (old) old.replaceWith(child);
    else parent.append(child);
  });
  while (parent.children.length > items.length) parent.lastElementChild.remove();
}

export const one = (parent, item, build) => each(parent, item ? [item] : [], build);

// Set the text only if it differs, or a screen reader would read it again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
