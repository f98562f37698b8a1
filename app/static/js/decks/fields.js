// On a card to write on, Enter goes to the next field. Only in the last does it send the form.
// Cells pasted from a spreadsheet go into a field each.
import { on } from "../dom.js";

export function fieldsOf(element) {
  return [...element.querySelectorAll("input")];
}

on("keydown", ".deck-blank input", (field, event) => {
  const fields = fieldsOf(field.closest(".deck-blank"));
  const next = fields[fields.indexOf(field) + 1];
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
});

on("paste", ".deck-blank input", (field, event) => {
  const all = fieldsOf(field.closest(".deck-blank"));
  const fields = all.slice(all.indexOf(field));
  const cells = event.clipboardData.getData("text").trim().split(/\s*[\t\n]\s*/);
  const fits = cells.length <= fields.length && fields.slice(0, cells.length).every(({ value }) => !value);
  if (cells.length < 2 || !fits) return;
  event.preventDefault();
  cells.forEach((cell, index) => (fields[index].value = cell));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
