// Returns a sentence for each thing on the page that is covered, cut off or too small. `limits` is in pixels.
(limits) => {
  // No two of these may overlap, unless one holds the other or the pair is in MAY_OVERLAP.
  const BLOCKS = `.tile, .walker, .notice > div, .pill, .counts, .group, .dots, .option, .headline, .hint, .instructions p,
    .seat, .pile, .device, .alarms p, h1`;
  const MAY_OVERLAP = [[".walker", ".tile"], [".counts", ".tile"]];
  const SLACK = 3;
  const LONG_TEXT = 200; // letters; such an instruction is for the adult, and may be as small as any other text

  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => boxOf(element).width > 1 && boxOf(element).height > 1 && getComputedStyle(element).visibility === "visible";
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const isWithin = (box, { left, top, right, bottom }) =>
    box.left > left - SLACK && box.top > top - SLACK && box.right < right + SLACK && box.bottom < bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

  function name(element) {
    const place = element.closest("[class]:not(.picture):not(.aside):not(.nudge):not(.refusal)");
    const content = element.dataset.picture || element.textContent.trim().slice(0, 30);
    return `.${place.classList[0]}${content ? ` "${content}"` : ""}`;
  }

  const flaws = [];
  const blocks = all(BLOCKS).map((element) => ({ element, box: boxOf(element) }));
  blocks.forEach((a, at) => {
    for (const b of blocks.slice(at + 1)) {
      if (overlap(a.box, b.box) <= SLACK || a.element.contains(b.element)) continue;
      const is = (first, second) => a.element.matches(first) && b.element.matches(second);
      if (!MAY_OVERLAP.some(([one, other]) => is(one, other) || is(other, one))) flaws.push(`${name(a.element)} overlaps ${name(b.element)}`);
    }
    const frame = a.element.parentElement.closest(".fitted, .stage");
    if (frame && !isWithin(a.box, boxOf(frame))) flaws.push(`${name(a.element)} is cut off by .${frame.classList[0]}`);
  });

  if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
  for (const element of all(limits.inView)) {
    if (!isWithin(boxOf(element), { left: 0, top: 0, right: innerWidth, bottom: innerHeight })) flaws.push(`${name(element)} is out of view`);
  }
  for (const element of all(".option, .pill, .group")) {
    if (element.scrollWidth > element.offsetWidth + 1) flaws.push(`${name(element)} is too narrow for what it holds`);
  }

  function atLeast(selector, least, sizeOf) {
    for (const element of all(selector)) {
      const size = Math.round(sizeOf(element));
      if (size < least) flaws.push(`${name(element)} has ${size} px, not ${least}`);
    }
  }
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const letters = (element) => (hasText(element) ? parseFloat(getComputedStyle(element).fontSize) : Infinity);
  const shorterSide = (element) => Math.min(boxOf(element).width, boxOf(element).height);
  atLeast("main button:enabled", limits.target, shorterSide);
  atLeast("main p, main span, main b", limits.text, letters);
  atLeast(".instructions p, .headline span", limits.instructionText, (element) => (element.textContent.length > LONG_TEXT ? Infinity : letters(element)));
  atLeast(".tile, .group .picture:not([data-picture=arrow]), .option .picture", limits.picture, shorterSide);
  return flaws;
}
