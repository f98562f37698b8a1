// Buttons and forms that send moves.
//
//   data-move='{"type": …}'  on a button, or on a form, which adds its fields (see fieldsOf)
//   data-auto                a form that is sent whenever it changes
//   data-confirm="question"  asks first
//   data-error               where a form shows why it was refused; without one, a toast says it
//
// The element then gets a "moved" or a "refused" event, with the reply as its detail.
import { on } from "../dom.js";
import { ask, toast } from "../messages.js";

const DOUBLE_TAP_MS = 300;

export function listenForMoves(send) {
  on("click", "button[data-move]", (button, event) => {
    event.preventDefault();
    submit(send, button, JSON.parse(button.dataset.move), button);
  });
  on("submit", "form[data-move]", (form, event) => {
    event.preventDefault();
    submit(send, form, fieldsOf(form, event.submitter), event.submitter ?? form);
  });
  on("change", "form[data-move][data-auto]", (form) => form.requestSubmit());
}

// A field named "a.b" is nested, "a[]" is a list, and "a:json" is parsed rather than sent as text.
function fieldsOf(form, submitter) {
  const move = JSON.parse(form.dataset.move);
  const entries = [...new FormData(form), ...(submitter?.name ? [[submitter.name, submitter.value]] : [])];
  for (const [name, text] of entries) {
    const [, path, list, json] = name.match(/^(.*?)(\[\])?(:json)?$/);
    const value = json ? JSON.parse(text || "null") : text;
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((outer, key) => (outer[key] ??= {}), move);
    holder[last] = list ? [...(holder[last] ?? []), value] : value;
  }
  return move;
}

async function submit(send, source, move, pressed) {
  const auto = source.hasAttribute("data-auto");
  if (pressed.hasAttribute("aria-busy") && !auto) return;
  const question = pressed.dataset.confirm ?? source.dataset.confirm;
  if (question && !(await ask(question))) return;
  if (!auto) ignoreSecondTap();
  const error = source.querySelector("[data-error]");
  if (error) error.textContent = "";

  pressed.setAttribute("aria-busy", "true");
  const reply = await send(move);
  pressed.removeAttribute("aria-busy");

  if (reply.code) {
    if (error?.isConnected) error.textContent = reply.detail;
    else toast(reply.detail, { bad: true });
    if (auto) source.reset();
  }
  source.dispatchEvent(new CustomEvent(reply.code ? "refused" : "moved", { detail: reply, bubbles: true }));
}

// The next step's button often appears right where this one was.
function ignoreSecondTap() {
  document.body.dataset.jsJustMoved = "";
  setTimeout(() => delete document.body.dataset.jsJustMoved, DOUBLE_TAP_MS);
}
