// What is typed, ticked or picked outlasts a reload, for as long as the step is the same.
//
// Left out are the fields that take effect at once (data-auto, data-cookie), and a script's own (data-keep).
import { recallUnsent, rememberUnsent } from "./unsent.js";

const FIELDS = "input:not([type=hidden], [type=file], [type=password]), textarea, select";
const LEFT_OUT = "[data-auto], [data-cookie], [data-keep]";
const page = document.body.dataset;

const met = new WeakSet();
let entered = recallUnsent("fields") ?? {};
let saved = JSON.stringify(entered);

// Fills in the fields that are new on the page. One that stays through a change of step keeps what it shows.
export function restoreFields() {
  if (entered.step !== page.step) entered = { step: page.step, values: {} };
  for (const [key, field] of fields()) {
    field.autocomplete = "off"; // Or Back would bring the browser's own copy into a later step.
    if (!met.has(field) && key in entered.values) field[property(field)] = entered.values[key];
    met.add(field);
  }
  saveFields();
}

function saveFields() {
  for (const [key, field] of fields()) {
    if (isUntouched(field)) delete entered.values[key];
    else entered.values[key] = field[property(field)];
  }
  // A second tab for this seat, where nothing is entered, must not wipe what the first has saved.
  if (JSON.stringify(entered) === saved) return;
  saved = JSON.stringify(entered);
  rememberUnsent("fields", entered);
}

// Each field with its key: its region, form and name, and which of that name it is.
function* fields() {
  const counts = {};
  for (const field of document.querySelectorAll(FIELDS)) {
    if (field.closest(LEFT_OUT)) continue;
    const name = [field.closest("[data-region]")?.dataset.region, field.form?.dataset.move, field.name].join(" ");
    counts[name] = (counts[name] ?? 0) + 1;
    yield [`${name} ${isTick(field) ? field.value : counts[name]}`, field];
  }
}

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const property = (field) => (isTick(field) ? "checked" : "value");

function isUntouched(field) {
  if (field.options) return [...field.options].every((option) => option.selected === option.defaultSelected);
  return isTick(field) ? field.checked === field.defaultChecked : field.value === field.defaultValue;
}

// Widgets answer these events by changing fields, and the window hears of them last.
for (const type of ["input", "change", "click", "moved", "pagehide"]) addEventListener(type, saveFields);
