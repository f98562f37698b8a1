// The server's time. A phone's own clock may be minutes off, and countdowns must agree on every screen.
let offset = 0;

export function setServerTime(time) {
  offset = time - Date.now();
}

export function now() {
  return Date.now() + offset;
}
