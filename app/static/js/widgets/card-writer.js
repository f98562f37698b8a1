// The card that a player writes in the lobby: it outlasts a reload, and is wiped once it is in the deck.
import { fieldsOf } from "../decks/fields.js";
import { recall, remember } from "../memory.js";
import { toast } from "../messages.js";

const KEY = "card-draft";

export default function cardWriter(form) {
  const fields = fieldsOf(form);
  const kept = JSON.parse(recall(KEY) || "[]");
  kept.forEach((text, index) => (fields[index].value ||= text));
  if (kept.some(Boolean)) form.closest("details").open = true;

  form.addEventListener("input", () => remember(KEY, JSON.stringify(fields.map((field) => field.value))));
  form.addEventListener("moved", () => {
    remember(KEY, "");
    form.reset();
    form.closest("details").open = false;
    form.closest("details").querySelector("summary").focus();
    toast(form.dataset.thanks);
  });
}
