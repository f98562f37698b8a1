// The banner that says that the line is down, and how many moves are still to be sent.
const banner = document.getElementById("offline");
const [lost, reason, unsent] = banner.querySelectorAll("[data-line]");

export function showTrouble({ size, obstacle }) {
  lost.hidden = document.body.dataset.link !== "lost" && obstacle?.code !== "unreachable";
  reason.hidden = !lost.hidden || !obstacle;
  unsent.hidden = size === 0;
  write(reason, obstacle?.detail ?? "");
  write(unsent.querySelector("b"), String(size));
  banner.hidden = lost.hidden && reason.hidden;
}

// A screen reader says an alert again whenever it is written to.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
