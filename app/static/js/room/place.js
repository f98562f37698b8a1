// Which room and seat this tab is, and how to ask the server about them.
import { text } from "../dom.js";

const { root, code, screen, seat } = document.body.dataset;

export function address(path, query = {}) {
  return `${root}/r/${code}/${path}?${new URLSearchParams({ screen, seat, ...query })}`;
}

export function unreachable() {
  return { status: 0, code: "unreachable", detail: text("unreachable"), suggestions: [] };
}

// Resolves to the reply, or to a problem document, which has a `code`. It never rejects.
export async function request(url, { body, seconds = 10, signal } = {}) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, seconds * 1000);
  signal?.addEventListener("abort", abort);
  const options = { signal: controller.signal };
  if (body instanceof FormData) Object.assign(options, { method: "POST", body });
  else if (body) {
    Object.assign(options, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  }
  try {
    const response = await fetch(url, options);
    return response.status === 204 ? {} : await response.json();
  } catch {
    return unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
