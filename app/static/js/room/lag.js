// How long the line takes, and so what the server's time really is: a frame tells the time at which it left.
import { setServerTime } from "./clock.js";

const TRIPS = 5;
const MEMORY_MS = 12000;
const LONGEST_TRIP_MS = 2000;

let trips = [];
let heard = [];

// The quickest of the latest, since whatever else holds one up is not the line.
export function roundTrip() {
  return trips.length ? Math.min(...trips, LONGEST_TRIP_MS) : 0;
}

export function noteRoundTrip(milliseconds) {
  trips = [...trips, milliseconds].slice(-TRIPS);
}

// The frame that came most quickly counts, so one that was held up does not set the show back.
export function hearTime(time, arrivedAt = performance.now()) {
  const present = performance.now();
  heard = [...heard.filter(({ at }) => present - at < MEMORY_MS), { at: arrivedAt, ahead: time - arrivedAt }];
  setServerTime(Math.round(present + Math.max(...heard.map(({ ahead }) => ahead)) + roundTrip() / 2));
}

// On a slow line, the scripts arrive seconds after the page that has this time.
export function hearPageTime(time) {
  const [{ requestStart = 0, responseStart = 0 } = {}] = performance.getEntriesByType("navigation");
  if (responseStart) noteRoundTrip(responseStart - requestStart);
  hearTime(time, responseStart || performance.now());
}
