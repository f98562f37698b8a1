// In a room, what is typed, ticked or picked outlasts the tab, for as long as the step is the same.
import { enter, entryOf, fields } from "../entries.js";
import { recallUnsent, rememberUnsent } from "./unsent.js";

const page = document.body.dataset;

const met = new WeakSet();
let entered = recallUnsent("fields") ?? {};
let saved = JSON.stringify(entered);

// Fills in the fields that are new on the page. One that stays through a change of step keeps what it shows.
export function restoreFields() {
  if (entered.step !== page.step) entered = { step: page.step, values: {} };
  for (const [key, field] of fields()) {
    field.autocomplete = "off"; // Or Back would bring the browser's own copy into a later step.
    if (!met.has(field)) enter(field, entered.values[key]);
    met.add(field);
  }
  saveFields();
}

function saveFields() {
  for (const [key, field] of fields()) entered.values[key] = entryOf(field);
  // A second tab for this seat, where nothing is entered, must not wipe what the first has saved.
  if (JSON.stringify(entered) === saved) return;
  saved = JSON.stringify(entered);
  rememberUnsent("fields", entered);
}

// Widgets answer these events by changing fields, and the window hears of them last.
for (const type of ["input", "change", "click", "moved", "pagehide"]) addEventListener(type, saveFields);
