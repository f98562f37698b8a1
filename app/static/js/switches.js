// What a device switches on and off, and remembers. `data-switch="name"` makes a button one of these switches,
// and the document hears "switch" when one changes.
import { choose, chosen } from "./choices.js";
import { on } from "./dom.js";

// A phone is silent about music and cards until it is asked, whatever a table screen in this browser does.
const onPhone = document.body.dataset.screen === "phone";
const switches = { muted: false, music: !onPhone, speech: false };
const cookieOf = (name) => (onPhone && name !== "muted" ? `whatsit_phone_${name}` : `whatsit_${name}`);

export function isOn(name) {
  return switches[name];
}

function show(name) {
  for (const button of document.querySelectorAll(`[data-switch="${name}"]`)) {
    button.setAttribute("aria-pressed", switches[name]);
  }
}

for (const [name, byDefault] of Object.entries(switches)) {
  const cookie = cookieOf(name);
  switches[name] = (chosen(cookie, cookie.replaceAll("_", ".")) ?? String(byDefault)) === "true";
  show(name);
}

on("click", "[data-switch]", ({ dataset: { switch: name } }) => {
  switches[name] = !switches[name];
  choose(cookieOf(name), switches[name]);
  show(name);
  document.dispatchEvent(new Event("switch"));
});
