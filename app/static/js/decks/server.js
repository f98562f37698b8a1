// What the deck pages ask of the server.
import { text } from "../dom.js";

export const { root } = document.body.dataset;

// Resolves to the reply, or to a problem document, which has a `code`. It never rejects.
async function request(method, path, { body, token } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  try {
    const response = await fetch(root + path, { method, headers, body });
    return response.status === 204 ? {} : await response.json();
  } catch {
    return { code: "unreachable", detail: text("unreachable") };
  }
}

function upload(file, fields = {}) {
  const body = new FormData();
  body.set("file", file);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return body;
}

const DECKS = "/api/v1/decks";

export const previewFile = (file) => request("POST", `${DECKS}/preview`, { body: upload(file) });
export const previewRows = (rows) => request("POST", `${DECKS}/preview/rows`, { body: { rows } });
export const createDeck = (file, password) => request("POST", DECKS, { body: upload(file, { password }) });
export const readDeck = (id) => request("GET", `${DECKS}/${id}`);
export const replaceDeck = (id, token, file, version) =>
  request("PUT", `${DECKS}/${id}`, { body: upload(file, { version }), token });
export const deleteDeck = (id, token) => request("DELETE", `${DECKS}/${id}`, { token });
export const keepDeck = (id, token = null) => request("POST", `/decks/${id}/keep`, { body: { token } });
