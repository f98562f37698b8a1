// Puts each region's latest HTML in its place. A region may hold the places of others.
import { morph } from "./morph.js";

const latest = new Map();
const shown = new WeakMap();

// The regions that came with the page are read back before any script has touched them.
for (const place of document.querySelectorAll("[data-region]")) {
  const copy = document.implementation.createHTMLDocument().importNode(place, true);
  for (const inner of copy.querySelectorAll("[data-region]")) inner.replaceChildren();
  latest.set(place.dataset.region, copy.innerHTML);
  shown.set(place, copy.innerHTML);
}

export function showRegions(regions) {
  for (const [name, html] of Object.entries(regions)) latest.set(name, html);
  const focused = document.activeElement;
  let place;
  while ((place = [...document.querySelectorAll("[data-region]")].find(isStale))) {
    shown.set(place, latest.get(place.dataset.region));
    morph(place, shown.get(place));
  }
  if (document.activeElement === focused || document.activeElement !== document.body) return;
  // The focus went with its element. Someone on a keyboard should not have to start again from the top.
  const heir = focused.isConnected ? focused : document.querySelector("main");
  heir?.focus({ preventScroll: true });
}

function isStale(place) {
  return latest.has(place.dataset.region) && shown.get(place) !== latest.get(place.dataset.region);
}
