// Puts the gift that the donkey wears on each of its faces.

import { find, findAll, one, use } from "./dom.js";

const heads = findAll(".art use").filter((element) => element.href.baseVal === "#head");
for (const head of heads) head.parentNode.append(use("worn"));

export const wear = (gift) => one(find("#worn"), gift, () => use(`worn-${gift}`));
