// Sends the sender's photo as soon as it is taken, and again until the server has it or refuses it.
import { address, insist, unreadable } from "../../room/place.js";

const UPLOAD_MS = 120000;

export default function photo(element) {
  const input = element.querySelector("input");
  const progress = element.querySelector("progress");
  const error = element.querySelector("[data-error]");
  let latest;

  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    latest = file;
    const url = address("photos", { step: document.body.dataset.step });
    error.textContent = "";
    progress.value = 0;
    element.toggleAttribute("data-js-sending", true);
    const reply = await insist(
      () => (file === latest ? upload(url, file, (share) => (progress.value = share)) : {}),
      () => (error.textContent = error.dataset.waiting),
    );
    if (file !== latest) return;
    element.toggleAttribute("data-js-sending", false);
    error.textContent = reply.detail ?? "";
    input.value = "";
  });
}

// Resolves to {}, or to a problem document. Unlike fetch, XMLHttpRequest tells how far an upload has got.
function upload(url, file, onProgress) {
  const body = new FormData();
  body.append("file", file);
  const request = new XMLHttpRequest();
  request.open("POST", url);
  request.responseType = "json";
  request.timeout = UPLOAD_MS;
  request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request.status === 204 ? {} : (request.response ?? unreadable(request.status)));
    request.send(body);
  });
}
