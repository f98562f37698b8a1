// A refusal is shown beside what was entered while that is in sight, and otherwise as a toast.
import { toast } from "../messages.js";

const READING_MS = 3000;
const OUT_OF_SIGHT = "dialog:not([open]), details:not([open]), [hidden], [inert]";

/** @type {{line: Element, at: number} | null} */
let unread = null;

/** @param {Element} line */
const isInSight = (line) => line.isConnected && !line.closest(OUT_OF_SIGHT);

/** @param {Element | null} [line] */
export function showRefusal(message = "", line = null) {
  if (line && isInSight(line)) {
    line.textContent = message;
    unread = { line, at: performance.now() };
  } else if (document.getElementById("toasts")?.textContent !== message) {
    // Moves that are refused together have one reason.
    toast(message, { bad: true });
  }
}

// After an outage, "too late" may come just ahead of the frame that takes its form away.
export function keepRefusalInSight() {
  if (!unread || isInSight(unread.line)) return;
  const message = unread.line.textContent; // Empty, if the form has been sent again.
  if (message && performance.now() - unread.at < READING_MS) showRefusal(message);
  unread = null;
}
