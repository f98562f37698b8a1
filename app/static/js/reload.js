// A page that loads again, as it does in a new language, comes back as it was left: with its open sheet, and with
// what was entered. A room's page keeps its own entries for longer, in room/fields.js.
import { enter, entryOf, fields } from "./entries.js";
import { recallInTab, rememberInTab } from "./memory.js";

const KEY = "left as";
const page = document.body.dataset;

const place = () => [location.pathname, location.search, page.step].join(" ");
const ownFields = () => (page.screen ? [] : [...fields()]);

/**
 * @param {string} id
 * @param {string} about What it is opened for, such as which card.
 */
export function openSheet(id, about) {
  const sheet = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  sheet.dataset.jsAbout = about;
  sheet.showModal();
}

function note() {
  const sheet = document.querySelector("dialog[open][data-js-about]");
  const entries = Object.fromEntries(ownFields().map(([key, field]) => [key, entryOf(field)]));
  const about = sheet?.getAttribute("data-js-about");
  rememberInTab(KEY, JSON.stringify({ place: place(), entries, sheet: sheet?.id, about }));
}

function restore() {
  const left = JSON.parse(recallInTab(KEY) || "{}");
  rememberInTab(KEY, "");
  if (left.place !== place()) return;
  for (const [key, field] of ownFields()) {
    enter(field, left.entries[key]);
    if (left.entries[key]) field.closest("details")?.setAttribute("open", "");
  }
  if (left.sheet && document.getElementById(left.sheet)?.matches(":not([open])")) openSheet(left.sheet, left.about);
}

// By then, the page's other scripts have added their fields and are watching its sheets.
document.addEventListener("DOMContentLoaded", restore);
addEventListener("pagehide", note);
// A phone may throw away a hidden page without another word.
document.addEventListener("visibilitychange", () => document.hidden && note());
