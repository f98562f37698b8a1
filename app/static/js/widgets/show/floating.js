// Finds each new reaction a place to rise in, where it covers nothing that the table is trying to read.
const NEVER = ".card, .scene, .stage-frame, .qr";
const RATHER_NOT = "main :is(h1, h2, p, li, .btn), .topbar :is(a, button), .reactions-air > [data-js-placed]";
const RISE = 0.6; // Of its own height, as in reactions.css.
const STEPS = 12;

export default function floating(air) {
  function update() {
    const never = boxesOf(NEVER);
    for (const reaction of air.children) {
      if (!reaction.hasAttribute("data-js-placed")) place(reaction, never);
      // A card may come up under one that is already on its way.
      else if (never.some((box) => overlap(box, reaction.getBoundingClientRect()))) reaction.style.display = "none";
    }
  }
  air.addEventListener("animationend", ({ target }) => (target.style.display = "none"));
  document.addEventListener("cue", update);
  update();
  return { update, destroy: () => document.removeEventListener("cue", update) };
}

function place(reaction, never) {
  const { offsetWidth: width, offsetHeight: own } = reaction;
  const height = own * (1 + RISE);
  const others = boxesOf(RATHER_NOT);
  let best;
  for (let step = 0; step < STEPS * STEPS; step++) {
    const left = ((step % STEPS) / (STEPS - 1)) * (innerWidth - width);
    const top = (Math.floor(step / STEPS) / (STEPS - 1)) * (innerHeight - height);
    const path = { left, top, right: left + width, bottom: top + height };
    if (never.some((box) => overlap(box, path))) continue;
    const cost = others.reduce((sum, box) => sum + overlap(box, path), 0) + (Math.random() * width * height) / 10;
    if (!best || cost < best.cost) best = { cost, left, top: path.bottom - own };
  }
  // With no such place, it slides along the top bar.
  const { left, top } = best ?? { left: Math.random() * (innerWidth - width), top: 0 };
  Object.assign(reaction.style, { left: `${left}px`, top: `${top}px` });
  reaction.dataset.jsPlaced = best ? "free" : "bar";
}

function boxesOf(selector) {
  return [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()).filter(({ width }) => width);
}

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}
