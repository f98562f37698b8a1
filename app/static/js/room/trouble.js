// The banner that says that the line is down, and how many moves are still to be sent.
import { roundTrip } from "./lag.js";

const TRIPS_TO_RECONNECT = 5;

const banner = document.getElementById("offline");
const [lost, reason, unsent] = banner.querySelectorAll("[data-line]");

let lostAt = null;
let timer = null;

// A line that is back as soon as it can be has cost nothing, and is not worth breaking into the show for.
export function showTrouble(outbox) {
  const { size, obstacle } = outbox;
  const isLost = document.body.dataset.link === "lost" || obstacle?.code === "unreachable";
  lostAt = isLost ? (lostAt ?? performance.now()) : null;
  const grace = isLost ? lostAt + TRIPS_TO_RECONNECT * roundTrip() - performance.now() : 0;
  clearTimeout(timer);
  if (grace > 0) timer = setTimeout(showTrouble, grace, outbox);
  lost.hidden = !isLost || grace > 0;
  reason.hidden = isLost || !obstacle;
  unsent.hidden = size === 0;
  write(reason, obstacle?.detail ?? "");
  write(unsent.querySelector("b"), String(size));
  banner.hidden = lost.hidden && reason.hidden;
}

// A screen reader says an alert again whenever it is written to.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
