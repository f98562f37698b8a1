// On a card to write on, Enter goes to the next field. Only in the last does it send the form.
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
