// Nobody touches the table screen, so a room's page asks to stay lit. Browsers offer that on https and on localhost.
let lock = null;

async function stayAwake() {
  if (lock || document.hidden) return;
  try {
    lock = navigator.wakeLock.request("screen");
    (await lock).addEventListener("release", () => (lock = null));
  } catch {
    lock = null; // The battery is low, or the browser wants a tap first.
  }
}

if (navigator.wakeLock && document.body.dataset.screen) {
  stayAwake();
  // A page loses its lock whenever it is hidden.
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
}
