// `data-hint="name"` shows the first time that its step comes up on this device, and then never again.
import { on } from "../dom.js";
import { recall, remember } from "../memory.js";

const met = new WeakSet();

export function showHints() {
  for (const hint of document.querySelectorAll("[data-hint]")) {
    if (met.has(hint)) continue;
    met.add(hint);
    hint.toggleAttribute("data-js-new", !recall(`hint ${hint.dataset.hint}`));
    remember(`hint ${hint.dataset.hint}`, "seen");
  }
}

on("click", "[data-hint] button", (button) => delete button.closest("[data-hint]").dataset.jsNew);
