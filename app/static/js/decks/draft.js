// The deck in the editor. Until it is saved it is kept on this device, so that a reload loses nothing.
import { recall, remember } from "../memory.js";

export const CARD_WIDTH = 7;
const KEY = `deck-draft-${document.body.dataset.deck}`;
const KEEP_AFTER_MS = 300;

// Rows are as the server previews them: { number, sheet, cells }. Notes are what it said about the files.
// The base is the stored deck that the work began from. A draft that was kept without one matches no version.
export const draft = { name: "", rows: [], notes: [], pasted: "", base: { version: "unknown", name: "", keys: [] } };
let unkept = false;
let timer;

// Whether there was unsaved work to bring back.
export function restore() {
  Object.assign(draft, JSON.parse(recall(KEY) || "{}"));
  draft.rows = draft.rows.filter((row) => !isBlank(row));
  return draft.rows.length > 0;
}

export function changed() {
  unkept = true;
  clearTimeout(timer);
  timer = setTimeout(keep, KEEP_AFTER_MS);
}

export function forget() {
  unkept = false;
  remember(KEY, "");
}

function keep() {
  if (!unkept) return;
  const json = JSON.stringify(draft);
  remember(KEY, json);
  unkept = recall(KEY) !== json;
}

document.addEventListener("visibilitychange", keep);
addEventListener("beforeunload", (event) => {
  keep();
  if (unkept) event.preventDefault(); // Storage is full or blocked, so the browser asks first.
});

export function isBlank(row) {
  return row.cells.every((cell) => !cell.trim());
}

export function placeOf(number, sheet) {
  return `${number} ${sheet ?? ""}`;
}

export function addBlankRow() {
  const number = 1 + Math.max(0, ...draft.rows.map((row) => row.number));
  const row = { number, sheet: null, cells: Array(CARD_WIDTH).fill("") };
  draft.rows.push(row);
  return row;
}

export function removeRow(row) {
  draft.rows = draft.rows.filter((other) => other !== row);
  changed();
}

// Rows keep their spreadsheet's numbers. Where those are taken, the source's name tells them apart.
export function addRows(rows, source) {
  const taken = new Set(draft.rows.map((row) => placeOf(row.number, row.sheet)));
  let added = rows;
  for (let copy = 1; added.some((row) => taken.has(placeOf(row.number, row.sheet))); copy++) {
    const suffix = copy > 1 ? ` ${copy}` : "";
    added = rows.map((row) => ({ ...row, sheet: [...(row.sheet ?? source)].slice(0, 60).join("") + suffix }));
  }
  draft.rows = [...draft.rows, ...added];
  changed();
}

export function asFile() {
  const cards = draft.rows.map(({ cells: [title, ...rest] }) => [title, ...rest.filter((cell) => cell.trim())]);
  return new File([JSON.stringify({ name: draft.name, cards })], ".json");
}
