// Holds back what the script of the finale has not reached yet: the count, the winner and the gift.

import { hasBegun } from "./script.js";

// Return how far the finale has come. The page must be drawn again whenever this changes.
export function finaleProgress({ script }) {
  const begun = script.filter(hasBegun);
  const awaits = (holds) => script.some((line) => holds(line) && !hasBegun(line));
  return {
    hasTippedOut: begun.some(({ act }) => act === "tipping_out"),
    counted: Math.max(0, ...begun.map(({ counted }) => counted || 0)),
    awaitsCount: awaits(({ counted }) => counted),
    awaitsVerdict: awaits(({ isVerdict }) => isVerdict),
    awaitsGift: awaits(({ act }) => act === "gift"),
  };
}

// Return the scene as it should look at this point of the finale.
export function asFarAsTold(scene, { hasTippedOut, counted, awaitsCount, awaitsVerdict, awaitsGift }) {
  const wrapped = awaitsGift ? { ...scene, ...scene.beforeGift } : scene;
  if (!awaitsVerdict || !scene.beforeVerdict) return wrapped;
  const { secret, tippingOut, orders } = scene.beforeVerdict;
  const seats = scene.seats.map((seat) => ({
    ...seat,
    ...(secret && { basket: null, tray: null }),
    row: awaitsCount ? Math.min(seat.basket, counted) : seat.basket,
    winner: false,
    praise: null,
  }));
  const hidesRows = awaitsCount && !counted;
  return { ...wrapped, ...scene.beforeVerdict, seats, hidesRows, orders: hasTippedOut ? tippingOut : orders };
}
