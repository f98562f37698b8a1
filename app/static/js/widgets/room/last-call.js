// Sends a choice that is ticked but not locked, when the countdown is about to run out.
import { now } from "../../room/clock.js";
import { roundTrip } from "../../room/lag.js";

const LAST_MS = 1000;

export default function lastCall(marker) {
  const called = new WeakSet();

  function check() {
    const deadline = Number(document.querySelector(".timer [data-deadline]")?.dataset.deadline);
    const form = marker.parentElement.querySelector("form[data-move]:valid");
    // If it is the server that is away, the clock stands still, and there will be time to think again.
    if (document.body.dataset.link === "lost") return;
    if (!form || called.has(form) || !(deadline - roundTrip() - now() <= LAST_MS)) return;
    called.add(form);
    form.querySelector("button").click();
  }

  const events = ["cue", "change"];
  for (const type of events) document.addEventListener(type, check);
  return { destroy: () => events.forEach((type) => document.removeEventListener(type, check)) };
}
