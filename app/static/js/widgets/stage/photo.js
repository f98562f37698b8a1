// Puts the sender's photo in the outbox as soon as it is taken, so that Done cannot overtake it.
import { address, problem, unreadable } from "../../room/place.js";

// A slow line may take as long as it needs, if it keeps moving.
const STALL_MS = 60000;

/**
 * @typedef {import("../../room/outbox.js").Reply} Reply
 * @param {HTMLElement} element
 * @param {Pick<import("../../room/outbox.js").Outbox, "send">} room
 */
export default function photo(element, room) {
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  const progress = /** @type {HTMLProgressElement} */ (element.querySelector("progress"));
  const errorLine = element.querySelector("[data-error]");
  let sending = new AbortController();

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    sending = new AbortController();
    const { signal } = sending;
    progress.value = 0;
    element.toggleAttribute("data-js-sending", true);
    await room.send(
      { type: "show_photo" },
      {
        leads: true,
        errorLine,
        upload: ({ step, move_id }) => upload(address("photos", { step, move_id }), file, progress, signal),
      },
    );
    element.toggleAttribute("data-js-sending", false);
    input.value = "";
  });
  element.querySelector("button")?.addEventListener("click", () => sending.abort());

  // Once the round has gone on, the photo would only hold up the next move.
  return { destroy: () => sending.abort() };
}

/**
 * Unlike fetch, XMLHttpRequest tells how far an upload has got.
 * @param {string} url
 * @param {File} file
 * @param {HTMLProgressElement} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function upload(url, file, progress, signal) {
  if (signal.aborted) return problem("photo_stopped", 410);
  const body = new FormData();
  body.append("file", file);
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  let stall = setTimeout(abort, STALL_MS);
  signal.addEventListener("abort", abort);
  request.open("POST", url);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => {
    progress.value = total ? loaded / total : 0;
    clearTimeout(stall);
    stall = setTimeout(abort, STALL_MS);
  };
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  clearTimeout(stall);
  signal.removeEventListener("abort", abort);
  if (signal.aborted) return problem("photo_stopped", 410);
  return request.response ?? unreadable(request.status);
}
