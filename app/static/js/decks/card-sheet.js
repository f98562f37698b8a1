// The sheet in which one card is typed. Every keystroke goes straight into the draft.
import { on, text } from "../dom.js";
import { ask } from "../messages.js";
import { addBlankRow, CARD_WIDTH, changed, isBlank, removeRow } from "./draft.js";
import { fieldsOf } from "./fields.js";
import { faultsOf, labelOf, turnToEnd } from "./preview.js";

export const sheet = document.getElementById("card");
const card = sheet.querySelector(".deck-blank");
let row;

export function editRow(chosen) {
  row = chosen;
  while (card.children.length > CARD_WIDTH) card.lastElementChild.remove();
  while (card.children.length < row.cells.length) card.append(extraLine());
  const fields = fieldsOf(card);
  fields.forEach((field, index) => (field.value = row.cells[index]));
  sheet.querySelector("h2").textContent = labelOf(row);
  sheet.querySelector("[data-error]").textContent = faultsOf(row);
  if (!sheet.open) sheet.showModal();
  (fields.find((field) => !field.value) ?? fields[0]).focus();
}

function extraLine() {
  const line = card.lastElementChild.cloneNode(true);
  line.querySelector(".number").textContent = card.children.length;
  line.querySelector("input").placeholder = "";
  line.querySelector("input").setAttribute("aria-label", text("extra"));
  return line;
}

// A row that had too many cells closes up, whichever of them were emptied.
function finishRow() {
  const [title, ...rest] = row.cells;
  const filled = rest.filter((cell) => cell.trim());
  const gaps = Array(Math.max(0, CARD_WIDTH - 1 - filled.length)).fill("");
  if (row.cells.length > CARD_WIDTH) row.cells = [title, ...filled, ...gaps];
  if (isBlank(row)) removeRow(row);
}

on("click", "#type, #another", () => {
  if (sheet.open) finishRow();
  turnToEnd();
  editRow(addBlankRow());
});

on("input", "#card input", () => {
  row.cells = fieldsOf(card).map((field) => field.value);
  changed();
});

on("submit", "#card form", (_, event) => {
  event.preventDefault();
  sheet.close();
});

on("click", "#remove", async (button) => {
  if (!isBlank(row) && !(await ask(button.dataset.question))) return;
  removeRow(row);
  sheet.close();
});

sheet.addEventListener("close", () => sheet.open || finishRow());
