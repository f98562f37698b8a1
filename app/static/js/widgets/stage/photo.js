// Sends the sender's photo as soon as it is taken.
import { address, unreachable } from "../../room/place.js";

const UPLOAD_MS = 120000;

export default function photo(element) {
  const input = element.querySelector("input");
  const progress = element.querySelector("progress");
  const error = element.querySelector("[data-error]");

  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    error.textContent = "";
    progress.value = 0;
    element.toggleAttribute("data-js-sending", true);
    const refusal = await upload(file, (share) => (progress.value = share));
    element.toggleAttribute("data-js-sending", false);
    error.textContent = refusal?.detail ?? "";
    input.value = "";
  });
}

// Resolves to null, or to a problem document. Unlike fetch, XMLHttpRequest tells how far an upload has got.
function upload(file, onProgress) {
  const body = new FormData();
  body.append("file", file);
  const request = new XMLHttpRequest();
  request.open("POST", address("photos", { step: document.body.dataset.step }));
  request.responseType = "json";
  request.timeout = UPLOAD_MS;
  request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request.status === 204 ? null : (request.response ?? unreachable()));
    request.send(body);
  });
}
