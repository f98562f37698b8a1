// The show's timeline. It runs on the server's clock, so every screen is at the same point, even after a reload.
//
//   data-at="time"        gains data-js-due from then on: "live" if this screen saw the moment, else "past"
//   data-until="time"     gains data-js-over from then on
//   data-sound, data-announce, data-toast, data-buzz
//                         happen once: at data-at, or without it, when the element, its sound or its line is new.
//                         An empty data-announce says the element's own text.
//   data-deadline="time"  shows the seconds that are left for a tap, which has yet to travel
import { announce, toast } from "../messages.js";
import { play } from "../sound.js";
import { now } from "./clock.js";
import { roundTrip } from "./lag.js";

const LIVE_MS = 1500;
const LONGEST_SHOW_MS = 600000;
const EFFECTS = "[data-sound], [data-announce], [data-toast], [data-buzz]";
// The game waits behind the table screen's demonstration, and is heard once it can be seen.
const OFFSTAGE = ".table main:has(.demonstration:not([data-js-over])) > .scenery";

const performed = new WeakMap();
let timer = null;
let pausedAt = null;

// On the first load the page catches up in silence. Behind the curtain of a pause, time stands still.
export function runCues({ quietly = false } = {}) {
  const curtain = document.querySelector(".curtain");
  pausedAt = curtain && (Number(curtain.dataset.pausedAt) || (pausedAt ?? now()));
  const time = pausedAt ?? now();
  const coming = [];
  for (const element of document.querySelectorAll("[data-at], [data-js-due]")) {
    const at = Number(element.dataset.at ?? Infinity);
    if (isComing(at, time)) {
      delete element.dataset.jsDue;
      coming.push(at);
    } else {
      element.dataset.jsDue ??= !quietly && time - at < LIVE_MS ? "live" : "past";
    }
  }
  for (const element of document.querySelectorAll("[data-until], [data-js-over]")) {
    const until = Number(element.dataset.until ?? Infinity);
    element.toggleAttribute("data-js-over", !isComing(until, time));
    if (isComing(until, time)) coming.push(until);
  }
  for (const element of document.querySelectorAll("[data-deadline]")) {
    const left = Math.max(0, Number(element.dataset.deadline) - roundTrip() - time);
    showSeconds(element, Math.ceil(left / 1000));
    if (left) coming.push(time + (left % 1000 || 1000));
  }
  for (const element of document.querySelectorAll(EFFECTS)) if (!element.closest(OFFSTAGE)) perform(element, quietly);
  document.dispatchEvent(new Event("cue"));

  clearTimeout(timer);
  const next = Math.min(...coming);
  if (next < Infinity && pausedAt === null) timer = setTimeout(runCues, Math.min(next - time, 60000));
}

// No show is that long, so a time further ahead is from before the server's clock was set back.
function isComing(at, time) {
  return at > time && (at === Infinity || at - time < LONGEST_SHOW_MS);
}

function showSeconds(element, seconds) {
  if (element.textContent === String(seconds)) return;
  element.textContent = seconds;
  element.toggleAttribute("data-js-urgent", seconds <= 5);
  if (seconds > 0 && seconds <= 5 && element.matches(":is(.table, .no-tv) .timer *")) play("tick");
}

function perform(element, quietly) {
  const { at, jsDue, sound, announce: said, toast: news, buzz } = element.dataset;
  const line = said === "" ? element.textContent : said;
  const signature = [at, sound, line].join("|");
  if ((at && !jsDue) || performed.get(element) === signature) return;
  performed.set(element, signature);
  if (quietly || (at && now() - Number(at) > LIVE_MS)) return;
  if (sound) play(sound);
  if (line) announce(line);
  if (news) toast(news);
  if (buzz !== undefined && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}
