// What a device has chosen for itself, such as its language or its theme. Each choice is a cookie.
import { recall } from "./memory.js";

const { root } = document.body.dataset;

/**
 * @param {string} name
 * @param {string} formerKey Where local storage had it, up to release 1.1.0.
 */
export function chosen(name, formerKey) {
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
  return cookie?.slice(name.length + 1) ?? recall(formerKey);
}

/**
 * Safari drops what a script has stored after seven days, so the server is asked to set the same cookie again.
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no Cookie Store API.
  document.cookie = `${name}=${value}; path=${root}/; max-age=31536000; samesite=lax`;
  // One that fails is made up for by the next visit to a room.
  fetch(`${root}/choices/${name}`, { method: "POST", keepalive: true }).catch(() => {});
}
