// Telling the person something: a toast to see, or a line for a screen reader.
const TOAST_MS = 5000;

const toasts = document.getElementById("toasts");

export function toast(message, { bad = false } = {}) {
  const element = Object.assign(document.createElement("p"), { className: bad ? "toast bad" : "toast" });
  element.textContent = message;
  // An open dialog covers everything that entered the top layer before it.
  if (toasts.showPopover) {
    if (toasts.matches(":popover-open")) toasts.hidePopover();
    toasts.showPopover();
  }
  toasts.append(element);
  while (toasts.children.length > 2) toasts.firstChild.remove();
  setTimeout(() => element.remove(), TOAST_MS);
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
