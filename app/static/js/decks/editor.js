// The deck editor: cards come in from a file, a paste or the keyboard, the server checks them, and they are saved.
import { on, text } from "../dom.js";
import { announce, ask } from "../messages.js";
import { editRow, sheet } from "./card-sheet.js";
import { combine, load } from "./combine.js";
import { addRows, asFile, changed, draft, forget, placeOf, restore } from "./draft.js";
import { phrase, showCards, showFindings, turnToEnd } from "./preview.js";
import { createDeck, keepDeck, previewFile, previewRows, readDeck, replaceDeck, root } from "./server.js";

const page = document.body.dataset;
const byId = (id) => document.getElementById(id);
const saveButton = document.querySelector("#save button");
const saveError = document.querySelector("#save [data-error]");
const pasteField = document.querySelector("#paste textarea");
let checks = 0;

async function busy(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  await work();
  button.removeAttribute("aria-busy");
}

// Resolves to the server's findings, or to a problem document. Only the latest check is shown.
async function check() {
  const turn = ++checks;
  byId("upload-error").textContent = "";
  showCards();
  saveButton.disabled = draft.rows.length === 0;
  const reply = draft.rows.length ? await previewRows(draft.rows) : { errors: [], warnings: [] };
  if (turn !== checks) return reply;
  saveError.textContent = reply.detail ?? "";
  if (reply.code) return reply;
  showFindings(reply);
  showCards();
  announce(phrase("checked", { cards: draft.rows.length, errors: reply.errors.length }));
  return reply;
}

// Resolves to the value of the button that they chose, or to nothing if they thought better of it.
function choose(id) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

// Resolves to whether the file's rows are now in the draft.
async function bringIn(file, error) {
  const tooLarge = { code: "too_large", detail: text("too-large") };
  const preview = file.size > Number(page.maxBytes) ? tooLarge : await previewFile(file);
  error.textContent = preview.detail ?? "";
  if (preview.code) return false;
  const how = draft.rows.length ? await choose("merge") : "replace";
  if (!how) return false;
  if (how === "replace") Object.assign(draft, { rows: [], notes: [] });
  byId("name").value = draft.name ||= preview.name;
  addRows(preview.rows, file.name === ".txt" ? text("pasted") : file.name);

  // What a check of the rows alone does not find again is about the file, and has to be remembered.
  const checked = await check();
  const foundAgain = new Set([...(checked.errors ?? []), ...(checked.warnings ?? [])].map(({ code }) => code));
  const notes = [...preview.errors, ...preview.warnings].filter(({ code }) => !foundAgain.has(code));
  draft.notes = [...draft.notes, ...notes.map(({ text }) => ({ text }))];
  changed();
  showFindings(checked.code ? { errors: [], warnings: [] } : checked);
  ["errors", "warnings", "preview"].map(byId).find((section) => !section.hidden).scrollIntoView();
  return true;
}

async function save(passwordField) {
  const checked = await check();
  if (checked.code) return;
  if (checked.errors.length) return byId("errors").focus();
  const saved = await (page.deck
    ? replaceDeck(page.deck, page.token, asFile(), draft.base.version)
    : createDeck(asFile(), passwordField.value));
  if (saved.code === "deck_changed") return settleClash(passwordField);
  if (saved.code) {
    if (saved.code === "deck_not_found") page.deck = "";
    if (saved.code === "wrong_password") passwordField.parentElement.hidden = false;
    saveError.textContent = saved.code === "deck_not_found" ? text("gone") : saved.detail;
    return;
  }
  forget();
  const token = saved.edit_token ?? page.token;
  const address = `${root}/decks/${saved.id}`;
  const kept = await keepDeck(saved.id, token);
  if (kept.code) location.replace(`${address}#edit=${token}`);
  else location.replace(page.back ? `${page.back}#open=house-rules&deck=${saved.id}` : address);
}

async function settleClash(passwordField) {
  const how = await choose("clash");
  if (how === "copy") {
    page.deck = "";
    await save(passwordField);
  } else if (how === "combine") {
    const deck = await readDeck(page.deck);
    saveError.textContent = deck.detail ?? "";
    if (deck.code) return;
    byId("combined").textContent = phrase("combined", combine(deck));
    byId("combined").hidden = false;
    byId("name").value = draft.name;
    turnToEnd();
    await check();
    byId("combined").focus();
  }
}

async function open() {
  const restored = restore();
  byId("restored").hidden = !restored;
  if (page.deck && !restored) {
    const deck = await readDeck(page.deck);
    if (deck.code) {
      saveError.textContent = deck.detail;
      return;
    }
    load(deck);
  }
  byId("name").value = draft.name;
  pasteField.value = draft.pasted;
  page.jsReady = "";
  await check();
}

on("input", "#name, #paste textarea", () => {
  Object.assign(draft, { name: byId("name").value, pasted: pasteField.value });
  changed();
});

on("change", "#upload input", async (input) => {
  if (input.files.length) await busy(byId("upload"), () => bringIn(input.files[0], byId("upload-error")));
  input.value = "";
});

on("submit", "#paste form", (form, event) => {
  event.preventDefault();
  busy(form.querySelector("button"), async () => {
    if (!(await bringIn(new File([pasteField.value], ".txt"), form.querySelector("[data-error]")))) return;
    pasteField.value = draft.pasted = "";
    changed();
    byId("paste").close();
  });
});

on("click", "[data-place]", ({ dataset }) => {
  const row = draft.rows.find(({ number, sheet }) => placeOf(number, sheet) === dataset.place);
  if (row) editRow(row);
});

on("click", "#discard", async (button) => {
  if (!(await ask(button.dataset.question))) return;
  forget();
  location.reload();
});

on("submit", "#save", (form, event) => {
  event.preventDefault();
  busy(saveButton, () => save(form.elements.password));
});

sheet.addEventListener("close", check);
open();
