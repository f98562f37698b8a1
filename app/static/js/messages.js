// Telling the person something: a toast to see, or a line for a screen reader.
const TOAST_MS = 5000;
const HURRIED_MS = 2000;
const MOST_WAITING = 3;

const toasts = document.getElementById("toasts");
let waiting = [];
let shownAt = 0;
let timer = null;

// There is room for one toast. News waits its turn, and a refusal, which answers a tap, does not.
export function toast(message, { bad = false } = {}) {
  if (bad || !toasts.firstChild) return show(message, bad);
  waiting = [...waiting, message].slice(-MOST_WAITING);
  planNext();
}

function show(message, bad) {
  const element = Object.assign(document.createElement("p"), { className: bad ? "toast bad" : "toast" });
  element.append(Object.assign(document.createElement("span"), { textContent: message }));
  // An open dialog covers everything that entered the top layer before it.
  if (toasts.showPopover) {
    if (toasts.matches(":popover-open")) toasts.hidePopover();
    toasts.showPopover();
  }
  toasts.replaceChildren(element);
  shownAt = performance.now();
  planNext();
}

function planNext() {
  const stay = waiting.length && !toasts.querySelector(".bad") ? HURRIED_MS : TOAST_MS;
  const next = () => (waiting.length ? show(waiting.shift(), false) : toasts.replaceChildren());
  clearTimeout(timer);
  timer = setTimeout(next, shownAt + stay - performance.now());
}

export function announce(message) {
  const line = document.createElement("p");
  line.textContent = message;
  document.getElementById("announcements").append(line);
  setTimeout(() => line.remove(), 2 * TOAST_MS);
}

// Resolves to whether they said yes.
export function ask(question) {
  const dialog = document.getElementById("question");
  dialog.querySelector("h2").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function withdrawQuestion() {
  document.getElementById("question").close();
}
